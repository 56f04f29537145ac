import type { Translated } from "../messages/lang.ts";
import type { YamlNode } from "./yaml/node.ts";
import { textOf } from "./yaml/node.ts";
import { child, unexpected } from "./yaml-tree.ts";

const MILLISECONDS = { ms: 1, s: 1000 };
const BYTES = { b: 1, kb: 2 ** 10, mb: 2 ** 20, gb: 2 ** 30, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30 };

/** Text in either language or both. Text under no language is taken as English. */
export function readTranslated(node: YamlNode): Translated {
  if (node.kind === "scalar") return { en: node.text };
  const en = child(node, "en");
  const pt = child(node, "pt");
  return { ...(en && { en: textOf(en) }), ...(pt && { pt: textOf(pt) }) };
}

export function readDuration(text: string, node: YamlNode): number {
  return readAmount(text, MILLISECONDS, 600_000, node, "a time such as 2s or 500ms, up to 600s");
}

export function readBytes(text: string, node: YamlNode, mostMegabytes: number): number {
  return readAmount(text, BYTES, mostMegabytes * 2 ** 20, node, `a size such as 64KB or 8MB, up to ${mostMegabytes}MB`);
}

function readAmount(
  text: string,
  units: Record<string, number>,
  most: number,
  node: YamlNode,
  expected: string,
): number {
  const [, digits, unit = ""] = /^(\d+(?:\.\d+)?)\s*([a-z]+)$/.exec(text.toLowerCase()) ?? [];
  const amount = Math.round(Number(digits) * (units[unit] ?? Number.NaN));
  if (amount > 0 && amount <= most) return amount;
  throw unexpected(node, expected);
}

/** Whether a problem.yaml has `stress: { use: explain }`. */
export function onlyExplains(root: YamlNode): boolean {
  return textOf(child(child(root, "stress"), "use")) === "explain";
}
