import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { CamelCasePlugin, Kysely } from "kysely";
import { UsageError } from "../../messages/errors.ts";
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
  const file = join(data, DATABASE_FILE);
  const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];
  let db: Db | undefined;
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    db = new Kysely<Tables>({ dialect: sqliteDialect(file), plugins });
    await migrate(db, "sqlite", file);
    return db;
  } catch (error) {
    await db?.destroy();
    throw explained(error, file);
  }
}

/** For the commands that must not start an empty database because a folder's name was mistyped. */
export function existingFile(data: string): string {
  const file = join(data, DATABASE_FILE);
  if (!existsSync(file)) throw new UsageError(`There is no ${file}. Give --data the folder that the server uses.`);
  return file;
}

/** The faults that whoever runs the server can mend, in their terms. */
export function explained(error: unknown, path: string): unknown {
  const { code = "" } = error as NodeJS.ErrnoException;
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code))
    return new UsageError(`${path} is damaged, or is not a database of Juiz. Keep it, and restore a backup.`);
  if (/^(EACCES|EPERM|EEXIST|ENOTDIR|EISDIR|EROFS)$/.test(code))
    return new UsageError(`Cannot write ${path} (${code}). Name a folder that this user can write to.`);
  return error;
}
