// What a call printed and what it did to its arguments, as part of its answer or against the problem's rules.

import type { Finding, Warning } from "../../findings/finding.ts";
import type { Language } from "../../languages/language.ts";
import type { Changed } from "../../languages/protocol.ts";
import type { Rule } from "../../problem/problem.ts";
import type { Call, ExpectedCall, Outcome } from "../../problem/task.ts";
import { sameValue } from "../../values/compare.ts";
import { conform } from "../../values/conform.ts";
import { afterType, holdsObject } from "../../values/objects.ts";
import { compareOutput } from "../../values/output.ts";
import { layoutOf, type Type } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import type { Assessment, Criteria } from "../kind.ts";
import type { Answer } from "./answer.ts";
import { hasWrongItems, linksFinding } from "./structures.ts";

/** Adds the call's effects to what was found about its result, and picks the finding that says most. */
export function withEffects(
  wrongResult: Finding | undefined,
  { call, expected }: ExpectedCall,
  answer: Answer,
  printed: string,
  criteria: Criteria,
): Assessment {
  const { rules, language } = criteria;
  const broken = brokenRules(call, answer.changed, printed, language);
  const ruleOf = ({ kind }: Warning): Rule => (kind === "printed" ? rules.printing : rules.mutation);
  const forbidden = broken.find((breach) => ruleOf(breach) === "forbid");
  const breach: Finding | undefined =
    forbidden && (forbidden.kind === "mutated" ? { kind: "mutated", param: forbidden.param } : { kind: "printed" });
  const output = wrongOutput(expected, answer, printed);
  const byPriority = [
    output?.kind === "no-output" ? output : undefined,
    wrongResult,
    wrongChange(call, expected, answer.changed, language),
    breach,
    output,
  ];
  const finding = byPriority.find((one) => one !== undefined) ?? { kind: "accepted" };
  return { finding, warnings: finding.kind === "accepted" ? broken.filter((one) => ruleOf(one) === "warn") : [] };
}

export function wrongChange(
  { signature, args }: Call,
  expected: Outcome,
  changed: Changed,
  language: Language,
): Finding | undefined {
  const position = signature.params.findIndex((param, index) => {
    const type = afterType(param);
    const wanted = expected.after?.[param.name];
    if (wanted === undefined) return false;
    const after = changed[index];
    return after === undefined ? !sameValue(type, wanted, args[index] ?? null) : !equals(type, wanted, after, language);
  });
  const wrong = signature.params[position];
  if (!wrong) return undefined;
  const { name, type } = wrong;
  const left = changed[position] ?? null;
  const fault = conform(type, left, language.dialect).mismatch?.fault;
  if (fault && !hasWrongItems(type, expected.after?.[name] ?? null, left, language.dialect))
    return linksFinding(fault, name);
  // A runner may report nodes that it cannot tell to be unchanged.
  const isSame = layoutOf(type) && equals(type, args[position] ?? null, left, language);
  // No method can have given a new value to the name of its own object, so it is spared that hint.
  const isOwner = position === 0 && signature.owner !== undefined;
  const wasChanged = isOwner || (position in changed && !isSame);
  return { kind: "after", param: name, ...(wasChanged && { wasChanged }) };
}

function wrongOutput(expected: Outcome, answer: Answer, printed: string): Finding | undefined {
  const match = expected.prints === undefined ? "same" : compareOutput(expected.prints, printed);
  if (match === "same") return undefined;
  if (match === "presentation") return { kind: "presentation" };
  const returnedInstead =
    printed === "" && answer.kind === "returned" && answer.value !== null && expected.returns == null;
  return { kind: returnedInstead ? "no-output" : "output" };
}

function brokenRules({ signature, args }: Call, changed: Changed, printed: string, language: Language): Warning[] {
  const call = language.functionName(signature.name);
  const broken: Warning[] = printed !== "" && !signature.prints ? [{ kind: "printed", call }] : [];
  for (const [index, { name, type }] of signature.params.entries()) {
    const after = changed[index];
    const mayChange = signature.changes.includes(name) || signature.consumes?.includes(name);
    if (after === undefined || type.kind === "function" || mayChange || holdsObject(type)) continue;
    if (!equals(type, args[index] ?? null, after, language)) broken.push({ kind: "mutated", call, param: name });
  }
  return broken;
}

function equals(type: Type, wanted: Value, tagged: Value, { dialect }: Language): boolean {
  const conformed = conform(type, tagged, dialect);
  return !conformed.mismatch && sameValue(type, wanted, conformed.value);
}
