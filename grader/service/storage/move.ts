import { createHash } from "node:crypto";
import { Kysely, type SqliteDatabase, SqliteDialect, sql } from "kysely";
import Libsql from "libsql";
import { UsageError } from "../../messages/errors.ts";
import { type Db, existingFile, explained, nameOf, openPostgres } from "./database.ts";
import { migrate } from "./migrations.ts";
import { explainedForPostgres } from "./postgres.ts";

type Row = Record<string, unknown>;

/**
 * Copies the embedded database into an empty one on PostgreSQL, in one transaction that ends only if every table reads
 * back the same. Gives the number of rows in each.
 */
export async function moveDatabase(data: string, url: string): Promise<Record<string, number>> {
  const name = nameOf(url);
  const source = await openAlone(existingFile(data));
  let target: Db | undefined;
  try {
    // In the order in which they were made, so that none refers to a later one.
    const made = sql<{ name: string }>`select name from sqlite_master where type = 'table' order by rowid`;
    const all = (await made.execute(source)).rows.map((row) => row.name);
    const tables = all.filter((table) => !/^(migrations$|sqlite_)/.test(table));
    target = await openPostgres(url);
    const plain = target.withoutPlugins();
    return await plain.transaction().execute(async (tx) => {
      await requireEmpty(tx, tables, name);
      const counts: Record<string, number> = {};
      for (const table of tables) counts[table] = await copyTable(source, tx, table);
      return counts;
    });
  } catch (error) {
    throw explainedForPostgres(error, name);
  } finally {
    await Promise.all([source.destroy(), target?.destroy()]);
  }
}

/** Takes the file for this process alone, which fails while any other has it open. */
async function openAlone(file: string): Promise<Db> {
  const connection = new Libsql(file);
  try {
    connection.exec("pragma busy_timeout = 0; pragma locking_mode = exclusive; begin exclusive; commit");
    const db: Db = new Kysely({ dialect: new SqliteDialect({ database: connection as unknown as SqliteDatabase }) });
    await migrate(db, "sqlite", file);
    return db;
  } catch (error) {
    connection.close();
    if (!String((error as { code?: string }).code).startsWith("SQLITE_BUSY")) throw explained(error, file);
    throw new UsageError(`${file} is in use. Stop its server and its workers, and then move it.`);
  }
}

async function requireEmpty(tx: Db, tables: string[], name: string): Promise<void> {
  await sql`lock table ${sql.join(tables.map((table) => sql.table(table)))} in exclusive mode`.execute(tx);
  for (const table of tables.filter((one) => one !== "courses")) {
    const { rows } = await sql`select 1 from ${sql.table(table)} limit 1`.execute(tx);
    if (rows.length > 0) throw new UsageError(`${name} is not empty: it has ${table}. Move into a new database.`);
  }
  // A new database has the course `default`, which the one that is moved replaces.
  await sql`delete from courses`.execute(tx);
}

async function copyTable(source: Db, tx: Db, table: string): Promise<number> {
  // Blobs are read one at a time, because each can be very large.
  const size = sql.lit(table === "blobs" ? 1 : 100);
  const from = sql.table(table);
  let count = 0;
  let digest = 0n;
  for (let last: unknown = -1; ; ) {
    const page = sql<Row>`select rowid as place, * from ${from} where rowid > ${last} order by rowid limit ${size}`;
    const { rows: found } = await page.execute(source);
    if (found.length === 0) break;
    last = found.at(-1)?.place;
    const rows = found.map(({ place, ...row }) => withBuffers(row));
    await (tx as unknown as Kysely<Record<string, Row>>).insertInto(table).values(rows).execute();
    count += rows.length;
    digest += digestOf(rows);
  }
  await sql`declare copied cursor for select * from ${from}`.execute(tx);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${size} from copied`.execute(tx);
    if (rows.length === 0) break;
    digest -= digestOf(rows);
  }
  await sql`close copied`.execute(tx);
  if (digest !== 0n) throw new Error(`${table} did not read back as it was written, so nothing was moved`);
  return count;
}

function withBuffers(row: Row): Row {
  const entries = Object.entries(row);
  return Object.fromEntries(entries.map(([key, one]) => [key, one instanceof ArrayBuffer ? Buffer.from(one) : one]));
}

/** A sum, so that the order of the rows does not matter. */
function digestOf(rows: Row[]): bigint {
  const hash = (data: Buffer | string): string => createHash("sha256").update(data).digest("hex");
  const cells = (row: Row): string[] =>
    Object.entries(row).map(([key, one]) => hash(key) + hash(Buffer.isBuffer(one) ? one : JSON.stringify(one)));
  return rows.reduce((sum, row) => sum + BigInt(`0x${hash(cells(row).sort().join())}`), 0n);
}
