import type { Finding } from "../../findings/finding.ts";
import type { Lang } from "../../messages/lang.ts";
import type { Result } from "../result/result.ts";
import { worded } from "./wording.ts";

/** A student must still learn that they handed in the wrong file, or that the judge failed. */
const ALWAYS_TOLD: Finding["kind"][] = [
  "accepted",
  "empty",
  "not-text",
  "language",
  "too-large",
  "too-many-files",
  "same-name",
  "judge-fault",
];

/** What its student may see of a result: in an exam, the verdicts and the score alone. */
export function forStudent<Of extends Result>(result: Of, lang: Lang): Of {
  if (!result.exam) return result;
  const { verdict, finding, cases, stress } = result;
  const functions =
    stress?.functions.map(({ counterexample, behaviour, mistake, ...told }) => ({ ...told, runs: 0 })) ?? [];
  const told: Of = {
    ...result,
    reason: null,
    line: null,
    location: undefined,
    finding: ALWAYS_TOLD.includes(finding.kind) ? finding : { kind: "withheld", verdict },
    notices: [],
    why: undefined,
    cases: cases.map(({ failure, feedback, ...rest }) => rest),
    stress: stress && { ...stress, runs: verdict === "accepted" ? stress.runs : 0, counterexample: null, functions },
  };
  return worded(told, lang);
}
