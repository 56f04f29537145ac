// All that the server holds about one person, as a zip.

import { forStudent } from "../../judge/wording/for-student.ts";
import { worded } from "../../judge/wording/wording.ts";
import type { Lang } from "../../messages/lang.ts";
import { logChange } from "../changes/log-change.ts";
import type { Actor } from "../courses/permissions.ts";
import { filesUnder, zipOf } from "../downloads/zip.ts";
import { reviewsOf } from "../reviews/stored.ts";
import type { Db } from "../storage/database.ts";
import { fromStored } from "../storage/stored-files.ts";
import { personalTables } from "./personal-tables.ts";
import { requireUser } from "./search.ts";

/** Secrets, which say nothing of the person. */
const LEFT_OUT = ["hash", "passwordHash", "session"];
/** The columns that hold JSON. */
const NESTED = ["sections", "files", "replaces", "details"];

/** `data.json` has their rows, and `submissions/` their code. A result is as its student may read it. */
export async function exportPerson(
  db: Db,
  { user: author }: Actor,
  username: string,
  lang: Lang,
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
  const teams = db.selectFrom("teamMembers").select("teamId").where("userId", "=", id);
  const marking = db
    .selectFrom("submissions")
    .select("id")
    .where((row) => row.or([row("userId", "=", id), row("teamId", "in", teams)]));
  data.submissions = submissions.map(({ source, others, result, ...row }) => ({
    ...row,
    result: result && forStudent(worded(JSON.parse(result), lang), lang),
  }));
  data.reviews = [
    ...(await reviewsOf(
      db,
      (await marking.execute()).map((row) => row.id),
    )),
  ].map(([submission, review]) => ({ submission, ...review }));
  data.assignments = await db
    .selectFrom("assignments")
    .select(["id", "courseId", "title"])
    .where("id", "in", ["", ...new Set(submissions.flatMap((one) => one.assignmentId ?? []))])
    .execute();
  const code = submissions.flatMap((row) => filesUnder(`submissions/${row.id}`, fromStored(row)));
  return zipOf([["data.json", JSON.stringify(data, tidied, 2)], ...code]);
}

function tidied(key: string, value: unknown): unknown {
  if (LEFT_OUT.includes(key)) return undefined;
  return NESTED.includes(key) && typeof value === "string" ? JSON.parse(value) : value;
}
