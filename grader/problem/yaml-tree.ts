import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, type YAMLError } from "yaml";
import { type Place, ProblemError } from "./problem.ts";

/** YAML with each scalar's text as it was typed, so that its declared type can decide what it means. */
export type YamlNode = ScalarNode | ListNode | MapNode;

/** Where a node stands in its file's text, for finding the comments around it. */
export interface Typed extends Place {
  source: string;
  start: number;
  end: number;
}

export interface ScalarNode extends Typed {
  kind: "scalar";
  text: string;
  /** Neither quoted nor a block. */
  bare: boolean;
  /** YAML's own reading. */
  value: unknown;
}

export interface ListNode extends Typed {
  kind: "list";
  items: YamlNode[];
}

export interface MapNode extends Typed {
  kind: "map";
  entries: [key: YamlNode, value: YamlNode][];
}

export const QUOTE_ADVICE = 'Put text that starts with a symbol such as # or @ in quotes, like "#.#" or "@.@".';
const NO_BREAK_ADVICE = "This line has a no-break space, as text copied from a web page may. Type a plain space.";
const MAX_NODES = 5_000_000;
const MAX_NESTING = 200;

export function parseYaml(file: string, source: string): YamlNode {
  const lines = new LineCounter();
  // YAML's own test for repeated keys would take 007 and 7 for one key; `convert` compares their text.
  const document = parseDocument(source, { lineCounter: lines, prettyErrors: false, uniqueKeys: false });
  const fault = document.errors[0] ?? document.warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
  if (fault) throw syntaxError(file, source, lines, fault);
  return new Converter(file, source, lines, document).convert(document.contents, 0, 0);
}

function syntaxError(file: string, source: string, lines: LineCounter, error: YAMLError): ProblemError {
  const { line } = lines.linePos(error.pos[0]);
  const nearby = source.split("\n").slice(Math.max(line - 2, 0), line);
  const cause = error.code === "MULTIPLE_DOCS" ? "a second document starts here; remove the ---" : error.message;
  return new ProblemError({ file, line }, `not valid YAML: ${cause}. ${advice(error, nearby.join("\n"))}`.trim());
}

function advice({ code }: YAMLError, nearby: string): string {
  if (code === "TAB_AS_INDENT" || /^ *\t/m.test(nearby)) return "Indent with spaces, not tabs.";
  if (/^```/m.test(nearby)) return "Remove the lines of ``` around the text.";
  if (nearby.includes("\u00a0")) return NO_BREAK_ADVICE;
  if (/(^|[-:] |[[,])\s*[#@*&!%`]/m.test(nearby)) return QUOTE_ADVICE;
  if (code === "BLOCK_AS_IMPLICIT_KEY") return "Put text that holds a colon in quotes, and check the indentation.";
  return "Check the indentation, quotes and brackets here.";
}

class Converter {
  private count = 0;
  /** Resolving an alias walks the whole document. */
  private readonly targets = new Map<unknown, unknown>();

  constructor(
    private readonly file: string,
    private readonly source: string,
    private readonly lines: LineCounter,
    private readonly document: Document,
  ) {}

  convert(node: unknown, parentStart: number, depth: number): YamlNode {
    const [start = parentStart, end = start] = (node as { range?: number[] } | null)?.range ?? [];
    const place = { file: this.file, line: this.lines.linePos(start).line, source: this.source, start, end };
    if (++this.count > MAX_NODES || depth > MAX_NESTING) {
      throw new ProblemError(place, "too many values, or nested too deeply. Does an alias refer to itself?");
    }
    const inner = (child: unknown): YamlNode => this.convert(child, start, depth + 1);
    if (isAlias(node)) {
      const target = this.targets.get(node) ?? node.resolve(this.document);
      this.targets.set(node, target);
      if (!target) throw new ProblemError(place, `*${node.source} names no anchor. ${QUOTE_ADVICE}`);
      return inner(target);
    }
    if (isSeq(node)) return { kind: "list", ...place, items: node.items.map(inner) };
    if (isMap(node))
      return { kind: "map", ...place, entries: merged(node.items.map((p) => [inner(p.key), inner(p.value)])) };
    if (!isScalar(node)) return { kind: "scalar", ...place, text: "", bare: true, value: null };
    // After a key or a dash, or as indentation, a no-break space turns structure into text.
    if (node.type === "PLAIN" && /^([\p{L}\d_]+:|-)?\u00a0/u.test(node.source ?? ""))
      throw new ProblemError(place, NO_BREAK_ADVICE);
    return { kind: "scalar", ...place, text: node.source ?? "", bare: node.type === "PLAIN", value: node.value };
  }
}

/** Refuses repeated keys, and spreads `<<: *anchor`. */
function merged(entries: MapNode["entries"]): MapNode["entries"] {
  const isMerge = ([key, value]: [YamlNode, YamlNode]): boolean => textOf(key) === "<<" && value.kind === "map";
  const own = entries.filter((entry) => !isMerge(entry));
  const seen = new Set<string>();
  for (const [key] of own) {
    if (key.kind !== "scalar") continue;
    if (seen.has(key.text)) throw new ProblemError(key, `the key "${key.text}" is given twice. Remove one.`);
    seen.add(key.text);
  }
  const inherited = entries.filter(isMerge).flatMap(([, value]) => entriesOf(value));
  return [...inherited.filter(([key]) => !seen.has(textOf(key))), ...own];
}

export function entriesOf(node: YamlNode | undefined): MapNode["entries"] {
  return node?.kind === "map" ? node.entries : [];
}

export function listOf(node: YamlNode | undefined): YamlNode[] {
  return node?.kind === "list" ? node.items : [];
}

export function textOf(node: YamlNode | undefined): string {
  return node?.kind === "scalar" ? node.text : "";
}

export function isTrue(node: YamlNode | undefined): boolean {
  return node?.kind === "scalar" && node.value === true;
}

export function child(node: YamlNode | undefined, key: string | number): YamlNode | undefined {
  if (node?.kind === "list") return node.items[Number(key)];
  return entriesOf(node).find(([name]) => textOf(name) === String(key))?.[1];
}

/** The node at the end of a path, or the last one on it that exists. */
export function nearest(node: YamlNode, path: readonly PropertyKey[]): YamlNode {
  const next = path.length > 0 ? child(node, String(path[0])) : undefined;
  return next ? nearest(next, path.slice(1)) : node;
}

export function toPlain(node: YamlNode): unknown {
  if (node.kind === "scalar") return node.value;
  if (node.kind === "list") return node.items.map(toPlain);
  return Object.fromEntries(node.entries.map(([key, value]) => [textOf(key), toPlain(value)]));
}

/** The error for a node that is not what it should be. */
export function unexpected(node: YamlNode, expected: string, fix = ""): ProblemError {
  return new ProblemError(node, `expected ${expected}, found ${describeNode(node)}. ${fix}`.trim());
}

export function describeNode(node: YamlNode): string {
  if (node.kind !== "scalar") return `a ${node.kind}`;
  if (node.bare && node.text === "") return "nothing";
  const text = node.text.length > 60 ? `${node.text.slice(0, 60)}…` : node.text;
  return node.bare ? text : `the text ${JSON.stringify(text)}`;
}
