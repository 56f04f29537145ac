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
  /** The URL of a PostgreSQL database, in place of the embedded one. It may hold a password: show only `nameOf` it. */
  database?: string;
}

export const DATABASE_FILE = "juiz.db";

const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];

export async function openDatabase({ data, database }: Storage): Promise<Db> {
  if (database !== undefined) return openPostgres(database);
  const file = join(data, DATABASE_FILE);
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

export async function openPostgres(url: string): Promise<Db> {
  const name = nameOf(url);
  const { explainedForPostgres, postgresDialect, requireUtf8 } = await import("./postgres.ts");
  const db = new Kysely<Tables>({ dialect: postgresDialect(url), plugins });
  try {
    await requireUtf8(db, name);
    await migrate(db, "postgres", name);
    return db;
  } catch (error) {
    await db.destroy();
    throw explainedForPostgres(error, name);
  }
}

/** A database's URL without its user, password and settings. */
export function nameOf(url: string): string {
  // The user is dropped where no host follows it, as in a Unix socket's URL, so that the URL can be parsed.
  const standard = url.replace(/^([^/]*\/\/)[^/]*@\//, "$1/");
  const parsed = URL.canParse(standard) ? new URL(standard) : undefined;
  // An @ further on means that part of a password was taken for the path.
  if (parsed && /^postgres(ql)?:\/\//.test(url) && !parsed.hash && !parsed.pathname.includes("@"))
    return `postgres://${parsed.host}${parsed.pathname}`;
  throw new UsageError(
    "--database and JUIZ_DATABASE take postgres://USER:PASSWORD@HOST:PORT/NAME. In a password, write / as %2F, ? as %3F and # as %23.",
  );
}

export async function ping(db: Db): Promise<void> {
  await db.selectFrom("problems").select("id").limit(1).execute();
}

/** The path of a database that exists already, so that a mistyped folder does not start an empty one. */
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
