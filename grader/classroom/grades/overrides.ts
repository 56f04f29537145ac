import * as z from "zod";
import type { Place } from "../../problem/problem.ts";
import { strict, text } from "../../problem/schema.ts";
import { validate } from "../../problem/validate.ts";
import type { YamlNode } from "../../problem/yaml/node.ts";
import { textOf } from "../../problem/yaml/node.ts";
import { child, listOf, unexpected } from "../../problem/yaml-tree.ts";
import { format } from "./course.ts";
import type { Override } from "./mark.ts";
import { faultAt, placeOf, readSettings } from "./settings-file.ts";

/** An entry of the overrides file. Its score is out of 100 for a problem, and on the course's scale for a grade. */
export interface OverrideEntry extends Override {
  student: string;
  /** Absent when the whole grade is replaced. */
  problem?: string;
  /** The start of the `sourceHash` of the file that the instructor read. */
  source?: string;
  at: Place;
}

export type Overrides = OverrideEntry[];

const entrySchema = strict({
  student: text,
  problem: text.optional(),
  score: z.number().min(0).max(100).optional(),
  grade: z.number().min(0).optional(),
  reason: text,
  note: text.optional(),
  // A hash such as 12e45678 is an infinite number to YAML; its typed text is checked below.
  source: z.unknown().optional(),
});

const fileSchema = strict({ format, overrides: z.array(entrySchema).nullish() });

export function loadOverrides(path: string | undefined): Overrides {
  if (path === undefined) return [];
  return readSettings(path, (root) => {
    if (root.kind === "scalar") throw unexpected(root, 'YAML with a list under "overrides:"');
    const isBareList = root.kind === "list";
    const entries = isBareList ? validate(z.array(entrySchema), root) : (validate(fileSchema, root).overrides ?? []);
    const nodes = listOf(isBareList ? root : child(root, "overrides"));
    return entries.map((entry, index) => readOverride(entry, nodes[index] as YamlNode));
  });
}

function readOverride({ problem, score, grade, note }: z.output<typeof entrySchema>, node: YamlNode): OverrideEntry {
  const typed = (key: string): string => textOf(child(node, key)).trim();
  const [value, other] = problem === undefined ? [grade, score] : [score, grade];
  if (value === undefined || other !== undefined)
    throw faultAt(node, 'give either "problem" with its "score" out of 100, or "grade" alone.');
  if (typed("reason") === "") throw faultAt(node, "reason: this is empty. Say why the mark changes.");
  const source = child(node, "source");
  if (source && problem === undefined) throw faultAt(source, 'source: this needs a "problem". Remove it.');
  if (source && !/^[\da-f]{6,}$/i.test(typed("source")))
    throw unexpected(source, "the first 6 or more characters of a sourceHash in results.json");
  return {
    student: typed("student"),
    ...(problem !== undefined && { problem: typed("problem") }),
    score: value,
    reason: typed("reason"),
    ...(note !== undefined && { note: typed("note") }),
    ...(source && { source: typed("source").toLowerCase() }),
    at: placeOf(node),
  };
}
