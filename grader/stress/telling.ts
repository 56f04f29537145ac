// Inputs of the sorts that chance rarely finds. Each sort gets many, so that a student who answers the counterexamples
// one by one, with an `if` for each, is shown another.

import type { Random } from "fast-check";
import type { Parameter, Type } from "../values/type.ts";
import { byName, choicesOf, someType } from "../values/type.ts";
import type { Arguments, Value } from "../values/value.ts";
import { fromInteger } from "../values/value.ts";
import { isSized } from "./arrange.ts";
import { clamp, integerSpan } from "./bounds.ts";
import { draws } from "./draws.ts";
import type { GeneratedInput } from "./input-source.ts";
import { aimOf, isFreeNumber, LandmarkInput, numberSorts } from "./landmarks.ts";
import { UnsharedInput } from "./unshared.ts";

/** A domain is tried whole if it has at most this many inputs for each run that the problem asks for. */
const WHOLE_DOMAIN_RUNS = 2;
const LEAST_DRAWS = 15;
const MOST_DRAWS = 160;
const UNSHARED_DRAWS = 40;
const MAX_FORCED_ITEMS = 100_000;
/** The streams of the seed from here down are not used by the other phases. */
const FIRST_STREAM = -100;

/** Some may break a constraint or repeat another: the caller filters. */
export function tellingInputs(
  params: readonly Parameter[],
  landmarks: number[],
  seed: number,
  runs: number,
): GeneratedInput[] {
  const ofSort = (sort: string, drawn: (Value[] | undefined)[]): GeneratedInput[] =>
    drawn.flatMap((values) => (values ? { values, phase: "telling", sort } : []));
  const whole = wholeDomain(params, WHOLE_DOMAIN_RUNS * runs);
  if (whole) return ofSort("domain", whole);
  if (
    !params.some(({ type }) =>
      someType(type, (part) => isFreeNumber(part) || (landmarks.length > 0 && (isSized(part) || part.kind === "tree"))),
    )
  )
    return [];
  const budget = { items: MAX_FORCED_ITEMS };
  const sorts = numberSorts(landmarks);
  const each = clamp(Math.floor(runs / sorts.length), { min: LEAST_DRAWS, max: MOST_DRAWS });
  const atNumbers = sorts.flatMap((sort, index) => {
    let drawn = 0;
    const draw = (random: Random): Value[] | undefined =>
      new LandmarkInput(random, sort, aimOf(sort, drawn++), sorts).draw(params, budget);
    return ofSort(sort.name, draws(seed, FIRST_STREAM - 1 - index, each, draw));
  });
  const unshared = draws(seed, FIRST_STREAM, UNSHARED_DRAWS, (random) =>
    new UnsharedInput(random).draw(params, budget),
  );
  return [...atNumbers, ...ofSort("unshared", unshared)];
}

/** Every input, if the parameters are whole numbers with both bounds, or choices, and there are at most `most`. */
function wholeDomain(params: readonly Parameter[], most: number): Value[][] | undefined {
  let inputs: Value[][] = [[]];
  for (const { type } of params) {
    const longer: Value[][] = [];
    for (const start of inputs) {
      const values = everyValue(type, byName(params, start), most - longer.length);
      if (!values) return undefined;
      for (const value of values) longer.push([...start, value]);
    }
    inputs = longer;
  }
  return inputs;
}

function everyValue(type: Type, scope: Arguments, most: number): Value[] | undefined {
  const choices = choicesOf(type);
  if (choices) return choices.length <= most ? choices : undefined;
  if ((type.kind !== "int" && type.kind !== "bigint") || !type.range?.min || !type.range.max) return undefined;
  const { min, max } = integerSpan(type, scope);
  const count = Math.max(Number(max - min) + 1, 0);
  return count <= most ? Array.from({ length: count }, (_, index) => fromInteger(min + BigInt(index))) : undefined;
}
