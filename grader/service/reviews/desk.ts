// All that a grader has before them for one submission.

import { sql } from "kysely";
import { groupMistakes } from "../../classroom/mistakes.ts";
import type { Result } from "../../judge/result/result.ts";
import type { Lang } from "../../messages/lang.ts";
import { inLang } from "../../messages/lang.ts";
import type { Visitor } from "../assignments/states.ts";
import { assignmentStatesOf } from "../assignments/states.ts";
import type { Actor } from "../courses/permissions.ts";
import type { Db } from "../storage/database.ts";
import { fromStored } from "../storage/stored-files.ts";
import type { SubmissionView } from "../submissions/read.ts";
import { shownResult } from "../submissions/read.ts";
import { asTextFiles } from "../submissions/work.ts";
import type { PlacedTask } from "./queue.ts";
import { reviewTasks } from "./queue.ts";
import type { RubricItem } from "./rubric.ts";
import { rubricOf } from "./rubric.ts";
import type { StoredReview } from "./stored.ts";
import { NO_REVIEW, reviewsOf, scoreOf } from "./stored.ts";
import type { Target } from "./target.ts";
import { reviewTarget } from "./target.ts";

export interface ReviewDesk extends Target {
  /** Its entrant's, which may be about another of their submissions. Undefined if nothing of theirs counts. */
  task: PlacedTask | undefined;
  /** The student's or the team's, or a label where names are hidden. */
  name: string;
  /** Of the same problem. */
  tasks: PlacedTask[];
  code: Pick<SubmissionView, "filename" | "source" | "files" | "result">;
  written: StoredReview;
  score: number;
  rubric: RubricItem[];
  sameMistake: SameMistake[];
  bank: string[];
}

/** Other submissions to review that fail on the same generated inputs, in the same way. */
export interface SameMistake {
  /** That of the known wrong program with this behaviour, if there is one. */
  name: string | null;
  submissions: string[];
}

const MOST_IN_BANK = 200;

export async function reviewDesk(db: Db, visitor: Visitor, id: string, lang: Lang): Promise<ReviewDesk> {
  const target = await reviewTarget(db, visitor, id);
  const { assignment, problem, marked } = target;
  const tasks = (await reviewTasks(db, visitor, assignment)).filter((one) => one.problem === problem);
  const task = tasks.find(({ entrant }) => entrant.members.some((member) => marked.includes(member.id)));
  const stored = await db
    .selectFrom("submissions")
    .select(["filename", "source", "others", "result"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const files = asTextFiles(fromStored(stored));
  const result = shownResult(stored.result, visitor, lang, false);
  const written = (await reviewsOf(db, [id])).get(id) ?? NO_REVIEW;
  return {
    ...{ ...target, task, tasks, written },
    name: task?.name ?? "",
    code: { filename: stored.filename, source: files[0]?.source ?? "", files, result },
    score: scoreOf(written, assignment.review),
    rubric: await rubricOf(db, assignment.id, problem),
    sameMistake: result?.stress?.counterexample ? await sameMistake(db, id, result, tasks, lang) : [],
    bank: await commentBank(db, visitor, problem),
  };
}

/** The groups are those of the class report, made by the same code. */
async function sameMistake(db: Db, id: string, own: Result, tasks: PlacedTask[], lang: Lang): Promise<SameMistake[]> {
  const failing = tasks.filter(
    ({ submission, verdict }) => submission !== id && verdict !== "accepted" && verdict !== null,
  );
  const rows = await db
    .selectFrom("submissions")
    .select(["id", "result"])
    .where("id", "in", ["", ...failing.map((one) => one.submission)])
    .execute();
  const results = [
    { ...own, student: id },
    ...rows.map((row) => ({ ...JSON.parse(row.result ?? "{}"), student: row.id })),
  ];
  return groupMistakes(results)
    .filter(({ students }) => students.includes(id) && students.length > 1)
    .map(({ name, students }) => ({
      name: name ? inLang(name, lang) : null,
      submissions: students.filter((other) => other !== id),
    }));
}

/** The comments that the course's graders have written: those on this problem first, and then the most used. */
async function commentBank(db: Db, visitor: Visitor, problem: string): Promise<string[]> {
  const opened = (await assignmentStatesOf(db, visitor)).filter(
    ({ assignment, phase }) => assignment.review && phase !== "upcoming",
  );
  const rows = await db
    .selectFrom("reviews")
    .innerJoin("reviewComments", "reviewComments.submissionId", "reviews.submissionId")
    .innerJoin("submissions", "submissions.id", "reviews.submissionId")
    .select("text")
    .where("reviews.assignmentId", "in", ["", ...opened.map(({ assignment }) => assignment.id)])
    .groupBy("text")
    .orderBy(sql`max(case when problem = ${problem} then 1 else 0 end)`, "desc")
    .orderBy(({ fn }) => fn.countAll(), "desc")
    .orderBy("text")
    .limit(MOST_IN_BANK)
    .execute();
  return rows.map(({ text }) => text);
}

/** The tasks that "next" and "previous" go through: the grader's own share if this is in it, and otherwise all. */
export function roundOf({ tasks, task }: ReviewDesk, { user }: Actor): PlacedTask[] {
  return task?.grader === user.username ? tasks.filter(({ grader }) => grader === user.username) : tasks;
}
