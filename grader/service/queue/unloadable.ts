import type { Result } from "../../judge/result/result.ts";
import { worded } from "../../judge/wording/wording.ts";
import { languageOfFile } from "../../languages/languages.ts";
import type { SandboxName } from "../../sandbox/sandbox.ts";
import { VERSION } from "../../support/install.ts";
import { decodeText, sha256 } from "../../support/text.ts";
import { clip } from "../../values/literal.ts";
import type { Db } from "../storage/database.ts";
import { bytesOf } from "../storage/tables.ts";
import type { Job } from "./jobs.ts";

/** The result of a job whose problem cannot be read any more: the judge's own fault, to be judged again. */
export async function unloadable(db: Db, job: Job, sandbox: SandboxName, error: unknown): Promise<Result> {
  const version = db.selectFrom("problemVersions").select("problem").where("hash", "=", job.version);
  const { problem } = await version.executeTakeFirstOrThrow();
  const sourceHash = sha256(decodeText(bytesOf(job.source)));
  const result: Result = {
    schema: 1,
    problem,
    language: languageOfFile(job.filename)?.id ?? null,
    verdict: "requires-reevaluation",
    reason: null,
    message: "",
    line: null,
    score: null,
    maxScore: 100,
    warnings: [],
    cases: [],
    stress: null,
    finding: { kind: "judge-fault", detail: clip(`cannot load the problem: ${error}`, 2000) },
    notices: [],
    judgedWith: { juiz: VERSION, runtime: null, sandbox, sourceHash, problemHash: job.version },
  };
  return worded(result, "en");
}
