import type { AnswerKey } from "../judge/answer-key/answer-key.ts";
import type { Trial } from "../judge/assess.ts";
import { callCode } from "../judge/call-text.ts";
import { outcomeCode, taggedOutcome } from "../judge/failed-call.ts";
import type { Picture } from "../judge/result/result.ts";
import { construction, stepTrials } from "../judge/steps.ts";
import type { Language } from "../languages/language.ts";
import { python } from "../languages/python/index.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import type { Case } from "../problem/problem.ts";
import { programRun } from "../problem/program.ts";
import { showBytes } from "../support/bytes.ts";
import { tidy } from "../values/output.ts";
import { itemsOf } from "../values/value.ts";
import { inputLines, titled } from "./program-lines.ts";

type Say = Catalogue["statement"];

const EXAMPLE_ROOM = { lines: 200, columns: 2000 };

export interface Example extends Trial {
  case: Case;
  picture?: Picture;
  /** A checker may accept other answers. */
  oneOfMany: boolean;
}

/** The examples in the order of cases.yaml, with their answers and pictures. */
export async function examplesOf(key: AnswerKey): Promise<Example[]> {
  const { checker, validator } = key.standards(python, "");
  const trials = key.problem.cases
    .filter(({ example }) => example)
    .flatMap((one) => key.cases.filter((trial) => trial.case === one));
  return Promise.all(
    trials.map(async (trial) => ({
      ...trial,
      picture: await key.picture(trial.input),
      oneOfMany: checker?.covers(trial.input.signature) ?? validator !== undefined,
    })),
  );
}

/** The call, or the steps on an object, and what should come of it. */
export function exampleLines(example: Example, language: Language, say: Say): string[] {
  const { input, expected } = example;
  const call = callCode(input, language).text;
  const hasSteps = input.signature.methods && expected.raises === undefined;
  const lines = hasSteps
    ? [construction(call, language), ...stepLines(example, language, say)]
    : [call, ...outcomeLines(example, language, say, example.oneOfMany ? say.mayReturn : say.returns)];
  if (expected.prints === undefined) return lines;
  const printed = tidy(expected.prints);
  if (printed === "") return [...lines, say.printsNothing];
  return [...lines, say.prints, ...printed.split("\n").map((line) => `    ${line}`)];
}

/** A whole program's input and output. */
export function runExampleLines({ input, expected, oneOfMany }: Example, say: Catalogue): string[] {
  const { text, args } = programRun(input);
  const title = oneOfMany ? say.program.oneOutput : say.program.output;
  return [...inputLines(text, args, EXAMPLE_ROOM, say), ...titled(title, expected.prints ?? "", EXAMPLE_ROOM, say)].map(
    showBytes,
  );
}

function stepLines(example: Example, language: Language, say: Say): string[] {
  const steps = stepTrials(example).map((step) => {
    const code = step.code(language);
    return { code, said: outcomeLines(step, language, say, code.endsWith(")") ? say.returns : say.is).join("") };
  });
  const width = Math.min(40, Math.max(0, ...steps.map(({ code }) => code.length)));
  return steps.map(({ code, said }) => `${code.padEnd(width)}   ${said}`.trimEnd());
}

function outcomeLines({ input, expected }: Trial, language: Language, say: Say, gives: Say["returns"]): string[] {
  const { returns, after = {} } = outcomeCode(taggedOutcome(input, expected), language);
  const type = input.signature.returns;
  const lines = Object.entries(after).map(([param, value]) => say.leaves(param, value));
  if (expected.raises !== undefined) return [say.raises(expected.raises), ...lines];
  if (returns === undefined || type.kind === "none") return lines;
  if (type.kind !== "list" || type.take === undefined) return [gives(returns), ...lines];
  const mayGoOn = itemsOf(expected.returns ?? null).length === type.take;
  return [(mayGoOn ? say.yieldsFirst : say.yields)(returns), ...lines];
}
