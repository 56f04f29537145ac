// Finds where a wrong value first differs from the right one. Two long values would otherwise be cut before their
// difference, and read the same.

import type { ValueDifference } from "../../findings/failed-call.ts";
import type { Language } from "../../languages/language.ts";
import type { Signature } from "../../problem/signature.ts";
import type { Outcome } from "../../problem/task.ts";
import { sameValue } from "../../values/compare.ts";
import { conform, tag } from "../../values/conform.ts";
import type { Notation } from "../../values/literal.ts";
import { commonStart, fittedLiteral, literal } from "../../values/literal.ts";
import { afterType } from "../../values/objects.ts";
import { keyOf } from "../../values/order.ts";
import type { Type } from "../../values/type.ts";
import { itemType, levelType } from "../../values/type.ts";
import type { Entry, Value } from "../../values/value.ts";
import { hasTag, itemsOf } from "../../values/value.ts";
import { treeDifference } from "./structures.ts";

/** Values that are written in fewer characters than this can be compared by eye. */
const EASY_LENGTH = 60;
const ITEMS_AROUND = 2;
const ITEM_ROOM = 40;
const CHARACTERS_AROUND = 20;

type Spot = Omit<ValueDifference, "of">;

/** For plain values of one type. Undefined if they are the same, or if their difference is plain to see. */
export function valueDifference(type: Type, expected: Value, actual: Value, notation: Notation): Spot | undefined {
  if (sameValue(type, expected, actual)) return undefined;
  const [wanted = "", given = ""] = [expected, actual].map((value) => literal(notation, tag(type, value), EASY_LENGTH));
  const at = commonStart(wanted, given);
  const mayLookAlike = /\P{ASCII}/u.test(`${wanted[at] ?? ""}${given[at] ?? ""}`);
  const isEasy = Math.max(wanted.length, given.length) < EASY_LENGTH && !mayLookAlike;
  return isEasy && type.kind !== "tree" ? undefined : new Finder(notation).inside(type, expected, actual);
}

class Finder {
  constructor(private readonly notation: Notation) {}

  /** Undefined unless both are collections of one sort, texts or long integers. */
  inside(type: Type, expected: Value, actual: Value): Spot | undefined {
    if (type.kind === "optional") return this.inside(type.of, expected, actual);
    if (type.kind === "any" && type.leaf)
      return this.inside(levelType(type.leaf, Array.isArray(expected)), expected, actual);
    if (type.kind === "tree" && hasTag(expected, "$tree") && hasTag(actual, "$tree"))
      return treeDifference(type, expected, actual, (of, item) => this.written(of, item));
    if (typeof expected === "string" && typeof actual === "string")
      return this.inText(expected, actual, (part) => literal(this.notation, part));
    if (hasTag(expected, "$int") && hasTag(actual, "$int")) return this.inText(expected.$int, actual.$int, String);
    if (hasTag(expected, "$dict") && hasTag(actual, "$dict"))
      return this.inDict(itemType(type, 0), expected.$dict, actual.$dict);
    const areLists = Array.isArray(expected) && Array.isArray(actual);
    if (areLists && !(type.kind === "list" && type.anyOrder)) return this.inSequence(type, expected, actual);
    const areUnordered = areLists || (hasTag(expected, "$set") && hasTag(actual, "$set"));
    return areUnordered ? this.inAnyOrder(itemType(type, 0), itemsOf(expected), itemsOf(actual)) : undefined;
  }

  private inText(expected: string, actual: string, write: (part: string) => string): Spot {
    const position = [...expected.slice(0, commonStart(expected, actual))].length;
    const start = Math.max(0, position - CHARACTERS_AROUND);
    const around = (text: string): string => {
      const characters = [...text];
      const end = position + CHARACTERS_AROUND;
      return (
        (start > 0 ? "…" : "") + write(characters.slice(start, end).join("")) + (end < characters.length ? "…" : "")
      );
    };
    return { at: `[${position}]`, expected: around(expected), actual: around(actual) };
  }

  private inSequence(type: Type, expected: Value[], actual: Value[]): Spot {
    const differs = (item: Value, index: number): boolean =>
      index >= actual.length || !sameValue(itemType(type, index), item, actual[index] ?? null);
    const found = expected.findIndex(differs);
    const position = found < 0 ? expected.length : found;
    const field = type.kind === "tuple" ? type.fields?.[position] : undefined;
    const at = field === undefined ? `[${position}]` : `.${field}`;
    const around = (items: Value[]): string => {
      const start = Math.max(0, position - ITEMS_AROUND);
      const end = position + ITEMS_AROUND + 1;
      const shown = items.slice(start, end).map((item, index) => this.written(itemType(type, start + index), item));
      return this.notation.list([...(start > 0 ? ["…"] : []), ...shown, ...(end < items.length ? ["…"] : [])]);
    };
    const deeper = this.deeper(at, itemType(type, position), expected[position], actual[position]);
    if (deeper) return deeper;
    if (field !== undefined) return this.pair(at, itemType(type, position), expected[position], actual[position]);
    return { at, expected: around(expected), actual: around(actual) };
  }

  private inDict(entry: Type, expected: Entry[], actual: Entry[]): Spot | undefined {
    const values = itemType(entry, 1);
    const [wanted, given] = [expected, actual].map(
      (entries) => new Map(entries.map(([key, value]) => [keyOf(key), value])),
    );
    for (const [key] of [...expected, ...actual]) {
      const [right, wrong] = [wanted, given].map((entries) => entries?.get(keyOf(key)));
      if (right !== undefined && wrong !== undefined && sameValue(values, right, wrong)) continue;
      const at = `[${this.written(itemType(entry, 0), key)}]`;
      return this.deeper(at, values, right, wrong) ?? this.pair(at, values, right, wrong);
    }
    return undefined;
  }

  /** Gives an item that only the right value has, and one that only the wrong value has. */
  private inAnyOrder(type: Type, expected: Value[], actual: Value[]): Spot {
    const firstUnmatched = (items: Value[], others: Value[]): Value | undefined => {
      const counts = new Map<string, number>();
      for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
      const unmatched = items.filter((item) => {
        const left = counts.get(keyOf(item)) ?? 0;
        counts.set(keyOf(item), left - 1);
        return left <= 0;
      });
      // An item with no equal may still be within the tolerance of one.
      return (
        unmatched.slice(0, ITEM_ROOM).find((item) => !others.some((other) => sameValue(type, item, other))) ??
        unmatched[0]
      );
    };
    return this.pair("", type, firstUnmatched(expected, actual), firstUnmatched(actual, expected));
  }

  /** Looks inside two items that are too long to show whole. */
  private deeper(at: string, type: Type, expected: Value | undefined, actual: Value | undefined): Spot | undefined {
    if (expected === undefined || actual === undefined) return undefined;
    const isLong = [expected, actual].some(
      (item) => literal(this.notation, tag(type, item), ITEM_ROOM).length > ITEM_ROOM,
    );
    const inner = isLong ? this.inside(type, expected, actual) : undefined;
    return inner && { ...inner, at: at + inner.at };
  }

  private pair(at: string, type: Type, expected: Value | undefined, actual: Value | undefined): Spot {
    const written = (item: Value | undefined): string | undefined =>
      item === undefined ? undefined : this.written(type, item);
    return { at, expected: written(expected), actual: written(actual) };
  }

  private written(type: Type, item: Value): string {
    return fittedLiteral(this.notation, tag(type, item), ITEM_ROOM);
  }
}

/** The first difference between two outcomes of a call, in what it returned or else in what it changed. `actual` is tagged. */
export function outcomeDifference(
  signature: Signature,
  expected: Outcome,
  actual: Outcome,
  { dialect, notation }: Language,
): ValueDifference | undefined {
  const parts = [
    { of: undefined, type: signature.returns, wanted: expected.returns, given: actual.returns },
    ...signature.params.map((param) => ({
      of: param.name,
      type: afterType(param),
      wanted: expected.after?.[param.name],
      given: actual.after?.[param.name],
    })),
  ];
  for (const { of, type, wanted, given } of parts) {
    if (wanted === undefined || given === undefined) continue;
    const conformed = conform(type, given, dialect);
    const spot = conformed.mismatch ? undefined : valueDifference(type, wanted, conformed.value, notation);
    if (spot) return { ...spot, of };
  }
  return undefined;
}
