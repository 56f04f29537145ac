import type * as z from "zod";
import type { ProblemFiles } from "../../problem/files.ts";
import { type Case, ProblemError } from "../../problem/problem.ts";
import { onlyExplains } from "../../problem/read-settings.ts";
import { text } from "../../problem/schema.ts";
import type { ProgramInput, ProgramTask } from "../../problem/task.ts";
import { validate } from "../../problem/validate.ts";
import type { YamlNode } from "../../problem/yaml/node.ts";
import { child, nearest } from "../../problem/yaml-tree.ts";
import { encodeBytes } from "../../support/bytes.ts";
import { typedIn } from "../../values/dialogue.ts";
import { type Comparison, DEFAULT_COMPARISON } from "../../values/output.ts";
import { textField } from "../function/write-call.ts";
import type { CaseEntry, Reading } from "../kind.ts";
import { commandLineFields, joinCases, RIGHT_KEYS, type RunOf, readArgs, readLines } from "./case-entries.ts";
import { caseFiles } from "./case-files.ts";
import { dialogueText, parseDialogue } from "./dialogue-text.ts";
import { InputFault, parseInput } from "./input/parse.ts";
import { listOfLines, readEntries } from "./input/read.ts";
import { outcomeOfDialogue } from "./judged-output.ts";
import { programSchema } from "./schema.ts";

export const programReading: Reading<ProgramTask, ProgramInput> = {
  problemKeys: { program: programSchema.nullish().describe("A whole program, from standard input to standard output") },
  caseKeys: {
    input: text.optional().describe("For a whole program: its standard input, or else what its interactor reads"),
    output: text.optional().describe("For a whole program: what it prints; left out, the reference's"),
    dialogue: text
      .optional()
      .describe("With program.prompts, in place of input and output: the screen, with what is typed as <<this>>"),
  },
  tasks: readProgram,
  takesUnnamed: true,
  checkEntry: refuseFunctionKeys,
  cases: readProgramCases,
  lackOfAnswer: (_, { prints }) => (prints === undefined ? "has no output, and there is no reference" : undefined),
  wantsReference: ({ input, stated }) => input.task.prompts !== undefined && !stated.dialogue,
  declaredTypes: () => [],
  write: ({ input, expected: { prints } }) => [
    ...commandLineFields(input),
    textField("input", input.text),
    ...(prints === undefined ? [] : [textField("output", prints)]),
  ],
  writeFiles({ input, expected }, name) {
    const dialogue = expected.dialogue && dialogueText(expected.dialogue, input.text);
    if (dialogue) return { files: {}, fields: [...commandLineFields(input), textField("dialogue", dialogue)] };
    return {
      files: {
        [`cases/${name}.in`]: encodeBytes(input.text),
        [`cases/${name}.out`]: encodeBytes(expected.prints ?? ""),
      },
      fields: commandLineFields(input),
    };
  },
};

export function programTask(comparison: Comparison = DEFAULT_COMPARISON): ProgramTask {
  return { kind: "program", name: "program", comparison };
}

function readProgram(root: YamlNode): ProgramTask[] {
  const node = child(root, "program");
  if (!node || child(node, "interactor") || child(node, "variables")) return [];
  const namesake = child(child(root, "functions"), "program") ?? child(child(root, "classes"), "program");
  if (namesake) throw new ProblemError(namesake, "the name program is taken by the whole program. Rename this.");
  const data = validate(programSchema.nullish(), node);
  const lines = child(node, "input");
  const format = lines && { entries: readEntries(listOfLines(lines)), isGuess: onlyExplains(root) };
  const task = programTask(readComparison(data));
  return [{ ...task, ...(data?.prompts && { prompts: data.prompts }), ...(format && { format }) }];
}

const RUN_KEYS = ["input", "output", "dialogue"];
const FOR_FUNCTIONS = ["call", "expect", "prints", "after", "raises", "steps"];
/** Refuses an entry that is written as for a function. The schema would too, but its errors speak of functions. */
function refuseFunctionKeys(entry: YamlNode): void {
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

function readProgramCases(task: ProgramTask, entries: CaseEntry[], files: ProblemFiles): Case<ProgramInput>[] {
  const read = (path: string): string =>
    task.comparison.compare === "exact" ? files.verbatim(path) : files.text(path);
  const filed = caseFiles(files, ["out"], ({ paths, args }) => ({
    input: { task, text: read(paths.in), args },
    stated: paths.out ? { prints: read(paths.out) } : {},
  }));
  const cases = joinCases(filed, entries, RUN_KEYS, (node) => readRun(node, task));
  for (const one of cases) refuseMisfit(one);
  return cases;
}

function refuseMisfit({ name, input: { task, text }, place }: Case<ProgramInput>): void {
  const parsed = task.format && !task.format.isGuess && parseInput(task.format.entries, text);
  if (!(parsed instanceof InputFault)) return;
  const cause = `line ${parsed.line} of the case "${name}" does not fit program.input: ${parsed.cause}.`;
  throw new ProblemError(place, `${cause} Mend the case, or the declaration.${parsed.hint ? ` ${parsed.hint}` : ""}`);
}

function readRun(node: YamlNode, task: ProgramTask): RunOf<ProgramInput> {
  const input = child(node, "input");
  const output = child(node, "output");
  const written = child(node, "dialogue");
  if (written) {
    refuseMisplacedDialogue(written, task, Boolean(input ?? output));
    const dialogue = parseDialogue(readLines(written, "dialogue"));
    if (dialogue.length === 1)
      throw new ProblemError(
        written,
        "dialogue: nothing is typed in it. End a line with what is typed, as in Age: <<3>>.",
      );
    return {
      input: { task, text: typedIn(dialogue), args: readArgs(node) },
      stated: outcomeOfDialogue(task, dialogue),
    };
  }
  return {
    input: { task, text: input ? readLines(input, "input") : "", args: readArgs(node) },
    stated: output ? { prints: readLines(output, "output") } : {},
  };
}

function refuseMisplacedDialogue(node: YamlNode, { prompts }: ProgramTask, hasOtherKeys: boolean): void {
  if (!prompts) throw new ProblemError(node, "dialogue: this needs typed input. Put `prompts: ignore` under program.");
  if (hasOtherKeys) throw new ProblemError(node, "dialogue: it gives the input and the output. Remove those two keys.");
}
