import type { AnswerKey } from "../judge/answer-key/answer-key.ts";
import { kindOfTask } from "../kinds/kinds.ts";
import type { Language } from "../languages/language.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import type { Case, Picture } from "../problem/problem.ts";
import type { FileTexts } from "../problem/run-files.ts";
import type { Outcome, Trial } from "../problem/task.ts";
import type { CodeLine } from "../values/dialogue.ts";
import { byName } from "../values/type.ts";
import type { Arguments } from "../values/value.ts";

export interface Example extends Trial {
  case: Case;
  picture?: Picture;
  /** A checker may accept other answers. */
  oneOfMany: boolean;
  /** A checker may accept other contents of the files that it writes. */
  otherFiles?: boolean;
}

/** The examples in the order of cases.yaml, with their answers and pictures. */
export async function examplesOf(key: AnswerKey): Promise<Example[]> {
  const trials = key.problem.cases
    .filter(({ example }) => example)
    .flatMap((one) => key.cases.filter((trial) => trial.case === one));
  return Promise.all(
    trials.map(async (trial) => ({
      ...trial,
      picture: await key.picture(trial.input),
      oneOfMany: key.arbiter.allowsOthers(trial.input.task),
      otherFiles: Boolean(trial.expected.writes && key.arbiter.ruleOnFile),
    })),
  );
}

export function exampleLines(example: Example, language: Language, say: Catalogue): CodeLine[] {
  const lines = kindOfTask(example.input.task).show.example(example, example.oneOfMany, language, say);
  return example.otherFiles ? [...lines, say.files.mayDiffer] : lines;
}

/** An example as `juiz show --json` gives it. */
export function exampleJson(example: Example): { call: string; args: Arguments; expected: Outcome; files?: FileTexts } {
  const { input, expected } = example;
  const { inputs, show } = kindOfTask(input.task);
  const args = byName(inputs.parameters(input.task), inputs.toValues(input));
  return {
    call: input.task.name,
    args,
    expected: show.answerJson?.(example) ?? expected,
    ...(input.folder && { files: input.folder.files }),
  };
}
