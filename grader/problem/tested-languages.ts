import { ProblemError } from "./problem.ts";
import { textOf, type YamlNode } from "./yaml/node.ts";
import { child, listOf } from "./yaml-tree.ts";

/** Throws if `languages` in problem.yaml names any but these. `lack` says what that one lacks, and starts the fix. */
export function refuseUntested(root: YamlNode, tested: string[], lack: string): void {
  const named = listOf(child(root, "languages")).find((node) => !tested.includes(textOf(node).toLowerCase()));
  if (named) throw new ProblemError(named, `languages: ${textOf(named)} is named, but ${lack}, or remove it here.`);
}
