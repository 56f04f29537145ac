import { closeSync, openSync } from "node:fs";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
} from "kysely";
import Libsql from "libsql";

export const BUSY_MS = 10_000;

/** Takes the write lock at once. A transaction that reads first fails outright if another process writes meanwhile. */
class EagerDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

export function sqliteDialect(file: string): Dialect {
  // Made here so that only its owner can read it; SQLite gives its journals the same mode.
  closeSync(openSync(file, "a", 0o600));
  const connection = new Libsql(file);
  // With `full`, a commit has reached the disk when it returns.
  for (const setting of [`busy_timeout = ${BUSY_MS}`, "journal_mode = wal", "synchronous = full", "foreign_keys = on"])
    connection.exec(`pragma ${setting}`);
  const config = { database: connection as unknown as SqliteDatabase };
  return Object.assign(new SqliteDialect(config), { createDriver: () => new EagerDriver(config) });
}
