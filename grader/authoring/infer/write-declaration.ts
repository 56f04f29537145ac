// Puts an inferred declaration, and `use: explain`, in the text of a problem.yaml.

import { isAlias, isMap, isScalar, type Pair, type ParsedNode, parseDocument, type YAMLMap } from "yaml";
import { escaped, type Insertion, indentAt, spliced } from "../edit/splice.ts";
import type { DeclaredEntry } from "./declaration.ts";

type ParsedMap = YAMLMap.Parsed<ParsedNode, ParsedNode | null>;

/** A key with its value, in each of YAML's two styles. */
interface Addition {
  block: string[];
  flow: string;
}

const NOTE = "# Guessed from the cases by juiz infer.";
/** The keys whose texts are names or ranges, which need no quotes. */
const BARE_KEYS = ["type", "range", "length", "rows", "cols", "repeat", "spacing"];

export function withDeclaration(bytes: Buffer, entries: DeclaredEntry[]): Buffer {
  const input = {
    block: [NOTE, "input:", ...indented(declarationLines(entries))],
    flow: `input: ${flowText(entries)}`,
  };
  const use = { block: ["use: explain"], flow: "use: explain" };
  return spliced(bytes, (text) => {
    const root = parseDocument(text).contents as ParsedMap;
    // A key that comes from a merge or an alias has no text of its own to add to.
    if (!root.has("program") || [root.get("program", true), root.get("stress", true)].some(isAlias)) return [];
    return [addUnder(text, root, "stress", use), addUnder(text, root, "program", input)].sort(([a], [b]) => a - b);
  });
}

/** The entries as a block list, a line of the input to a line. */
export function declarationLines(entries: DeclaredEntry[]): string[] {
  return entries.flatMap((entry) => {
    const fields = Object.entries(entry).filter(([, value]) => value !== undefined);
    const lines = fields.flatMap(([key, value]) =>
      Array.isArray(value) ? [`${key}:`, ...indented(declarationLines(value))] : [`${key}: ${flowText(value, key)}`],
    );
    return lines.map((line, index) => `${index === 0 ? "-" : " "} ${line}`);
  });
}

function flowText(value: unknown, key = ""): string {
  if (Array.isArray(value)) return `[${value.map((item) => flowText(item)).join(", ")}]`;
  if (typeof value === "string")
    return BARE_KEYS.includes(key) ? value : escaped(JSON.stringify(value), /[\p{C}\u2028\u2029]/gu);
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return `{ ${fields.map(([name, inner]) => `${name}: ${flowText(inner, name)}`).join(", ")} }`;
}

/** Adds to the map under one of the root's keys. That key may be absent, or hold nothing, `true` or an empty map. */
function addUnder(text: string, root: ParsedMap, key: string, addition: Addition): Insertion {
  const pairOf = (name: string) => root.items.find((pair) => isScalar(pair.key) && pair.key.value === name);
  const pair = pairOf(key);
  if (!pair) {
    const at = (pairOf("program") as Pair<ParsedNode>).key.range[0];
    return [at, `${key}: { ${addition.flow} }${root.flow ? ", " : `\n${indentAt(text, at)}`}`];
  }
  const { value } = pair;
  if (isMap(value) && value.items.length > 0) {
    const [at] = (value as ParsedMap).items[0]?.key.range ?? value.range;
    return [
      at,
      value.flow ? `${addition.flow}, ` : addition.block.map((line) => `${line}\n${indentAt(text, at)}`).join(""),
    ];
  }
  const start = text.indexOf(":", pair.key.range[1]) + 1;
  const replaced = value && value.range[1] > value.range[0] ? value.range[1] - start : 0;
  const lines = indented(addition.block).map((line) => `\n${indentAt(text, pair.key.range[0])}${line}`);
  return [start, root.flow ? ` { ${addition.flow} }` : lines.join(""), replaced];
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
