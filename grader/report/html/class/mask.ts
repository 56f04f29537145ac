import type { FailedCall } from "../../../findings/failed-call.ts";
import type { Finding } from "../../../findings/finding.ts";

// A word, or a number long enough to be a student's.
const WORD = /[\p{L}\p{M}]+|\d{4,}/gu;
const LANGUAGES_OWN = `True False None true false null undefined NaN nan inf Infinity int float str bool list tuple set
  dict NoneType number string boolean array Array object Map Set bigint Error Exception AssertionError AttributeError
  IndexError KeyError NameError OverflowError RangeError RecursionError ReferenceError TypeError UnboundLocalError
  ValueError ZeroDivisionError`.split(/\s+/);

/** The same failure without any word that the student chose: only those of the problem or the language stay. */
export function masked(failure: FailedCall): FailedCall {
  const { code, expected, actual, run } = failure;
  const fromProblem = JSON.stringify([code.call, code.expected, expected]).match(WORD) ?? [];
  const known = new Set([...LANGUAGES_OWN, ...fromProblem]);
  const mask = (text: string): string => text.replace(WORD, (word) => (known.has(word) ? word : "•••"));
  const { returns, after } = code.actual;
  const { difference } = code;
  return {
    ...failure,
    finding: maskedFinding(failure.finding, mask),
    actual: { ...actual, prints: actual.prints && mask(actual.prints), raises: actual.raises && mask(actual.raises) },
    run: run && {
      difference: run.difference && { ...run.difference, actual: run.difference.actual && mask(run.difference.actual) },
    },
    code: {
      ...code,
      difference: difference && {
        ...difference,
        at: mask(difference.at),
        actual: difference.actual && mask(difference.actual),
      },
      actual: {
        returns: returns && mask(returns),
        after: after && Object.fromEntries(Object.entries(after).map(([param, value]) => [param, mask(value)])),
      },
    },
  };
}

function maskedFinding(finding: Finding, mask: (text: string) => string): Finding {
  if ("error" in finding) return { ...finding, error: { name: mask(finding.error.name), message: "", trace: [] } };
  if (finding.kind === "prompt") return { ...finding, text: mask(finding.text), others: finding.others?.map(mask) };
  if (finding.kind === "stray-prompt") return { ...finding, text: mask(finding.text) };
  if (finding.kind === "interactor") return { kind: "interactor" };
  if (finding.kind === "missing-function") return { ...finding, similar: undefined, insideClass: undefined };
  return finding.kind === "type" ? { ...finding, actual: mask(finding.actual) } : finding;
}
