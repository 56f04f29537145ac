// Reads the lines of `program.input`.

import { type Entry, isExact, type Line, rowCount } from "../../../problem/input-format.ts";
import { ProblemError } from "../../../problem/problem.ts";
import { readSize } from "../../../problem/read-type.ts";
import { validate } from "../../../problem/validate.ts";
import { child, entriesOf, listOf, textOf, unexpected, type YamlNode } from "../../../problem/yaml-tree.ts";
import type { Parameter } from "../../../values/type.ts";
import { namedIn } from "./parts.ts";
import { readPiece, readRows, readUntil, takesLines } from "./read-piece.ts";
import { blockSchema, choiceSchema, lineSchema } from "./schema.ts";

const EXAMPLE = "Write each line after a dash, as in: - { n: int, k: int }.";

/** Bounds may name the `outer` values. `mayEndInput` says that nothing follows these lines, nor are they repeated. */
export function readEntries(nodes: YamlNode[], outer: Parameter[] = [], mayEndInput = true): Entry[] {
  const earlier = [...outer];
  return nodes.map((node, index) => {
    const isLast = mayEndInput && index === nodes.length - 1;
    const entry = readEntry(node, earlier, isLast);
    if (!isLast && runsToEnd(entry))
      throw new ProblemError(
        node,
        "input: nothing says where these lines end, and others follow. Give them one count, such as n, or an `until`.",
      );
    earlier.push(...namedIn(entry));
    return entry;
  });
}

/** The entries under `input` or `lines`. */
export function listOfLines(node: YamlNode): YamlNode[] {
  if (listOf(node).length === 0) throw unexpected(node, "a list of the input's lines", EXAMPLE);
  return listOf(node);
}

/** A type is never a list, so a value may still be called `lines` or `either`. */
function readEntry(node: YamlNode, earlier: Parameter[], isLast: boolean): Entry {
  if (entriesOf(node).length === 0) throw unexpected(node, "a line: names with their types", EXAMPLE);
  const repeat = child(node, "repeat");
  if (
    child(node, "lines")?.kind === "list" ||
    (repeat?.kind === "scalar" && !lineSchema.safeParse({ repeat: repeat.value }).success)
  ) {
    validate(blockSchema, node);
    const entries = readEntries(listOf(child(node, "lines")), earlier, false);
    return { kind: "block", times: readSize(repeat, earlier), until: readUntil(node), entries };
  }
  if (child(node, "either")?.kind === "list") {
    validate(choiceSchema, node);
    const options = listOf(child(node, "either")).map((one) => (one.kind === "list" ? listOfLines(one) : [one]));
    return { kind: "choice", options: options.map((lines) => readEntries(lines, earlier, isLast)) };
  }
  validate(lineSchema, node);
  return readValues(entriesOf(node), earlier);
}

function readValues(declared: [YamlNode, YamlNode][], outer: Parameter[]): Entry {
  const earlier = [...outer];
  const fields: Line["fields"] = [];
  for (const [index, [key, node]] of declared.entries()) {
    const name = textOf(key);
    if (earlier.some((one) => one.name === name))
      throw new ProblemError(key, `input: the name ${name} is used above. Give this value another.`);
    if (takesLines(node)) {
      if (declared.length === 1) return readRows(name, node, earlier);
      throw new ProblemError(key, `${name}: this takes a line for each item. Put it after a dash of its own.`);
    }
    const piece = readPiece(node, earlier, { isFirst: index === 0, isLast: index === declared.length - 1 });
    fields.push({ name, piece });
    earlier.push({ name, type: piece.type });
  }
  return { kind: "line", fields };
}

function runsToEnd(entry: Entry): boolean {
  if (entry.kind === "line" || entry.kind === "choice") return false;
  return entry.until === undefined && !isExact(entry.kind === "rows" ? rowCount(entry) : entry.times);
}
