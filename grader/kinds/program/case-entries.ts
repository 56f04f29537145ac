// The parts of cases.yaml that every kind with a main has.

import { readPrinted } from "../../problem/lost-text.ts";
import { type Case, ProblemError } from "../../problem/problem.ts";
import type { InteractiveInput, ProgramInput } from "../../problem/task.ts";
import { textOf, type YamlNode } from "../../problem/yaml/node.ts";
import { child, listOf, unexpected } from "../../problem/yaml-tree.ts";
import { ANY } from "../../values/type.ts";
import type { CaseEntry, CaseField } from "../kind.ts";

type MainInput = ProgramInput | InteractiveInput;

export type RunOf<Of extends MainInput> = Pick<Case<Of>, "input" | "stated">;

export const RIGHT_KEYS =
  'Write a case of a whole program as { input: "1 2", output: "3" }, with any command line as args: [-n, 3].';

/**
 * The cases written in cases.yaml, then those in files. An entry with a file's name describes that case. `runKeys` are
 * those that say what the files would.
 */
export function joinCases<Of extends MainInput>(
  inFiles: Case<Of>[],
  entries: CaseEntry[],
  runKeys: string[],
  readRun: (node: YamlNode) => RunOf<Of>,
): Case<Of>[] {
  const filed = new Map(inFiles.map((one) => [one.name, one]));
  const inline: Case<Of>[] = [];
  for (const entry of entries) {
    const { node, heading } = entry;
    const name = heading.name.normalize();
    const one = filed.get(name);
    if (one) filed.set(name, described(one, entry, runKeys));
    else if (filed.size === 0 || runKeys.some((key) => child(node, key))) inline.push({ ...heading, ...readRun(node) });
    else throw new ProblemError(node, `there is no file cases/${name}.in. Mend the name, or give this case an input.`);
  }
  return [...inline, ...filed.values()];
}

function described<Of extends MainInput>(one: Case<Of>, { node, heading }: CaseEntry, runKeys: string[]): Case<Of> {
  const { args } = one.input;
  const repeated = [...runKeys, ...(args.length > 0 ? ["args"] : [])].find((key) => child(node, key));
  if (repeated)
    throw new ProblemError(
      node,
      `${repeated}: the case "${one.name}" is in cases/ too. Remove this key, or rename one.`,
    );
  const input = { ...one.input, args: child(node, "args") ? readArgs(node) : args };
  return { ...one, ...heading, input };
}

/** Text without quotes stands for a whole line. */
export function readLines(node: YamlNode, key: string): string {
  const read = readPrinted(node, key);
  return node.kind === "scalar" && node.bare && read !== "" ? `${read}\n` : read;
}

export function readArgs(node: YamlNode): string[] {
  const given = child(node, "args");
  const args = listOf(given).map(textOf);
  if (given && (given.kind !== "list" || args.some((word) => word.includes("\0"))))
    throw unexpected(given, "a list of command-line arguments", RIGHT_KEYS);
  return args;
}

export function commandLineFields({ args }: MainInput): CaseField[] {
  return args.length > 0 ? [["args", { type: ANY, value: args }]] : [];
}
