import type { ProblemFiles } from "../../problem/files.ts";
import { ProblemError } from "../../problem/problem.ts";
import { text } from "../../problem/schema.ts";
import type { InteractiveInput, InteractiveTask } from "../../problem/task.ts";
import { entriesOf, textOf, type YamlNode } from "../../problem/yaml/node.ts";
import { child } from "../../problem/yaml-tree.ts";
import { textField } from "../function/write-call.ts";
import type { Reading } from "../kind.ts";
import { commandLineFields, joinCases, type RunOf, readArgs, readLines } from "../program/case-entries.ts";
import { type CaseFiles, caseFiles } from "../program/case-files.ts";
import { interactionText, parseInteraction } from "./interaction-text.ts";

const RUN_KEYS = ["input", "answer", "interaction"];

export const interactiveReading: Reading<InteractiveTask, InteractiveInput> = {
  // `interactor` stands under `program`, whose keys the whole program's kind lists.
  problemKeys: {},
  caseKeys: {
    input: text.optional().describe("For a whole program: its standard input, or else what its interactor reads"),
    answer: text.optional().describe("For an interactor: the text of its answer file"),
    interaction: text
      .optional()
      .describe("For an interactive example: the interactor's lines after <, and the program's after >"),
  },
  tasks: readTask,
  cases(task, entries, files) {
    const filed = caseFiles(files, ["ans", "interaction"], (one) => filedRun(task, one, files));
    return joinCases(filed, entries, RUN_KEYS, (node) => writtenRun(task, node));
  },
  lackOfAnswer: () => undefined,
  wantsReference: ({ example, stated }) => example && !stated.dialogue,
  declaredTypes: () => [],
  write: ({ input, expected: { dialogue } }) => [
    ...commandLineFields(input),
    textField("input", input.secret),
    ...(input.answer ? [textField("answer", input.answer)] : []),
    ...(dialogue ? [textField("interaction", interactionText(dialogue))] : []),
  ],
};

function readTask(root: YamlNode): InteractiveTask[] {
  const program = child(root, "program");
  if (!child(program, "interactor")) return [];
  const [other] = entriesOf(program).find(([key]) => textOf(key) !== "interactor") ?? [];
  if (other) throw new ProblemError(other, `${textOf(other)}: the interactor alone rules on a run. Remove this key.`);
  return [{ kind: "interactive", name: "program" }];
}

function writtenRun(task: InteractiveTask, node: YamlNode): RunOf<InteractiveInput> {
  const [secret = "", answer = "", interaction] = RUN_KEYS.map((key) => {
    const value = child(node, key);
    return value && readLines(value, key);
  });
  const { file, line = 1, source, start } = child(node, "interaction") ?? node;
  const place = { file, line: source[start] === "|" ? line + 1 : line };
  return {
    input: { task, secret, answer, args: readArgs(node) },
    stated: interaction === undefined ? {} : { dialogue: parseInteraction(interaction, place) },
  };
}

function filedRun(task: InteractiveTask, { paths, args }: CaseFiles, files: ProblemFiles): RunOf<InteractiveInput> {
  const { ans, interaction } = paths;
  return {
    input: { task, secret: files.text(paths.in), answer: ans ? files.text(ans) : "", args },
    stated: interaction
      ? { dialogue: parseInteraction(files.text(interaction), { file: files.path(interaction) }) }
      : {},
  };
}
