import { type Kysely, sql } from "kysely";
import { UsageError } from "../../messages/errors.ts";
import { first } from "./migrations/001-first.ts";
import { machines } from "./migrations/002-machines.ts";
import { severalFiles } from "./migrations/003-several-files.ts";
import { why } from "./migrations/004-why.ts";
import { exams } from "./migrations/005-exams.ts";
import { courses } from "./migrations/006-courses.ts";
import { signInAndLti } from "./migrations/007-platforms.ts";
import { examplesSoFar } from "./migrations/008-examples-so-far.ts";
import type { Tables } from "./tables.ts";

export type Engine = "sqlite" | "postgres";

/** Number N takes the schema from version N - 1 to N. Add to the end, and never change one that has been released. */
const MIGRATIONS: ((engine: Engine) => string[])[] = [
  first,
  machines,
  severalFiles,
  why,
  exams,
  courses,
  signInAndLti,
  examplesSoFar,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** Any number that no other user of the same PostgreSQL database locks. */
const MIGRATION_LOCK = 0x6a75697a;

/** Brings a database up to date, wholly or not at all, and refuses one that a newer Juiz made. */
export async function migrate(db: Kysely<Tables>, engine: Engine, name: string): Promise<void> {
  await db.transaction().execute(async (tx) => {
    if (engine === "postgres") await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(tx);
    await sql`create table if not exists migrations (version integer primary key, applied_at text not null)`.execute(
      tx,
    );
    const { rows } = await sql<{ version: number | null }>`select max(version) as version from migrations`.execute(tx);
    const found = rows[0]?.version ?? 0;
    if (found > SCHEMA_VERSION) {
      throw new UsageError(
        `${name} has schema version ${found}, and this Juiz knows only up to ${SCHEMA_VERSION}. Upgrade Juiz, or restore an older backup.`,
      );
    }
    for (const [index, migration] of [...MIGRATIONS.entries()].slice(found)) {
      for (const statement of migration(engine)) await sql.raw(statement).execute(tx);
      await sql`insert into migrations values (${index + 1}, ${new Date().toISOString()})`.execute(tx);
    }
  });
}
