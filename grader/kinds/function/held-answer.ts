// An answer that a language leaves in arguments, as C does through pointers, is spoken of as a change to them.

import type { Finding } from "../../findings/finding.ts";
import type { Language } from "../../languages/language.ts";
import type { Signature } from "../../problem/signature.ts";
import type { Outcome } from "../../problem/task.ts";
import { sameValue } from "../../values/compare.ts";
import { conform } from "../../values/conform.ts";
import { itemType, type Parameter } from "../../values/type.ts";
import { hasTag, itemsOf, type Value } from "../../values/value.ts";
import { linksFinding } from "./structures.ts";

/** A parameter that holds the answer, or the part of it at `index`. */
interface Holder extends Parameter {
  index?: number;
}

function holdersOf(signature: Signature, language: Language): Holder[] {
  const names = language.answerHolders?.(signature) ?? [];
  if (typeof names === "string") return [{ name: names, type: signature.returns }];
  return names.flatMap((name, index) => (name ? { name, type: itemType(signature.returns, index), index } : []));
}

/** It takes a plain or a tagged answer. */
function partOf(answer: Value, { index }: Holder): Value {
  if (index === undefined) return answer;
  return (hasTag(answer, "$dict") ? answer.$dict[index]?.[1] : itemsOf(answer)[index]) ?? null;
}

/** The signature with each holder as a parameter, and a function that moves an outcome's answer into those. */
export function asChanges(signature: Signature, language: Language): [Signature, (outcome: Outcome) => Outcome] {
  const holders = holdersOf(signature, language);
  const others = signature.params.filter(({ name }) => !holders.some((holder) => holder.name === name));
  const moved = ({ returns, ...outcome }: Outcome): Outcome => {
    const held = returns === undefined ? [] : holders.map((holder) => [holder.name, partOf(returns, holder)]);
    return { ...outcome, after: { ...outcome.after, ...Object.fromEntries(held) } };
  };
  return holders.length > 0 ? [{ ...signature, params: [...others, ...holders] }, moved] : [signature, (same) => same];
}

/** Blames a wrong answer on the first argument that holds a wrong part of it. `answer` is tagged. */
export function blamingHolder(
  finding: Finding | undefined,
  signature: Signature,
  { expected, answer }: { expected: Value; answer: Value },
  language: Language,
): Finding | undefined {
  if (!finding || !["value", "links", "type", "no-return"].includes(finding.kind)) return finding;
  for (const holder of holdersOf(signature, language)) {
    // No answer at all is told by what is returned, and not by the argument.
    if (holder.type.kind === "optional" && (expected === null || answer === null)) continue;
    const conformed = conform(holder.type, partOf(answer, holder), language.dialect);
    if (conformed.mismatch?.fault) return linksFinding(conformed.mismatch.fault, holder.name);
    if (conformed.mismatch || !sameValue(holder.type, partOf(expected, holder), conformed.value))
      return { kind: "held", param: holder.name };
  }
  return finding;
}
