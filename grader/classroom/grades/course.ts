import * as z from "zod";
import { strict, text } from "../../problem/schema.ts";
import { validate } from "../../problem/validate.ts";
import type { YamlNode } from "../../problem/yaml/node.ts";
import { entriesOf, textOf } from "../../problem/yaml/node.ts";
import { child, listOf } from "../../problem/yaml-tree.ts";
import type { Marking } from "./grade.ts";
import { type LatePolicy, lateKeys, readLatePolicy } from "./late-policy.ts";
import { requireProblem } from "./names.ts";
import { faultAt, readSettings } from "./settings-file.ts";

export interface Course extends Marking {
  /** The ids of the problems to grade, in the order of the reports. */
  problems: string[];
  late?: LatePolicy;
}

export const format = z.literal(1, { error: "format 1 (a higher one needs a newer Juiz)" }).default(1);

const courseSchema = strict({
  format,
  title: text.optional(),
  problems: z
    .union([z.array(text), z.record(z.string(), z.number().min(0))], {
      error: "a list of ids, or a map from each id to its weight",
    })
    .optional(),
  scale: z.number().positive().max(1_000_000).default(100),
  decimals: z.int().min(0).max(4).default(2),
  ...lateKeys,
});

/** With no file, every problem weighs the same and grades are out of 100. */
export function loadCourse(path: string | undefined, problemIds: string[]): Course {
  if (path === undefined) return { scale: 100, decimals: 2, ...readProblems(undefined, problemIds) };
  return readSettings(path, (root) => {
    const { title, scale, decimals } = validate(courseSchema, root);
    const late = readLatePolicy(root, problemIds);
    return {
      ...(title !== undefined && { title: textOf(child(root, "title")) }),
      scale,
      decimals,
      ...readProblems(child(root, "problems"), problemIds),
      ...(late && { late }),
    };
  });
}

function readProblems(node: YamlNode | undefined, known: string[]): Pick<Course, "problems" | "weights"> {
  if (!node) return { problems: known, weights: Object.fromEntries(known.map((id) => [id, 1])) };
  const weights = new Map<string, number>();
  const given: [YamlNode, YamlNode?][] = node.kind === "list" ? listOf(node).map((id) => [id]) : entriesOf(node);
  for (const [name, weight] of given) {
    const id = requireProblem(textOf(name), known, name);
    if (weights.has(id)) throw faultAt(name, `the problem "${id}" is given twice. Remove one.`);
    weights.set(id, weight?.kind === "scalar" ? Number(weight.value) : 1);
  }
  if (![...weights.values()].some((weight) => weight > 0))
    throw faultAt(node, "problems: nothing would count. Give at least one problem a weight above 0.");
  return { problems: [...weights.keys()], weights: Object.fromEntries(weights) };
}
