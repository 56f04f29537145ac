// Reads how one value of `program.input` is written.

import { isExact, type Piece, type Rows, type Series, type Single } from "../../../problem/input-format.ts";
import { ProblemError } from "../../../problem/problem.ts";
import { readType } from "../../../problem/read-type.ts";
import { child, entriesOf, isTrue, listOf, textOf, unexpected, type YamlNode } from "../../../problem/yaml-tree.ts";
import { itemNames } from "../../../values/links.ts";
import type { GridType, ListType, Parameter, ScalarType, Type } from "../../../values/type.ts";

/** Where a value stands in its line. */
interface Position {
  isFirst: boolean;
  isLast: boolean;
}

const ALONE: Position = { isFirst: true, isLast: true };
const AMONG_OTHERS: Position = { isFirst: false, isLast: false };

export function takesLines(node: YamlNode): boolean {
  const kind = textOf(child(node, "type"));
  const perLine = child(node, "perLine");
  if (kind !== "list") return kind === "grid";
  return perLine ? isTrue(perLine) : ["tuple", "record", "list"].includes(textOf(child(child(node, "of"), "type")));
}

export function readRows(name: string, node: YamlNode, earlier: Parameter[]): Rows {
  const type = readType(node, earlier) as ListType | GridType;
  if (type.kind === "grid") return { kind: "rows", name, type, row: gridRow(type, node) };
  const separator = child(node, "separator");
  if (separator) throw new ProblemError(separator, "separator: each item has a line of its own. Move this under `of`.");
  return { kind: "rows", name, type, row: pieceOf(type.of, child(node, "of"), ALONE), until: readUntil(node) };
}

export function readPiece(node: YamlNode, earlier: Parameter[], position: Position): Piece {
  return pieceOf(readType(node, earlier), node, position);
}

/** A bare `until:` is refused, since an empty line must be asked for on purpose. */
export function readUntil(node: YamlNode | undefined): string | undefined {
  const until = child(node, "until");
  if (until && /[\r\n]/.test(textOf(until))) throw unexpected(until, "one line");
  return until && textOf(until).trim();
}

function gridRow(type: GridType, node: YamlNode): Piece {
  if (type.text) return { kind: "single", type: { kind: "str" }, spacing: "any" };
  if (type.of.kind === "bool") throw unexpected(node, "numbers or texts as cells", "Put the cells in quotes.");
  const item = pieceOf(type.of, child(node, "of") ?? node, AMONG_OTHERS);
  return { kind: "series", type: { kind: "list", of: type.of, length: type.cols }, item, separator: separatorOf(node) };
}

function pieceOf(type: Type, node: YamlNode | undefined, position: Position): Piece {
  const at = node as YamlNode;
  if (type.kind === "grid" || isTrue(child(node, "perLine")))
    throw new ProblemError(at, "input: this takes several lines, inside a line. Use `repeat` with `lines` instead.");
  if (type.kind === "list") return series(type, at, position);
  if (type.kind !== "tuple") return single(type as ScalarType, at, position);
  const declared = child(node, type.fields ? "fields" : "items");
  const nodes = itemNames(type) ? entriesOf(declared).map(([, item]) => item) : listOf(declared);
  const pieces = type.items.map((item, index) =>
    pieceOf(item, nodes[index], { isFirst: false, isLast: position.isLast && index === nodes.length - 1 }),
  );
  return { kind: "group", type, pieces, separator: separatorOf(at) };
}

function series(type: ListType, node: YamlNode, { isLast }: Position): Series {
  const until = readUntil(node);
  if (until === "")
    throw new ProblemError(node, "until: an empty line cannot end a list within a line. Add `perLine: true`.");
  if (!isLast && until === undefined && !isExact(type.length))
    throw new ProblemError(
      node,
      "input: nothing says where this list ends, and its line goes on. Give it one length, such as n, or an `until`.",
    );
  const item = pieceOf(type.of, child(node, "of"), AMONG_OTHERS);
  return { kind: "series", type, item, separator: separatorOf(node), until };
}

function single(type: ScalarType, node: YamlNode, { isFirst, isLast }: Position): Single {
  const count = (key: string): number | undefined => (child(node, key) ? Number(textOf(child(node, key))) : undefined);
  if (type.kind !== "str") return { kind: "single", type, decimals: count("decimals"), digits: count("digits") };
  const spacing = textOf(child(node, "spacing")) as Single["spacing"] | "";
  const listed = type.oneOf ?? type.chars ?? [];
  if (listed.some((one) => /[\r\n]/.test(String(one))))
    throw new ProblemError(node, "input: a text cannot hold a line end. Use a list of texts, with `perLine: true`.");
  const hasSpaces = Boolean(spacing) || listed.some((one) => /\s/.test(String(one)));
  if (hasSpaces && !isLast)
    throw new ProblemError(node, "input: a text with spaces must end its line. Remove the space, or move this value.");
  if (!hasSpaces && (!isFirst || !isLast || type.isChar)) return { kind: "single", type };
  return { kind: "single", type, spacing: spacing || (type.isChar ? "any" : "single") };
}

function separatorOf(node: YamlNode): string {
  const separator = child(node, "separator");
  if (separator && /[\r\n]/.test(textOf(separator)))
    throw new ProblemError(separator, "separator: it cannot be a line end. Write `perLine: true`.");
  return separator ? textOf(separator) : " ";
}
