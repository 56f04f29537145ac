import { isDeepStrictEqual } from "node:util";
import type { FunctionStress } from "../../judge/result/result.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { Tried, VerifyContext } from "./tried.ts";

/** A hint works if a student who hands in its very program gets it. */
export function checkHints({ say, options }: VerifyContext, solutions: Tried[]): VerifyFinding[] {
  const named = solutions.filter(({ hint, mistake, result }) => (hint || mistake) && result.score !== null);
  if (named.length === 0 || options.stress === false) return [];
  const warnings = named.flatMap((tried, index) => {
    const twin = named.slice(0, index).find((earlier) => behaveAlike(earlier, tried));
    if (twin) return finding("hints", "warning", say.hintsAlike(tried.name, twin.name), tried.place);
    if (functionsOf(tried).some((stress) => isRecognised(stress, tried))) return [];
    return finding("hints", "warning", say.hintNeverMatches(tried.name, say.because[whyUnmatched(tried)]), tried.place);
  });
  return warnings.length > 0 ? warnings : [finding("hints", "ok", say.hintsMatch(named.length))];
}

function functionsOf({ result }: Tried): FunctionStress[] {
  return result.stress?.functions ?? [];
}

function isRecognised({ mistake, counterexample }: FunctionStress, tried: Tried): boolean {
  return isDeepStrictEqual([mistake, counterexample?.hint], [tried.mistake, tried.hint]);
}

function behaveAlike(earlier: Tried, later: Tried): boolean {
  return functionsOf(earlier).some(
    (one) =>
      isRecognised(one, earlier) &&
      functionsOf(later).some(({ name, behaviour }) => name === one.name && behaviour === one.behaviour),
  );
}

function whyUnmatched(tried: Tried): keyof VerifyContext["say"]["because"] {
  const ran = functionsOf(tried).filter(({ runs }) => runs > 0);
  if (ran.length === 0) return "notStressed";
  return ran.some(({ counterexample }) => counterexample) ? "noAnswers" : "passesStress";
}
