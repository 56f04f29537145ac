import type { FailedCall } from "../../findings/failed-call.ts";
import type { Language } from "../../languages/language.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { constructorOf, membersOf } from "../../problem/signature.ts";
import type { ClassInput, ClassTask, Trial } from "../../problem/task.ts";
import { callText } from "../function/call-text.ts";
import { outcomeDifference } from "../function/difference.ts";
import { drawingsOf } from "../function/drawings.ts";
import {
  boundedOutcome,
  failedCall,
  MAX_PREVIOUS,
  namedValues,
  outcomeCode,
  readableOutcome,
  taggedOutcome,
  untaggedOutcome,
} from "../function/failed-call.ts";
import { callRules, nodeRules, recordRules } from "../function/rule-sentences.ts";
import { outcomeLines, printedLines } from "../function/show.ts";
import type { AssessedRun, Criteria, Showing } from "../kind.ts";
import { declaredClass, firstWrongStep } from "./assess.ts";
import { classParameters, classValues, construction, expectedSteps } from "./inputs.ts";
import { renamedAfter, renamedParams, type ScriptStep, scriptOf } from "./script.ts";
import { structureRules } from "./structure.ts";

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
      ...nodeRules(membersOf(task), say),
      ...recordRules(membersOf(task), language, say),
      ...callRules(constructorOf(task), name, `${name}, `, language, say),
      ...task.methods.flatMap((method) => {
        const member = `${name}.${language.functionName(method.name)}`;
        const changes = method.changes.length > 0 ? say.mustChange(member, method.changes.join(", ")) : "";
        return [...callRules(method, member, `${member}, `, language, say), changes];
      }),
      task.prints ? say.mustPrint(name) : "",
    ];
  },

  input: (input, language) => callText(construction(input), language).text,

  wholeInput(input, language) {
    const { construction: made, steps } = scriptOf(input, language);
    const statements = [...made, ...steps.flatMap(({ before, code }) => [...before, code])];
    return statements.map((statement) => statement.replace(/;$/, "")).join("; ");
  },

  drawings: ({ input }, { notation }) => drawingsOf(construction(input), notation),

  example(trial, _oneOfMany, language, { statement: say }) {
    const { input, expected } = trial;
    const lines =
      expected.raises === undefined
        ? answeredLines(trial, language, say)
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
  const given = wrong?.actual ?? didWhole;
  const actual = step ? readableOutcome(step.call.signature, given) : given;
  const shown = { ...input, steps: input.steps.slice(0, wrong && wrong.index + 1) };
  const lines = linesOf(shown, language);
  const variables = scriptOf(shown, language).steps.at(-1)?.variables ?? {};
  return {
    ...whole,
    args: namedValues(classParameters(input.task), classValues(input)),
    expected: untaggedOutcome(expected),
    actual: boundedOutcome(actual, expected),
    code: {
      call: lines.at(-1) ?? "",
      summarised: whole.code.summarised,
      previous: [
        ...previous.slice(-MAX_PREVIOUS).flatMap((earlier) => linesOf(earlier, language)),
        ...lines.slice(0, -1),
      ],
      expected: outcomeCode(renamedAfter(expected, variables), language),
      actual: outcomeCode(renamedAfter(actual, variables), language),
      difference: step && outcomeDifference(step.call.signature, step.expected, given, language),
    },
  };
}

/** The statements that make the object and take the steps. */
function linesOf(input: ClassInput, language: Language): string[] {
  const { construction, steps } = scriptOf(input, language);
  return [...construction, ...steps.flatMap(({ before, code }) => [...before, code])];
}

function answeredLines(trial: Trial<ClassInput>, language: Language, say: Catalogue["statement"]): string[] {
  const { construction, steps } = scriptOf(trial.input, language);
  const width = Math.min(STEP_COLUMN, Math.max(0, ...steps.map(({ code }) => code.length)));
  const answered = expectedSteps(trial).flatMap(({ call: { signature }, expected }, index) => {
    const { before, code, variables } = steps[index] as ScriptStep;
    const said = outcomeLines(
      renamedParams(signature, variables),
      renamedAfter(expected, variables),
      language,
      say,
      signature.isAttribute ? say.is : say.returns,
    );
    return [...before, `${code.padEnd(width)}   ${said.join(", ")}`.trimEnd()];
  });
  return [...construction, ...answered];
}
