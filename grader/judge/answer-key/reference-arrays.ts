// What a reference in C needs and a student's code does not. A student's arrays are sized and read by the right answer,
// and the reference has none to go by.

import { kindOfTask } from "../../kinds/kinds.ts";
import type { Language, Target } from "../../languages/language.ts";
import { typesOf } from "../../problem/calls.ts";
import { type Problem, ProblemError } from "../../problem/problem.ts";
import type { Signature } from "../../problem/signature.ts";
import type { ExpectedCall, Input, Outcome } from "../../problem/task.ts";
import { someType } from "../../values/type.ts";
import { itemsOf, type Value } from "../../values/value.ts";

/** How many items of an array count after a call. Undefined if the call does not say. */
type Measure = (call: ExpectedCall) => Value | undefined;

const LEAST_GROWTH = 2048;
const MOST_GROWTH = 4_000_000;

/** Lets an array grow by the greatest length that the function's types or cases have. */
export function roomForReference(problem: Problem): Target["largest"] {
  return (name) => {
    const lengths = statedCalls(problem, name).flatMap(({ call, expected }) =>
      [...call.args, expected.returns ?? null].map((value) => itemsOf(value).length),
    );
    for (const type of problem.needs.functions.filter((one) => one.name === name).flatMap(typesOf))
      someType(type, (part) => {
        if ("length" in part) lengths.push(Number(part.length?.max?.constant ?? 0));
        return false;
      });
    return Math.min(
      MOST_GROWTH,
      lengths.reduce((most, length) => Math.max(most, length), LEAST_GROWTH),
    );
  };
}

/**
 * Cuts each changed array of an outcome to the length that counts. In `int drop(int v[], int n)` the items past the new
 * length are leftovers, in which right programs differ. Throws a `ProblemError` if the cases do not show that length.
 */
export function arrayCutter(problem: Problem, language: Language): (input: Input, outcome: Outcome) => Outcome {
  const declared = language.inspect ? problem.needs.functions.filter(({ headers }) => headers?.c !== undefined) : [];
  const measured = declared.flatMap((signature) =>
    signature.params.flatMap(({ name, type }) => {
      if (!signature.changes.includes(name) || type.kind !== "list" || type.layout) return [];
      const measure = measureOf(problem, signature, name);
      return measure ? [{ task: signature.name, array: name, measure }] : [];
    }),
  );
  return (input, outcome) => {
    const own = measured.filter(({ task }) => task === input.task.name);
    const [call] = own.length > 0 ? kindOfTask(input.task).call.calls({ input, expected: outcome }) : [];
    if (!call) return outcome;
    const after = { ...outcome.after };
    for (const { array, measure } of own)
      after[array] = itemsOf(after[array] ?? null).slice(0, Math.max(0, Number(measure(call))));
    return { ...outcome, after };
  };
}

/** The one number that is the array's new length in every case that states `after`. Undefined if it never shrinks. */
function measureOf(problem: Problem, signature: Signature, array: string): Measure | undefined {
  const at = signature.params.findIndex(({ name }) => name === array);
  const stated = statedCalls(problem, signature.name).filter(({ expected }) => expected.after?.[array] !== undefined);
  const before = ({ call }: ExpectedCall): number => itemsOf(call.args[at] ?? null).length;
  const after = ({ expected }: ExpectedCall): number => itemsOf(expected.after?.[array] ?? null).length;
  const counts = countsOf(signature);
  // A function may say how many items are left, or how many it removed.
  const remainders = counts.map(
    (count): Measure =>
      (one) =>
        count(one) === undefined ? undefined : before(one) - Number(count(one)),
  );
  const possible = [...counts, ...remainders].filter((count) =>
    stated.every((one) => (count(one) ?? after(one)) === after(one)),
  );
  const resized = stated.filter((one) => after(one) !== before(one));
  const [shown, rival] = possible.filter((count) => resized.some((one) => count(one) !== undefined));
  if (shown && !rival) return shown;
  const [loss, ...otherLosses] = new Set(stated.map((one) => before(one) - after(one)));
  if (possible.length === 0 && resized.every((one) => after(one) > before(one))) return undefined;
  if (possible.length === 0 && loss !== undefined && otherLosses.length === 0) return (one) => before(one) - loss;
  const cause = `Juiz cannot tell how many items of ${array} count after ${signature.name}. Add a case, or another, that states \`after\` and any \`expect\`. If ${array} can change its length, let it do so there.`;
  throw new ProblemError({ file: problem.referenceFile ?? problem.folder }, cause);
}

/** The integers by which a function could tell a length: its answer or a part of that, and any that it changes. */
function countsOf({ returns, params, changes }: Signature): Measure[] {
  const parts = returns.kind === "tuple" ? returns.items.flatMap(({ kind }, at) => (kind === "int" ? at : [])) : [];
  const changed = params.filter(({ name, type }) => changes.includes(name) && type.kind === "int");
  return [
    ...(returns.kind === "int" ? [({ expected }: ExpectedCall) => expected.returns] : []),
    ...parts.map(
      (at) =>
        ({ expected }: ExpectedCall) =>
          itemsOf(expected.returns ?? null)[at],
    ),
    ...changed.map(
      ({ name }) =>
        ({ expected }: ExpectedCall) =>
          expected.after?.[name],
    ),
  ];
}

function statedCalls({ cases }: Problem, name: string): ExpectedCall[] {
  return cases
    .filter(({ input }) => input.task.name === name)
    .flatMap(({ input, stated }) => kindOfTask(input.task).call.calls({ input, expected: stated }));
}
