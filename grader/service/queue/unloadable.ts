import { resultWithoutProblem } from "../../judge/result/make-result.ts";
import type { Result } from "../../judge/result/result.ts";
import { languageOfFile } from "../../languages/languages.ts";
import type { SandboxName } from "../../sandbox/sandbox.ts";
import { decodeText } from "../../support/encoding.ts";
import { sha256 } from "../../support/text.ts";
import type { Db } from "../storage/database.ts";
import { bytesOf } from "../storage/tables.ts";
import type { JudgingJob } from "./jobs.ts";

/** The result of a job whose problem cannot be read any more: the judge's own fault, to be judged again. */
export async function unloadable(db: Db, job: JudgingJob, sandbox: SandboxName, error: unknown): Promise<Result> {
  const version = db.selectFrom("problemVersions").select("problem").where("hash", "=", job.version);
  const { problem } = await version.executeTakeFirstOrThrow();
  const sourceHash = sha256(decodeText(bytesOf(job.source)));
  const language = languageOfFile(job.filename)?.id ?? null;
  const circumstances = { runtime: null, sandbox, sourceHash, problemHash: job.version };
  return resultWithoutProblem(`cannot load the problem: ${error}`, { problem, language, lang: "en", ...circumstances });
}
