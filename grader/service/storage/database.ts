import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { CamelCasePlugin, Kysely } from "kysely";
import { migrate } from "./migrations.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Tables } from "./tables.ts";

/** The database, or a transaction on it. Inside a transaction use nothing else: the embedded one has one connection. */
export type Db = Kysely<Tables>;

export interface Storage {
  /** The data folder. */
  data: string;
}

export const DATABASE_FILE = "juiz.db";

export async function openDatabase({ data }: Storage): Promise<Db> {
  mkdirSync(data, { recursive: true, mode: 0o700 });
  const file = join(data, DATABASE_FILE);
  const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];
  const db = new Kysely<Tables>({ dialect: sqliteDialect(file), plugins });
  try {
    await migrate(db, "sqlite", file);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
