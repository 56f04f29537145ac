// What one call answered: whether it raised as it should, and whether its value has the declared type.

import type { Finding } from "../../findings/finding.ts";
import type { Code } from "../../findings/program-error.ts";
import { raisedError } from "../../findings/run-fault.ts";
import type { Language } from "../../languages/language.ts";
import type { Observation, RunEvent } from "../../languages/observation.ts";
import { linesOf } from "../../languages/sources.ts";
import type { Signature } from "../../problem/signature.ts";
import type { Outcome } from "../../problem/task.ts";
import type { TypeMismatch } from "../../values/conform.ts";
import { conform } from "../../values/conform.ts";
import type { Value } from "../../values/value.ts";
import type { Criteria } from "../kind.ts";
import { linksFinding } from "./structures.ts";

/** A call's ending that can be right. */
export type Answer = Extract<RunEvent, { kind: "returned" | "raised" }>;

/** Undefined if the call crashed, hit a limit, or raised what the signature does not list. */
export function answerIn({ event, during }: Observation, { raises }: Pick<Signature, "raises">): Answer | undefined {
  if (during === "load") return undefined;
  const isListed = event.kind === "raised" && !event.isUnlisted && raises.some((name) => event.names.includes(name));
  return event.kind === "returned" || isListed ? event : undefined;
}

/** What is wrong with raising, or with not raising. */
export function wrongRaising(expected: Outcome, answer: Answer, code: Code): Finding | undefined {
  if (answer.kind === "returned")
    return expected.raises === undefined ? undefined : { kind: "should-raise", name: expected.raises };
  if (expected.raises !== undefined && answer.names.includes(expected.raises)) return undefined;
  return { kind: "should-not-raise", error: raisedError(answer, code) };
}

/** The plain value that is still to be compared; or the end of the matter, which is right if it has no finding. */
export function readAnswer(
  { returns }: Signature,
  expected: Outcome,
  answer: Answer,
  code: Code,
): { value: Value } | { finding?: Finding } {
  if (answer.kind === "raised" || expected.raises !== undefined)
    return { finding: wrongRaising(expected, answer, code) };
  const { language, sources } = code;
  const conformed = conform(returns, answer.value, language.dialect);
  if (!conformed.mismatch) return { value: conformed.value };
  if (conformed.mismatch.fault) return { finding: linksFinding(conformed.mismatch.fault) };
  if (answer.value !== null) return { finding: typeFinding(conformed.mismatch, language) };
  const suspectLine = language.emptyReturn?.(linesOf(sources, sources.entry.name));
  return { finding: { kind: "no-return", ...(suspectLine && { suspectLine }) } };
}

/** The same finding, unless the call printed and returned nothing, which says more about the mistake. */
export function explained(
  finding: Finding | undefined,
  { prints }: Pick<Signature, "prints">,
  answer: Answer,
  printed: string,
  { rules }: Criteria,
): Finding | undefined {
  const printsInstead = answer.kind === "returned" && answer.value === null && printed !== "" && !prints;
  if (!finding || finding.kind === "should-raise" || !printsInstead) return finding;
  return { kind: "prints-instead", forbidden: rules.printing === "forbid" };
}

function typeFinding(
  { path, expected, actual, expectedName, actualName = "?" }: TypeMismatch,
  { notation }: Language,
): Finding {
  const word = (kind: TypeMismatch["actual"]): string => (kind === "other" ? actualName : notation.kinds[kind]);
  return { kind: "type", expected: expectedName ?? word(expected), actual: word(actual), inside: path.length > 0 };
}
