import { closeSync, existsSync, openSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
} from "kysely";
import Libsql from "libsql";

export const BUSY_MS = 30_000;
const RETRY_MS = 2;
const MOST_STATEMENTS = 500;

class Driver extends SqliteDriver {
  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => whenFree(() => connection.executeQuery(query)),
      streamQuery: (query, size) => connection.streamQuery(query, size),
    };
  }

  /** Takes the write lock at once. A transaction that reads first fails outright if another process writes meanwhile. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

export function sqliteDialect(file: string): Dialect {
  // Made here so that only its owner can read it; SQLite gives its journals the same mode. One that exists is left
  // alone, because closing a file drops every lock that this process's other connections hold on it.
  if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
  const connection = new Libsql(file);
  // With `full`, a commit has reached the disk when it returns.
  const settings = ["journal_mode = wal", "synchronous = full", "foreign_keys = on"];
  for (const setting of [`busy_timeout = ${BUSY_MS}`, ...settings, "busy_timeout = 0"])
    connection.exec(`pragma ${setting}`);
  const config = { database: reusingStatements(connection) };
  return Object.assign(new SqliteDialect(config), { createDriver: () => new Driver(config) });
}

/**
 * Retries a query while another process has the lock. SQLite's own wait would stop this process, which then could not
 * note when a submission arrives.
 */
async function whenFree<Answer>(query: () => Promise<Answer>): Promise<Answer> {
  for (const until = Date.now() + BUSY_MS; ; await delay(RETRY_MS)) {
    try {
      return await query();
    } catch (error) {
      if (!String((error as { code?: string }).code).startsWith("SQLITE_BUSY") || Date.now() > until) throw error;
    }
  }
}

/** Keeps prepared statements for reuse, because preparing a small query takes longer than running it. */
function reusingStatements(connection: Libsql.Database): SqliteDatabase {
  const known = new Map<string, Libsql.Statement>();
  const prepare = (sql: string): Libsql.Statement => {
    if (known.size >= MOST_STATEMENTS) known.clear();
    const statement = known.get(sql) ?? connection.prepare(sql);
    known.set(sql, statement);
    return statement;
  };
  return { prepare, close: () => connection.close() } as unknown as SqliteDatabase;
}
