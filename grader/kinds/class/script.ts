// The code that makes an object and takes the steps on it.

import type { Language } from "../../languages/language.ts";
import { ObjectCode } from "../../languages/object-code.ts";
import { type Method, needsObject } from "../../problem/signature.ts";
import type { Call, ClassInput, ClassTask, Outcome } from "../../problem/task.ts";
import { tag } from "../../values/conform.ts";
import { argumentLiteral } from "../../values/literal.ts";
import { hasTag } from "../../values/value.ts";
import { callAlone } from "../function/call-text.ts";
import { construction } from "./inputs.ts";

const OBJECT = "obj";
const MOST_ITEMS = 100;

/** The variable that holds each changed object, by the name of its parameter. */
type Variables = Record<string, string>;

export interface ScriptStep {
  /** The statements that make its arguments ready. */
  before: string[];
  code: string;
  variables: Variables;
}

export function scriptOf(input: ClassInput, language: Language): { construction: string[]; steps: ScriptStep[] } {
  const objects = new ObjectCode(language.notation, language.functionName);
  const made = language.notation.construct(OBJECT, callAlone(construction(input), language, objects).text);
  return {
    construction: needsObject(input.task) ? [...objects.takeLines(), made] : [],
    steps: input.steps.map((step) => stepCode(input.task, step, language, objects)),
  };
}

function stepCode(
  task: ClassTask,
  { signature, args }: Call<Method>,
  language: Language,
  objects: ObjectCode,
): ScriptStep {
  const { notation, functionName, classes } = language;
  const variables: Variables = {};
  const written = signature.params.map(({ name, type }, index) => {
    const value = objects.passed(signature, index, tag(type, args[index] ?? null));
    if (hasTag(value, "$code") && signature.changes.includes(name)) variables[name] = value.$code;
    return argumentLiteral(notation, type, value, MOST_ITEMS);
  });
  const receiver = signature.isStatic ? task.name + (classes?.scope ?? ".") : `${OBJECT}.`;
  const isCalled = !signature.isAttribute || classes?.hasGetters;
  const code = `${receiver}${functionName(signature.name)}${isCalled ? `(${written.join(", ")})` : ""}`;
  return { before: objects.takeLines(), code, variables };
}

/** The outcome with each changed object under the name of its variable, since several steps may pass one. */
export function renamedAfter(outcome: Outcome, variables: Variables): Outcome {
  const after = Object.entries(outcome.after ?? {}).map(([name, value]) => [variables[name] ?? name, value]);
  return outcome.after ? { ...outcome, after: Object.fromEntries(after) } : outcome;
}

export function renamedParams(method: Method, variables: Variables): Method {
  return { ...method, params: method.params.map((param) => ({ ...param, name: variables[param.name] ?? param.name })) };
}
