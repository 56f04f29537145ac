import { withListForms } from "../../problem/calls.ts";
import type { Method } from "../../problem/signature.ts";
import { constructorOf } from "../../problem/signature.ts";
import type { Call, ClassInput, ClassTask, ExpectedCall, Trial } from "../../problem/task.ts";
import { STEPS } from "../../values/objects.ts";
import type { Parameter } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import { itemsOf } from "../../values/value.ts";
import type { Generating } from "../kind.ts";

const MAX_STEPS = 200;

export const classGenerating: Generating<ClassTask, ClassInput> = {
  parameters: classParameters,
  fromValues: (task, values) => ({
    task,
    args: values.slice(0, -1),
    steps: itemsOf(values.at(-1) ?? null).map((step) => {
      const [name, args = []] = itemsOf(step);
      return { signature: task.methods.find((method) => method.name === name) as Method, args: itemsOf(args) };
    }),
  }),
  toValues: classValues,
  size: (input) => JSON.stringify(classValues(input)).length,
  forms: withListForms,
  exportName: ({ name }) => name,
  needsArbitrary: false,
  effort: { runs: 1000, probes: 120, shrinkRuns: 1000, sweepRuns: 4000 },
};

/** The constructor's parameters, then a list of steps, each a method's name with its arguments. */
export function classParameters({ params, methods }: ClassTask): Parameter[] {
  const options = methods.map(({ name, params: own }) => ({
    name,
    type: { kind: "tuple" as const, items: own.map(({ type }) => type) },
  }));
  const most = methods.length > 0 ? MAX_STEPS : 0;
  const length = { max: { text: String(most), constant: BigInt(most) } };
  return [...params, { name: STEPS, type: { kind: "list", of: { kind: "variant", options }, length } }];
}

export function classValues({ args, steps }: ClassInput): Value[] {
  return [...args, steps.map((step) => [step.signature.name, step.args])];
}

/** The call that makes the object. */
export function construction({ task, args }: ClassInput): Call {
  return { signature: constructorOf(task), args };
}

/** Each step with its right answer, which is empty if the constructor raises. */
export function expectedSteps({ input, expected }: Trial<ClassInput>): ExpectedCall[] {
  return input.steps.map((call, index) => ({ call, expected: expected.steps?.[index] ?? {} }));
}
