// A worker's part in a check of a working copy.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { casesPath } from "../../authoring/harden/cases-file.ts";
import { harden } from "../../authoring/harden/harden.ts";
import { finding, type VerifyFinding } from "../../authoring/verify/report.ts";
import { verifyProblem } from "../../authoring/verify/verify.ts";
import type { Judge } from "../../judge/judge.ts";
import { allowedLanguages } from "../../languages/languages.ts";
import { loadProblem } from "../../load/load.ts";
import { authoring } from "../../messages/authoring.ts";
import type { Lang } from "../../messages/lang.ts";
import { inLang } from "../../messages/lang.ts";
import type { Problem } from "../../problem/problem.ts";
import { ProblemError } from "../../problem/problem.ts";
import { statementFragment } from "../../report/html/statement.ts";
import { checkStatement } from "../../statement/assets.ts";
import { examplesOf } from "../../statement/examples.ts";
import { writtenLangs } from "../../statement/statement.ts";
import { decodeText } from "../../support/encoding.ts";
import { sha256 } from "../../support/text.ts";
import { logChange } from "../changes/log-change.ts";
import type { Course } from "../courses/course.ts";
import { findCourse } from "../courses/course.ts";
import { examplesOnly } from "../problems/registry.ts";
import type { JudgingJob } from "../queue/jobs.ts";
import { markFinished } from "../queue/jobs.ts";
import type { Service } from "../service.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import { now } from "../storage/tables.ts";
import type { CheckOrder, CheckOutcome, CheckProgress } from "./check.ts";
import { shortVersion } from "./check.ts";
import { lockCourse, workingFiles } from "./working-copy.ts";

type Tools = Pick<Service, "db" | "versions" | "judge">;
type Report = (progress: CheckProgress) => void;

const STATUS = { verified: "passed", faulty: "faulty", invalid: "faulty", failed: "failed" } as const;

export const failedCheck = (message: string): CheckOutcome => ({
  status: "failed",
  findings: [finding("judge", "fault", message)],
});

export async function runCheck(
  { db, versions, judge }: Tools,
  job: JudgingJob,
  order: CheckOrder,
): Promise<CheckOutcome> {
  if (judge.sandboxName === "portable" && !order.isTrusted) return failedCheck(authoring[order.lang].unconfined);
  return versions.withScratchCopy(job.version, async (copy) => {
    const folder = join(copy, order.problem);
    // The instructor knows their files by their paths in the problem, and is not to learn the server's.
    const asText = (value: unknown): string =>
      JSON.stringify(value, (_, one) =>
        typeof one === "string" ? one.replaceAll(folder + sep, "").replaceAll(copy + sep, "") : one,
      );
    let reporting: Promise<unknown> = Promise.resolve();
    const report: Report = (progress) => {
      const update = db
        .updateTable("checks")
        .set({ progress: asText(progress) })
        .where("id", "=", job.id);
      // Progress that cannot be written is no loss, since the outcome has it all.
      reporting = reporting.then(() => update.execute()).catch(() => {});
    };
    const outcome = await outcomeOf(judge, folder, order, report).catch(asOutcome);
    await reporting;
    return JSON.parse(asText(outcome));
  });
}

function asOutcome(error: unknown): CheckOutcome {
  if (error instanceof ProblemError)
    return { status: "faulty", findings: [finding("format", "fault", error.reason, error)] };
  return failedCheck(error instanceof Error ? error.message : String(error));
}

async function outcomeOf(
  judge: Judge,
  folder: string,
  { kind, lang }: CheckOrder,
  report: Report,
): Promise<CheckOutcome> {
  if (kind === "verify" || kind === "publish") {
    const onProgress = (findings: VerifyFinding[]): void => report({ findings });
    const { status, findings } = await verifyProblem(judge, folder, { lang, jobs: 1, onProgress });
    return { status: STATUS[status], findings };
  }
  const problem = loadProblem(folder);
  const found = await (kind === "preview" ? previewed(judge, problem, lang) : hardened(judge, problem, report)).finally(
    () => judge.forget(problem),
  );
  return { status: "passed", findings: [], ...found };
}

async function previewed(judge: Judge, whole: Problem, asked: Lang): Promise<Pick<CheckOutcome, "statements">> {
  checkStatement(whole);
  const problem = examplesOnly(whole);
  const examples = await judge
    .answerKey(problem, { stress: false })
    .then(examplesOf)
    .finally(() => judge.forget(problem));
  const statements = allowedLanguages(whole)
    .slice(0, 1)
    .flatMap((language) =>
      writtenLangs(whole, asked).map((lang) => ({
        lang,
        title: inLang(whole.title, lang),
        html: statementFragment(whole, examples, language, lang).html.markup,
      })),
    );
  return { statements };
}

async function hardened(
  judge: Judge,
  problem: Problem,
  report: Report,
): Promise<Pick<CheckOutcome, "hardening" | "hardened">> {
  const file = casesPath(problem);
  const replaces = existsSync(file) ? sha256(await readFile(file)) : null;
  const hardening = await harden(judge, problem, {
    onProgress: (tried, total) => report({ findings: [], mutants: { tried, total } }),
  });
  if (!hardening.written) return { hardening };
  const source = decodeText(await readFile(file));
  return {
    hardening: { ...hardening, written: false },
    hardened: { path: relative(problem.folder, file), source, replaces },
  };
}

/** Keeps the first outcome. A version that was to be published, and has passed, goes into service in the same step. */
export function finishCheck(db: Db, job: JudgingJob, order: CheckOrder, outcome: CheckOutcome): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const isFirst = await markFinished(tx, job.id, JSON.stringify(outcome));
    if (isFirst && order.kind === "publish" && outcome.status === "passed") await publish(tx, job, order.problem);
  });
}

async function publish(tx: Db, { id, courseId, owner, version, queuedAt }: JudgingJob, problem: string): Promise<void> {
  const course = (await findCourse(tx, courseId)) as Course;
  await lockCourse(tx, { course });
  // The problem may have been deleted, or its course archived, while it was being verified.
  if (course.archived || (await workingFiles(tx, { course }, problem)).length === 0) return;
  const changedAt = now();
  const placeholder = { id: problem, version: null, fault: null, removed: flag(true), courseId: null, changedAt };
  await tx
    .insertInto("problems")
    .values(placeholder)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const inService = { version, removed: flag(false), changedAt };
  await tx
    .insertInto("courseProblems")
    .values({ courseId, id: problem, ...inService })
    .onConflict((conflict) => conflict.columns(["courseId", "id"]).doUpdateSet(inService))
    .execute();
  await tx
    .insertInto("publications")
    .values({ id, courseId, problem, version, authorId: owner, at: queuedAt })
    .execute();
  await logChange(tx, { user: { id: owner }, course }, "problem-published", {
    details: { problem, version: shortVersion(version) },
  });
}
