import type * as z from "zod";
import { type Comparison, DEFAULT_COMPARISON } from "../values/output.ts";
import { readCaseFiles } from "./case-files.ts";
import type { ProblemFiles } from "./files.ts";
import { readPrinted } from "./lost-text.ts";
import { type Case, ProblemError, type Signature } from "./problem.ts";
import { programInput, programRun } from "./program.ts";
import type { programSchema } from "./program-schema.ts";
import { child, listOf, nearest, textOf, unexpected, type YamlNode } from "./yaml-tree.ts";

export type Heading = Omit<Case, "input" | "stated">;

const FOR_FUNCTIONS = ["call", "expect", "prints", "after", "raises", "steps"];
const RIGHT_KEYS =
  'Write a case of a whole program as { input: "1 2", output: "3" }, with any command line as args: [-n, 3].';

/** Comes before the schema, whose errors speak of functions. */
export function refuseFunctionKeys(entry: YamlNode): void {
  const stray = FOR_FUNCTIONS.find((key) => child(entry, key));
  if (stray) throw new ProblemError(nearest(entry, [stray]), `${stray}: this key is for functions. ${RIGHT_KEYS}`);
  readArgs(entry);
}

export function readComparison(data: z.output<typeof programSchema> | null | undefined): Comparison {
  if (!data) return DEFAULT_COMPARISON;
  const { compare, ignore, tolerance, presentation } = data;
  const both = typeof tolerance === "number" ? { absolute: tolerance, relative: tolerance } : tolerance;
  return { compare, ignore, presentation, tolerance: both && { absolute: 0, relative: 0, ...both } };
}

/** The cases written in cases.yaml, then those in files. An entry with a file's name describes that case. */
export function readProgramCases(entries: [YamlNode, Heading][], signature: Signature, files: ProblemFiles): Case[] {
  const filed = new Map(readCaseFiles(files, signature).map((one) => [one.name, one]));
  const inline: Case[] = [];
  for (const [node, heading] of entries) {
    const name = heading.name.normalize();
    const one = filed.get(name);
    if (one) filed.set(name, described(one, node, heading));
    else if (filed.size === 0 || child(node, "input") || child(node, "output"))
      inline.push({ ...heading, ...readRun(node, signature) });
    else throw new ProblemError(node, `there is no file cases/${name}.in. Mend the name, or give this case an input.`);
  }
  return [...inline, ...filed.values()];
}

function readRun(node: YamlNode, signature: Signature): Pick<Case, "input" | "stated"> {
  const [input, output] = [child(node, "input"), child(node, "output")];
  return {
    input: programInput(signature, input ? readLines(input, "input") : "", readArgs(node)),
    stated: output ? { prints: readLines(output, "output") } : {},
  };
}

/** Text without quotes stands for a whole line. */
function readLines(node: YamlNode, key: string): string {
  const text = readPrinted(node, key);
  return node.kind === "scalar" && node.bare && text !== "" ? `${text}\n` : text;
}

function readArgs(node: YamlNode): string[] {
  const given = child(node, "args");
  const args = listOf(given).map(textOf);
  if (given && (given.kind !== "list" || args.some((word) => word.includes("\0"))))
    throw unexpected(given, "a list of command-line arguments", RIGHT_KEYS);
  return args;
}

function described(one: Case, node: YamlNode, heading: Heading): Case {
  const { text, args } = programRun(one.input);
  const repeated = ["input", "output", ...(args.length > 0 ? ["args"] : [])].find((key) => child(node, key));
  if (repeated)
    throw new ProblemError(
      node,
      `${repeated}: the case "${one.name}" is in cases/ too. Remove this key, or rename one.`,
    );
  const input = programInput(one.input.signature, text, child(node, "args") ? readArgs(node) : args);
  return { ...one, ...heading, input };
}
