// A call with its answer, as fields of cases.yaml: the inverse of read-call.ts.

import type { Signature } from "../../problem/signature.ts";
import type { Outcome } from "../../problem/task.ts";
import { afterType } from "../../values/objects.ts";
import type { Parameter } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import type { CaseField } from "../kind.ts";

export function argumentsField(params: Parameter[], args: Value[]): CaseField {
  return ["args", { fields: params.map(({ name, type }, index) => [name, { type, value: args[index] ?? null }]) }];
}

export function textField(key: string, value: string): CaseField {
  return [key, { type: { kind: "str" }, value }];
}

/**
 * Leaves out the `expect: null` of a call that returns nothing, unless `mustExpect` is set. It stays too where the call
 * may raise, because it is how a case says that this one does not.
 */
export function outcomeFields(
  callee: Signature,
  { returns, prints, after, raises }: Outcome,
  mustExpect = false,
): CaseField[] {
  const fields: CaseField[] = [];
  const goesWithoutSaying = !mustExpect && callee.returns.kind === "none" && callee.raises.length === 0;
  if (returns !== undefined && !goesWithoutSaying) fields.push(["expect", { type: callee.returns, value: returns }]);
  if (prints !== undefined) fields.push(textField("prints", prints));
  if (after) {
    const changed = callee.params.filter(({ name }) => Object.hasOwn(after, name));
    const field = (param: Parameter): CaseField => [
      param.name,
      { type: afterType(param), value: after[param.name] ?? null },
    ];
    fields.push(["after", { fields: changed.map(field) }]);
  }
  if (raises !== undefined) fields.push(["raises", { name: raises }]);
  return fields;
}
