// What the readers of problems and settings use: a file's YAML as a tree, and ways to look into it.
import { ProblemError } from "./problem.ts";
import { entriesOf, textOf, type YamlNode } from "./yaml/node.ts";

export { QUOTE_ADVICE } from "./yaml/errors.ts";
export * from "./yaml/node.ts";
export { parseYaml } from "./yaml/parse.ts";

export function listOf(node: YamlNode | undefined): YamlNode[] {
  return node?.kind === "list" ? node.items : [];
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
