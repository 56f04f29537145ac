import type { Finding } from "../../findings/finding.ts";
import { locationOf, verdictOf } from "../../findings/finding.ts";
import { ToolchainMissing } from "../../languages/language.ts";
import type { Lang } from "../../messages/lang.ts";
import { VERSION } from "../../support/install.ts";
import { clip } from "../../values/literal.ts";
import { worded } from "../wording/wording.ts";
import type { JudgedWith, Result } from "./result.ts";
import type { Scored } from "./score.ts";

/** What was judged, and with what. */
export interface Circumstances extends Omit<JudgedWith, "juiz"> {
  problem: string;
  language: string | null;
  lang: Lang;
}

/** Puts a score in the form of a result, with its words in one language. */
export function makeResult(scored: Scored, { problem, language, lang, ...judgedWith }: Circumstances): Result {
  const { verdict, reason, message, line, score, ...rest } = worded(scored, lang);
  const location = locationOf(scored.finding);
  return {
    schema: 1,
    problem,
    language,
    verdict,
    reason,
    message,
    line,
    ...(location && { location }),
    score,
    maxScore: 100,
    ...rest,
    judgedWith: { juiz: VERSION, ...judgedWith },
  };
}

/** The finding for a failure of the judge or of the machine, which is no fault of the submission's. */
export function judgeFault(error: unknown): Finding {
  const detail = clip(error instanceof Error ? error.message : String(error), 2000);
  const missing =
    error instanceof ToolchainMissing ? { program: error.program, debianPackage: error.debianPackage } : undefined;
  return { kind: "judge-fault", detail, missing };
}

/** The result for a submission whose problem could not even be read. It has no score. */
export function resultWithoutProblem(error: unknown, circumstances: Circumstances): Result {
  const finding = judgeFault(error);
  return makeResult(
    {
      verdict: verdictOf(finding),
      reason: null,
      line: null,
      score: null,
      cases: [],
      stress: null,
      finding,
      notices: [],
    },
    circumstances,
  );
}
