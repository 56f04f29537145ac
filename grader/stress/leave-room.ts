// A `start` of 100 leaves no `end` in `start+1..100`. One such pair would spoil a whole list, so it is never drawn.

import { type Bound, type Interval, resolve } from "../values/interval.ts";
import { intervalsOf } from "../values/links.ts";
import type { Parameter } from "../values/type.ts";
import type { Arguments } from "../values/value.ts";
import { integerSpan } from "./bounds.ts";

/**
 * The first of these items, with its range narrowed to the integers that leave room for the others. `scope` has all that
 * came before them. Only bounds that name an item directly are followed, so the caller must still check what it draws.
 */
export function leavingRoom(items: Parameter[], scope: Arguments): Parameter {
  const first = items[0] as Parameter;
  const { type } = first;
  if ((type.kind !== "int" && type.kind !== "bigint") || type.oneOf) return first;
  const span = integerSpan(type, scope);
  const floors = limitsFromLater("min", items, scope).filter((limit) => limit > span.min);
  const ceilings = limitsFromLater("max", items, scope).filter((limit) => limit < span.max);
  if (floors.length + ceilings.length === 0) return first;
  const min = floors.length > 0 ? Math.ceil(Math.max(...floors)) : span.min;
  const max = ceilings.length > 0 ? Math.floor(Math.min(...ceilings)) : span.max;
  return { ...first, type: { ...type, range: { min: fixed(min), max: fixed(max) } } };
}

/** The limits that later items set on one end of the first. An item that starts from it and ends at 100 sets its `max`. */
function limitsFromLater(end: "min" | "max", items: Parameter[], scope: Arguments): number[] {
  const isKnown = (bound: Bound): boolean => !items.some(({ name }) => name === bound.argument?.name);
  const limitsOn = (at: number): number[] =>
    items.flatMap(({ type }, later) =>
      (later > at ? intervalsOf(type) : []).flatMap((interval?: Interval) => {
        const link = interval?.[end === "max" ? "min" : "max"];
        if (link?.argument?.measure !== "value" || link.argument.name !== items[at]?.name) return [];
        const own = interval?.[end] && isKnown(interval[end]) ? [Number(resolve(interval, scope)[end])] : [];
        const passedOn = "range" in type ? limitsOn(later) : [];
        return [...own, ...passedOn].map((limit) => limit - Number(link.constant));
      }),
    );
  return limitsOn(0).filter((limit) => Math.abs(limit) <= Number.MAX_SAFE_INTEGER);
}

function fixed(integer: number | bigint): Bound {
  return { text: String(integer), constant: BigInt(integer) };
}
