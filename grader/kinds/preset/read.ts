import * as z from "zod";
import type { ProblemFiles } from "../../problem/files.ts";
import { type Case, ProblemError } from "../../problem/problem.ts";
import { readType } from "../../problem/read-type.ts";
import type { PresetInput, PresetTask } from "../../problem/task.ts";
import { validate } from "../../problem/validate.ts";
import { entriesOf, textOf, type YamlNode } from "../../problem/yaml/node.ts";
import { child, unexpected } from "../../problem/yaml-tree.ts";
import { layoutOf, type Parameter, someType, type Type } from "../../values/type.ts";
import { readArguments } from "../function/read-call.ts";
import { argumentsField, textField } from "../function/write-call.ts";
import type { CaseEntry, Reading } from "../kind.ts";
import { readLines } from "../program/case-entries.ts";
import { programReading, readComparison } from "../program/read.ts";
import { programSchema } from "../program/schema.ts";

const PROGRAM_KEYS = ["variables", "compare", "ignore", "tolerance", "presentation"];
const RIGHT_KEYS = "Write a case as { variables: { x: 1 }, output: 2 }.";

export const presetReading: Reading<PresetTask, PresetInput> = {
  // `variables` stands under `program`, whose keys the whole program's kind lists.
  problemKeys: {},
  caseKeys: {
    variables: z.record(z.string(), z.unknown()).optional().describe("With program.variables: their values"),
    output: programReading.caseKeys.output as object,
  },
  tasks: readTask,
  checkEntry(entry) {
    const stray = ["args", "input"].find((key) => child(entry, key));
    if (stray) throw new ProblemError(entry, `${stray}: this program is given only its variables. ${RIGHT_KEYS}`);
  },
  cases: (task, entries, files) => entries.map((entry) => readCase(task, entry, files)),
  lackOfAnswer: (_, { prints }) => (prints === undefined ? "has no output, and there is no reference" : undefined),
  declaredTypes: ({ variables }) => variables.map(({ name, type }) => ({ type, path: ["program", "variables", name] })),
  write: ({ input: { task, values }, expected: { prints } }) => [
    ["variables", argumentsField(task.variables, values)[1]],
    ...(prints === undefined ? [] : [textField("output", prints)]),
  ],
};

function readTask(root: YamlNode): PresetTask[] {
  const program = child(root, "program");
  const declared = child(program, "variables");
  if (!program || !declared) return [];
  const [other] = entriesOf(program).find(([key]) => !PROGRAM_KEYS.includes(textOf(key))) ?? [];
  if (other)
    throw new ProblemError(other, `${textOf(other)}: this key does not go with variables. Remove one of them.`);
  if (child(root, "functions") ?? child(root, "classes"))
    throw new ProblemError(declared, "variables: these cannot stand beside functions or classes. Make two problems.");
  const variables: Parameter[] = [];
  for (const [key, node] of entriesOf(declared))
    variables.push({ name: textOf(key), type: plainType(node, variables) });
  if (variables.length === 0) throw unexpected(declared, "at least one variable", "Add one, such as x: int.");
  return [{ kind: "preset", name: "program", variables, comparison: readComparison(validate(programSchema, program)) }];
}

/** Refuses a type whose values cannot be written without a class or a function, since the program has none yet. */
function plainType(node: YamlNode, earlier: Parameter[]): Type {
  const type = readType(node, earlier);
  const needsCode = (part: Type): boolean =>
    part.kind === "function" || layoutOf(part) !== undefined || (part.kind === "tuple" && Boolean(part.className));
  if (!someType(type, needsCode)) return type;
  throw new ProblemError(node, "variables: expected numbers, texts or collections of them. Change this type.");
}

function readCase(task: PresetTask, { node, heading }: CaseEntry, files: ProblemFiles): Case<PresetInput> {
  const output = child(node, "output");
  return {
    ...heading,
    input: { task, values: readArguments(node, task.variables, files, {}, { key: "variables", noun: "variable" }) },
    stated: output ? { prints: readLines(output, "output") } : {},
  };
}
