// What is said and drawn of the linked lists and trees that a call takes and gives.

import type { Drawing, ValueDifference } from "../../findings/failed-call.ts";
import type { Finding } from "../../findings/finding.ts";
import type { Signature } from "../../problem/signature.ts";
import type { Outcome } from "../../problem/task.ts";
import { withCharacters } from "../../values/characters.ts";
import { sameValue } from "../../values/compare.ts";
import { conform, type Dialect, readStructure, tag } from "../../values/conform.ts";
import { fittedLiteral, type Notation } from "../../values/literal.ts";
import type { StructureFault } from "../../values/read-nodes.ts";
import { pathText } from "../../values/structure-text.ts";
import { rootOf, type TreeNode } from "../../values/tree.ts";
import { itemType, layoutOf, someType, type TreeType, type Type } from "../../values/type.ts";
import { type Entry, hasTag, type Tree, type Value } from "../../values/value.ts";
import { treeLines } from "./tree-drawing.ts";

const LABEL_ROOM = 24;
const LIST_ROOM = 72;

/** `param` is the argument that was left so. Without it, the fault is in the returned value. */
export function linksFinding(fault: StructureFault, param?: string): Finding {
  const { at, to, ...facts } = { to: undefined, ...fault };
  return { kind: "links", param, fault: { ...facts, at: pathText(at), to: to && pathText(to) } };
}

/** Whether only a container's count is at fault, and its items are not the wanted ones either, which says more. */
export function hasWrongItems(type: Type, wanted: Value, tagged: Value, dialect: Dialect): boolean {
  const fault = conform(type, tagged, dialect).mismatch?.fault;
  const items = fault?.kind === "size" ? conform(type, readable(type, tagged), dialect) : undefined;
  return items !== undefined && !items.mismatch && !sameValue(type, wanted, items.value);
}

/** What a program answered, with each table of objects read as far as it can be, so that it can be shown. */
export function readable(type: Type, tagged: Value): Value {
  if (!someType(type, (part) => layoutOf(part) !== undefined)) return tagged;
  if (hasTag(tagged, "$plain")) {
    const conformed = conform(type, tagged, "plain");
    return conformed.mismatch ? tagged : tag(type, conformed.value);
  }
  if (type.kind === "optional") return tagged === null ? null : readable(type.of, tagged);
  const layout = layoutOf(type);
  if (layout) {
    const { value = tagged, fault } = readStructure(tagged, layout);
    const isCut = hasTag(value, "$linked") && ["cycle", "freed", "invalid", "stray"].includes(fault?.kind ?? "");
    return isCut ? { ...value, isCut } : value;
  }
  const inner = (item: Value, index: number): Value => readable(itemType(type, index), item);
  if (Array.isArray(tagged)) return tagged.map(inner);
  if (hasTag(tagged, "$dict") && type.kind === "tuple") {
    const position = (key: Value): number => type.fields?.indexOf(String(key)) ?? -1;
    const field = ([key, item]: Entry): Entry => [key, position(key) < 0 ? item : inner(item, position(key))];
    return { ...tagged, $dict: tagged.$dict.map(field) };
  }
  return hasTag(tagged, "$tuple") ? { $tuple: tagged.$tuple.map(inner) } : tagged;
}

/** The drawing of a tagged linked list or tree, if it has any nodes. */
export function structureDrawing(name: string, value: Value, notation: Notation): Drawing[] {
  if (!hasTag(value, "$linked") || value.$linked.length === 0) return treeDrawing(name, value, notation);
  return [{ name, rows: 1, cols: 1, lines: [fittedLiteral(notation, value, LIST_ROOM)], isText: true }];
}

function treeDrawing(name: string, value: Value, notation: Notation): Drawing[] {
  if (!hasTag(value, "$tree") || !value.layout || value.$tree.length === 0) return [];
  const lines = treeLines(value, value.layout, (item) => fittedLiteral(notation, item, LABEL_ROOM));
  return [{ name, rows: lines.length, cols: 1, lines, isText: true }];
}

/** The trees that a call should have given or left, each beside what it did. Both outcomes are tagged and readable. */
export function outcomeDrawings(
  { params, returns }: Signature,
  expected: Outcome,
  actual: Outcome,
  notation: Notation,
) {
  const drawn = (name: string, type: Type, side: Drawing["side"], value: Value = null): Drawing[] =>
    treeDrawing(name, withCharacters(notation, type, value), notation).map((drawing) => ({ ...drawing, side }));
  const pair = (name: string, type: Type, wanted?: Value, given?: Value): Drawing[] => [
    ...drawn(name, type, "expected", wanted),
    ...drawn(name, type, "yours", given),
  ];
  return [
    ...pair("", returns, expected.returns, actual.returns),
    ...params.flatMap(({ name, type }) => pair(name, type, expected.after?.[name], actual.after?.[name])),
  ];
}

interface Pair {
  wanted?: TreeNode<Value> | null;
  given?: TreeNode<Value> | null;
  field?: string;
  from?: Pair;
}

/** The highest place at which two plain trees differ. A side is absent if that tree has no node there. */
export function treeDifference(
  { of, layout }: TreeType,
  expected: Tree,
  actual: Tree,
  write: (type: Type, item: Value) => string,
): Omit<ValueDifference, "of"> | undefined {
  const pairs: Pair[] = [{ wanted: rootOf(expected, layout), given: rootOf(actual, layout) }];
  for (const pair of pairs) {
    const { wanted, given } = pair;
    if (!wanted && !given) continue;
    if (!wanted || !given || !sameValue(of, wanted.item, given.item)) {
      const fields: string[] = wanted && given && !layout.isSpread ? [...layout.values] : [];
      for (let at: Pair | undefined = pair; at?.field; at = at.from) fields.push(at.field);
      const [right, wrong] = [wanted, given].map((node) => (node ? write(of, node.item) : undefined));
      return fields.length > 0
        ? { at: pathText(fields.reverse()), isInTree: true, expected: right, actual: wrong }
        : undefined;
    }
    for (let index = 0; index < Math.max(wanted.children.length, given.children.length); index++) {
      const field = layout.form === "binary" ? layout.links[index] : `${layout.links[0]}[${index}]`;
      pairs.push({ wanted: wanted.children[index], given: given.children[index], field, from: pair });
    }
  }
  return undefined;
}
