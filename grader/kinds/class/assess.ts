import type { Finding } from "../../findings/finding.ts";
import type { Code } from "../../findings/program-error.ts";
import { runFault } from "../../findings/run-fault.ts";
import type { Language } from "../../languages/language.ts";
import type { Observation } from "../../languages/observation.ts";
import type { StepReply } from "../../languages/protocol.ts";
import type { Method } from "../../problem/signature.ts";
import { constructorOf } from "../../problem/signature.ts";
import type { ClassInput, ClassTask, Outcome, Trial } from "../../problem/task.ts";
import { sameValue } from "../../values/compare.ts";
import type { Answer } from "../function/answer.ts";
import { answerIn, explained, readAnswer, wrongRaising } from "../function/answer.ts";
import { differingPart, wrongValue } from "../function/assess.ts";
import { withEffects, wrongChange } from "../function/effects.ts";
import { missingDefinition } from "../function/missing.ts";
import type { Assessing, Criteria, Definitions } from "../kind.ts";
import { construction, expectedSteps } from "./inputs.ts";
import { structureFault } from "./structure.ts";

export const classAssessing: Assessing<ClassTask, ClassInput> = {
  missing: (task, loaded, { language }) =>
    missingDefinition(task.name, loaded, language, () => ({
      declaration: declaredClass(task, language),
      isClass: true,
    })) ?? brokenStructure(task, loaded, language),

  async run(trial, observation, criteria) {
    const { input, expected } = trial;
    const answer = answerIn(observation, input.task);
    if (!answer) {
      const declaration = declaredClass(input.task, criteria.language);
      return { finding: runFault(observation, criteria, criteria.limits, declaration), warnings: [] };
    }
    const wrong = wrongRaising(expected, answer, criteria) ?? firstWrongStep(trial, observation, criteria)?.finding;
    return withEffects(wrong, { call: construction(input), expected }, answer, observation.printed, criteria);
  },

  compare: ({ input, expected }, answer) => (agrees(input, expected, answer) ? "same" : "different"),

  agrees,

  reconcile: async (input, stated, reference) =>
    !reference || agrees(input, stated, reference) ? (reference ?? stated) : undefined,

  wrongAnswer({ finding, observation: { event, printed } }) {
    if (event.kind !== "returned") return undefined;
    const answers = (event.steps ?? []).map(({ returns = null, raises = null }) => [returns, raises]);
    const changes = (event.steps ?? []).map(({ changed = {} }) => Object.values(changed));
    return wrongValue(finding, answers, { 0: changes }, printed);
  },
};

function brokenStructure(task: ClassTask, { classes }: Definitions, language: Language): Finding | undefined {
  const fault = classes && structureFault(task, classes, language);
  return fault && { kind: "structure", className: task.name, declaration: declaredClass(task, language), ...fault };
}

/** Only for a language that has classes, as every one that a problem with a class allows does. */
export function declaredClass(task: ClassTask, language: Language): string {
  return language.classDeclaration?.(task) ?? "";
}

/** The first step whose answer is wrong, with that answer, which is tagged. */
export function firstWrongStep(
  trial: Trial<ClassInput>,
  { event, printed }: Observation,
  criteria: Criteria,
): { index: number; actual: Outcome; finding: Finding } | undefined {
  if (event.kind !== "returned" || !trial.expected.steps) return undefined;
  for (const [index, { call, expected }] of expectedSteps(trial).entries()) {
    const reply = event.steps?.[index];
    if (!reply) return { index, actual: {}, finding: { kind: "garbled" } };
    const answer = asAnswer(reply);
    const finding = explained(
      wrongStep(call.signature, expected, answer, criteria),
      trial.input.task,
      answer,
      printed,
      criteria,
    );
    const wrong = finding ?? wrongChange(call, expected, answer.changed, criteria.language);
    if (wrong) return { index, actual: stepOutcome(call.signature, reply), finding: wrong };
  }
  return undefined;
}

function wrongStep(method: Method, expected: Outcome, answer: Answer, code: Code): Finding | undefined {
  const read = readAnswer(method, expected, answer, code);
  if (!("value" in read)) return read.finding;
  return sameValue(method.returns, expected.returns ?? null, read.value) ? undefined : { kind: "value" };
}

/** What one step did, with its changed arguments under their names. */
function stepOutcome({ params }: Method, { changed, ...outcome }: StepReply): Outcome {
  const after = params.flatMap(({ name }, index) => (changed?.[index] === undefined ? [] : [[name, changed[index]]]));
  return after.length > 0 ? { ...outcome, after: Object.fromEntries(after) } : outcome;
}

/** What one step did, as if it had been a call of its own. */
function asAnswer({ returns = null, raises, changed = {} }: StepReply): Answer {
  if (raises === undefined) return { kind: "returned", value: returns, changed };
  return { kind: "raised", names: [raises], message: "", frames: [], changed: {} };
}

function agrees(input: ClassInput, stated: Outcome, given: Outcome): boolean {
  if (differingPart(constructorOf(input.task), stated, given)) return false;
  return expectedSteps({ input, expected: stated }).every(
    ({ call, expected }, index) => !differingPart(call.signature, expected, given.steps?.[index] ?? {}),
  );
}
