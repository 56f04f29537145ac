import type { FailedCall } from "../../findings/failed-call.ts";
import type { Language } from "../../languages/language.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import type { Method } from "../../problem/signature.ts";
import { constructorOf, membersOf, needsObject } from "../../problem/signature.ts";
import type { Call, ClassInput, ClassTask, Trial } from "../../problem/task.ts";
import { tag } from "../../values/conform.ts";
import { argumentLiteral } from "../../values/literal.ts";
import { callText } from "../function/call-text.ts";
import { outcomeDifference } from "../function/difference.ts";
import { drawingsOf } from "../function/drawings.ts";
import {
  boundedOutcome,
  failedCall,
  MAX_PREVIOUS,
  namedValues,
  outcomeCode,
  taggedOutcome,
  untaggedOutcome,
} from "../function/failed-call.ts";
import { callRules, recordRules } from "../function/rule-sentences.ts";
import { outcomeLines, printedLines } from "../function/show.ts";
import type { AssessedRun, Criteria, Showing } from "../kind.ts";
import { declaredClass, firstWrongStep } from "./assess.ts";
import { classParameters, classValues, construction, expectedSteps } from "./inputs.ts";
import { structureRules } from "./structure.ts";

const OBJECT = "obj";
const STEP_COLUMN = 40;
/** In `juiz show --json`, stands in place of the name of a step that raises. No method can have this name. */
const RAISES = "!raises";

export const classShowing: Showing<ClassTask, ClassInput> = {
  declaration: declaredClass,

  rules(task, language, all) {
    const say = all.statement;
    const name = language.functionName(task.name);
    return [
      ...structureRules(task, language, all),
      ...recordRules(membersOf(task), language, say),
      ...callRules(constructorOf(task), name, `${name}, `, language, say),
      ...task.methods.flatMap((method) => {
        const member = `${name}.${language.functionName(method.name)}`;
        return callRules(method, member, `${member}, `, language, say);
      }),
      task.prints ? say.mustPrint(name) : "",
    ];
  },

  input: (input, language) => callText(construction(input), language).text,

  drawings: (input) => drawingsOf(construction(input)),

  example(trial, _oneOfMany, language, { statement: say }) {
    const { input, expected } = trial;
    const lines =
      expected.raises === undefined
        ? [...constructionCode(input, language), ...answeredSteps(trial, language, say)]
        : [callText(construction(input), language).text, say.raises(expected.raises)];
    return [...lines, ...printedLines(expected, say)];
  },

  answerJson(trial) {
    const { steps, ...rest } = trial.expected;
    const returns = expectedSteps(trial).map(({ call, expected }) =>
      expected.raises === undefined ? [call.signature.name, expected.returns ?? null] : [RAISES, expected.raises],
    );
    return steps ? { returns, ...rest } : rest;
  },

  failure: failedSteps,
};

/** Shows the steps on an object up to the first that went wrong, and that step's own outcome. */
function failedSteps(failure: AssessedRun<ClassInput>, criteria: Criteria): FailedCall {
  const { input, observation, previous = [] } = failure;
  const { language } = criteria;
  const { steps, ...ofObject } = failure.expected;
  const whole = failedCall({ ...failure, call: construction(input), expected: ofObject, previous: [] }, language);
  const wrong = firstWrongStep(failure, observation, criteria);
  const step = wrong && expectedSteps(failure)[wrong.index];
  const { returns, ...didWhole } = whole.actual;
  const expected = step ? taggedOutcome(step.call.signature, step.expected) : whole.expected;
  const actual = wrong?.actual ?? didWhole;
  const lines = scriptOf({ ...input, steps: input.steps.slice(0, wrong && wrong.index + 1) }, language);
  return {
    ...whole,
    args: namedValues(classParameters(input.task), classValues(input)),
    expected: untaggedOutcome(expected),
    actual: boundedOutcome(actual, expected),
    code: {
      call: lines.at(-1) ?? "",
      summarised: whole.code.summarised,
      previous: [
        ...previous.slice(-MAX_PREVIOUS).flatMap((earlier) => scriptOf(earlier, language)),
        ...lines.slice(0, -1),
      ],
      expected: outcomeCode(expected, language),
      actual: outcomeCode(actual, language),
      difference: step && outcomeDifference(step.call.signature, step.expected, actual, language),
    },
  };
}

/** The statements that make the object and take the steps. */
function scriptOf(input: ClassInput, language: Language): string[] {
  return [...constructionCode(input, language), ...input.steps.map((step) => stepCode(input.task, step, language))];
}

function constructionCode(input: ClassInput, language: Language): string[] {
  if (!needsObject(input.task)) return [];
  return [language.notation.construct(OBJECT, callText(construction(input), language).text)];
}

function stepCode(task: ClassTask, { signature, args }: Call<Method>, language: Language): string {
  const { notation, functionName, classes } = language;
  const receiver = signature.isStatic ? task.name + (classes?.scope ?? ".") : `${OBJECT}.`;
  const written = signature.params.map(({ type }, index) =>
    argumentLiteral(notation, type, tag(type, args[index] ?? null), 100),
  );
  return `${receiver}${functionName(signature.name)}${signature.isAttribute ? "" : `(${written.join(", ")})`}`;
}

function answeredSteps(trial: Trial<ClassInput>, language: Language, say: Catalogue["statement"]): string[] {
  const steps = expectedSteps(trial).map(({ call, expected }) => ({
    code: stepCode(trial.input.task, call, language),
    said: outcomeLines(call.signature, expected, language, say, call.signature.isAttribute ? say.is : say.returns).join(
      "",
    ),
  }));
  const width = Math.min(STEP_COLUMN, Math.max(0, ...steps.map(({ code }) => code.length)));
  return steps.map(({ code, said }) => `${code.padEnd(width)}   ${said}`.trimEnd());
}
