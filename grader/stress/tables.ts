// A function that is an argument is a table. Its rows tell only if they are about values on which it will be called.

import { violation } from "../values/constraints.ts";
import { type FunctionType, itemType, type Parameter, type Type } from "../values/type.ts";
import { type Arguments, itemsOf, type Value } from "../values/value.ts";

const MOST_CANDIDATES = 200;

/** For each of a function's parameters, the values in a call's other arguments that could be passed to it. */
export function likelyArguments({ params: wanted }: FunctionType, params: readonly Parameter[], scope: Arguments) {
  return wanted.map((type): Value[] => {
    const found: Value[] = [];
    const search = (held: Type, value: Value): void => {
      if (found.length >= MOST_CANDIDATES || held.kind === "function") return;
      if (sortOf(held) === sortOf(type)) found.push(value);
      else if (held.kind === "optional" && value !== null) search(held.of, value);
      else if (held.kind === "str" && type.kind === "str") found.push(...itemsOf(value).slice(0, MOST_CANDIDATES));
      else if (held.kind !== "str")
        for (const [index, item] of itemsOf(value).slice(0, MOST_CANDIDATES).entries())
          search(itemType(held, index), item);
    };
    for (const { name, type: held } of params) if (name in scope) search(held, scope[name] ?? null);
    return found.filter((value) => !violation(type, value, scope));
  });
}

/** The same text for two types that differ only in their constraints. */
function sortOf(type: Type): string {
  if (type.kind === "tuple") return `(${type.items.map(sortOf).join()})`;
  if (type.kind === "str" && type.isChar) return "char";
  return "of" in type ? `${type.kind}<${sortOf(type.of)}>` : type.kind;
}
