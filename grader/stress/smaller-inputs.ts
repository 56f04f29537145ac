import type { Parameter } from "../values/type.ts";
import { hasTag, type Value } from "../values/value.ts";
import { integersToward, shorterArguments, simplerArguments } from "./smaller.ts";

/** Inputs one step smaller, the boldest first. A few may break a constraint: the caller filters. */
export function* smallerInputs(params: readonly Parameter[], args: Value[]): Generator<Value[]> {
  yield* shorterArguments(params, args, {});
  yield* withEqualNumbersLowered(args);
  yield* simplerArguments(params, args, {});
}

/** A mistake that needs two equal numbers survives only if both get smaller at once. */
function* withEqualNumbersLowered(args: Value[]): Generator<Value[]> {
  const parts: unknown[] = args.map((arg) => (hasTag(arg, "$tree") ? arg.$tree : arg));
  const numbers = parts.flat(4).filter((item): item is number => Number.isInteger(item) && item !== 0);
  if (numbers.length > 50) return;
  for (const repeated of new Set(numbers.filter((number, index) => numbers.indexOf(number) !== index))) {
    for (const nearer of integersToward(0n, BigInt(repeated))) {
      const replace = (value: Value): Value => {
        if (hasTag(value, "$tree")) return { ...value, $tree: value.$tree.map(replace) };
        return Array.isArray(value) ? value.map(replace) : value === repeated ? Number(nearer) : value;
      };
      yield args.map(replace);
    }
  }
}
