import type { Place } from "../problem.ts";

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
  /** Whether it is neither quoted nor a block. */
  bare: boolean;
  /** What YAML itself takes the text for. */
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

export function entriesOf(node: YamlNode | undefined): MapNode["entries"] {
  return node?.kind === "map" ? node.entries : [];
}

export function textOf(node: YamlNode | undefined): string {
  return node?.kind === "scalar" ? node.text : "";
}
