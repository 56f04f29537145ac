import { Socket } from "node:net";
import { type Dialect, type Kysely, PostgresDialect, type PostgresPool, sql } from "kysely";
import pg from "pg";
import { UsageError } from "../../messages/errors.ts";
import { Outage } from "./outage.ts";
import type { Tables } from "./tables.ts";

const CONNECTIONS = 10;
const CONNECT_MS = 15_000;
/** A connection that says nothing for this long is taken for cut. */
export const SILENCE_MS = 60_000;
/** How long a transaction may be idle. The server then ends it, which frees the locks of a process that was cut off. */
const ABANDONED_MS = 20_000;
/** The SQLSTATEs of a lost connection, a deadlock, a full disk, a shutdown, and a standby that is not yet promoted. */
const PASSING = /^(08|40|53|57|58|25P03|25006)/;

class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    // Its next query reports the loss. With no listener, a loss between two queries would end the process.
    this.on("error", () => {});
  }
}

export function poolSettings(url: string, max: number): pg.PoolConfig {
  return {
    connectionString: url,
    max,
    Client,
    fallback_application_name: "juiz",
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_MS,
    idle_in_transaction_session_timeout: ABANDONED_MS,
  };
}

export function postgresDialect(url: string): Dialect {
  const stream = (): Socket => {
    const socket = new Socket();
    return socket.setTimeout(SILENCE_MS, () => socket.destroy());
  };
  const pool = new pg.Pool({ ...poolSettings(url, CONNECTIONS), stream }).on("error", () => {});
  const connect = async (): Promise<object> => {
    const client = await pool.connect().catch(asOutage);
    const query = (text: string, values: unknown[]): Promise<unknown> =>
      client.query(text, values).catch((error) => {
        if (error instanceof pg.DatabaseError && !PASSING.test(error.code ?? "")) throw error;
        return asOutage(error);
      });
    return { query, release: () => client.release() };
  };
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } as PostgresPool });
}

function asOutage(cause: NodeJS.ErrnoException): never {
  throw new Outage(cause.message || cause.code);
}

/** Refuses a database that is not in UTF-8, because any other encoding rejects some of what users write. */
export async function requireUtf8(db: Kysely<Tables>, name: string): Promise<void> {
  const { rows } = await sql<{ found: string }>`select current_setting('server_encoding') as found`.execute(db);
  if (rows[0]?.found !== "UTF8")
    throw new UsageError(`${name} is not in UTF-8. Make it with: createdb --encoding UTF8 --template template0`);
}

/** The faults that whoever runs the server can mend, in their terms. */
export function explainedForPostgres(error: unknown, name: string): unknown {
  if (error instanceof Outage)
    return new UsageError(`Cannot reach ${name}: ${error.message}. Check --database, and that PostgreSQL is running.`);
  if (!(error instanceof pg.DatabaseError)) return error;
  if (!["42501", "42P07", "42703", "3F000"].includes(error.code ?? "")) return error;
  return new UsageError(`Cannot use ${name}: ${error.message}. Give Juiz a database of its own, which its user owns.`);
}
