// All that the server holds about one person, as a zip.

import { logChange } from "../changes/log-change.ts";
import type { Actor } from "../courses/permissions.ts";
import { filesUnder, zipOf } from "../downloads/zip.ts";
import { reviewsOf } from "../reviews/stored.ts";
import type { Db } from "../storage/database.ts";
import { fromStored } from "../storage/stored-files.ts";
import type { Tables } from "../storage/tables.ts";
import { personalTables } from "./personal-tables.ts";
import { requireUser } from "./search.ts";

/** Secrets, which say nothing of the person, and the reasons for overrides, which are the staff's own. */
const LEFT_OUT = ["hash", "passwordHash", "session", "reason"];
/** The columns that hold JSON. */
const NESTED = ["sections", "files", "replaces", "details"];

/** `data.json` has their rows, and `submissions/` their code. The zip is for them, so it has no feedback that an exam may be withholding, and no review before its release. */
export async function exportPerson(
  db: Db,
  { user: author }: Actor,
  username: string,
): Promise<AsyncIterable<Uint8Array>> {
  const { id } = await requireUser(db, username);
  await logChange(db, { user: author }, "person-exported", { subjects: [id] });
  const data: Record<string, unknown> = {
    account: await db.selectFrom("users").selectAll().where("id", "=", id).executeTakeFirst(),
  };
  for (const [table, column] of personalTables)
    data[table] = await db.selectFrom(table).selectAll().where(column, "=", id).execute();
  const submissions = await db
    .selectFrom("submissions")
    .selectAll()
    .where("userId", "=", id)
    .orderBy("receivedAt")
    .execute();
  data.changes = (data.changes as Tables["changes"][]).filter(({ kind }) => kind !== "review-changed");
  data.submissions = submissions.map(({ source, others, result, ...row }) => row);
  data.reviews = await releasedReviews(db, id);
  data.assignments = await db
    .selectFrom("assignments")
    .select(["id", "courseId", "title"])
    .where("id", "in", ["", ...new Set(submissions.flatMap((one) => one.assignmentId ?? []))])
    .execute();
  const code = submissions.flatMap((row) => filesUnder(`submissions/${row.id}`, fromStored(row)));
  return zipOf([["data.json", JSON.stringify(data, tidied, 2)], ...code]);
}

async function releasedReviews(db: Db, userId: string): Promise<object[]> {
  const teams = db.selectFrom("teamMembers").select("teamId").where("userId", "=", userId);
  const rows = await db
    .selectFrom("submissions")
    .select("id")
    .where((row) => row.or([row("userId", "=", userId), row("teamId", "in", teams)]))
    .where("assignmentId", "in", db.selectFrom("assignments").select("id").where("reviewReleased", "=", 1))
    .execute();
  const reviews = await reviewsOf(
    db,
    rows.map(({ id }) => id),
  );
  return [...reviews].filter(([, { done }]) => done).map(([submission, review]) => ({ submission, ...review }));
}

function tidied(key: string, value: unknown): unknown {
  if (LEFT_OUT.includes(key)) return undefined;
  return NESTED.includes(key) && typeof value === "string" ? JSON.parse(value) : value;
}
