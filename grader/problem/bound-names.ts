// Finds what a name in a bound stands for: a parameter, or an earlier item of a tuple or a record.

import type { Bound, Measure } from "../values/interval.ts";
import { itemKey, namesInBounds } from "../values/links.ts";
import { ANY, type Parameter, type TupleType, type Type } from "../values/type.ts";
import { ProblemError } from "./problem.ts";
import { entriesOf, textOf, type YamlNode } from "./yaml/node.ts";
import { unexpected } from "./yaml-tree.ts";

/** What is in sight of a bound. Items that it cannot use are here too, so that an error can say why. */
export interface Nameable extends Parameter {
  item?: { key: string } | "unread" | "unnamed";
}

/** Stands for the items of a tuple that are written as a list. */
export const UNNAMED_ITEMS: Nameable = { name: "", type: ANY, item: "unnamed" };

const MEASURABLE: Record<Measure, string[]> = {
  value: ["int", "bigint", "float"],
  length: ["str", "list", "set", "tuple", "dict", "grid", "tree"],
  width: ["list", "tuple", "grid"],
};

/** Reads a map of names and types. The items are linked only if a bound names one, since linking changes generation. */
export function readNamedItems(
  node: YamlNode | undefined,
  outer: Nameable[],
  read: (node: YamlNode, earlier: Nameable[]) => Type,
): Pick<TupleType, "items" | "linked"> & { names: string[] } {
  const entries = entriesOf(node);
  const names = entries.map(([key]) => textOf(key));
  const inSight = names.map((name): Nameable => ({ name, type: ANY, item: "unread" }));
  const linked = entries.map(([key, declared], index) => {
    const part = { name: itemKey(textOf(key), outer.length), type: read(declared, [...outer, ...inSight]) };
    inSight[index] = { name: textOf(key), type: part.type, item: { key: part.name } };
    return part;
  });
  const items = linked.map(({ type }) => type);
  const used = items.flatMap(namesInBounds);
  return { names, items, ...(linked.some(({ name }) => used.includes(name)) && { linked }) };
}

/** The bound with its name looked up. A parameter comes before any item, and an inner item before an outer one. */
export function boundWithin(bound: Bound | undefined, node: YamlNode, inSight: Nameable[]): Bound | undefined {
  if (!bound?.argument) return bound;
  const { name, measure } = bound.argument;
  const fitting = inSight.filter(({ type }) => MEASURABLE[measure].includes(type.kind));
  const meant = fitting.filter((one) => one.name === name);
  if (meant.some(({ item }) => !item)) return bound;
  const item = meant.at(-1)?.item;
  if (typeof item === "object") return { ...bound, argument: { name: item.key, measure } };
  if (inSight.some((one) => one.name === name && one.item === "unread"))
    throw new ProblemError(
      node,
      `a bound may name only an earlier item, and ${name} does not come before this one. Put the bound on the later of the two, or reorder them.`,
    );
  throw unknownName(node, measure, inSight, fitting);
}

function unknownName(node: YamlNode, measure: Measure, inSight: Nameable[], fitting: Nameable[]): ProblemError {
  const among = inSight.some(({ item }) => item && item !== "unnamed") ? "parameters and items" : "parameters";
  const names = [...new Set(fitting.map(({ name }) => name))];
  const fixes = [names.length > 0 ? `Those are: ${names.join(", ")}.` : "There is none before this one."];
  if (inSight.includes(UNNAMED_ITEMS))
    fixes.push("To use an item of this tuple, name its items, as in items: { start: int, end: int }.");
  const expected = `the name of an earlier ${measure === "value" ? "number" : "collection"} among the ${among}`;
  return unexpected(node, expected, fixes.join(" "));
}
