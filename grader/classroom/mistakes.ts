import type { FailedCall } from "../findings/failed-call.ts";
import type { ProgramError } from "../findings/finding.ts";
import type { FunctionStress } from "../judge/result/result.ts";
import type { ClassResults, Mistake, StudentResult } from "./results.ts";

/** One student's failure in one function. */
interface Member extends FunctionStress {
  result: StudentResult;
  counterexample: FailedCall;
}

/** Groups failing submissions by their answers to the same generated inputs, so that one mistake is read once. */
export function groupMistakes(results: StudentResult[]): Mistake[] {
  return grouped(results.flatMap(membersOf), ({ result, name, behaviour }) => [result.problem, name, behaviour])
    .flatMap(byCause)
    .map(mistakeOf)
    .sort((a, b) => b.students.length - a.students.length);
}

/** An error on one line is one mistake, however many functions run into it. It counts for the nearest. */
function membersOf(result: StudentResult): Member[] {
  const failed = (result.stress?.functions ?? []).flatMap(({ counterexample, ...facts }) =>
    counterexample ? [{ ...facts, counterexample, result }] : [],
  );
  const depth = (member: Member): number => errorOf(member)?.trace.length ?? 0;
  const place = (member: Member): unknown => {
    const { message, trace = [] } = errorOf(member) ?? {};
    return trace.length > 0 ? [trace.at(-1)?.line, message] : member.name;
  };
  return grouped(failed, place).flatMap((same) => same.toSorted((a, b) => depth(a) - depth(b)).slice(0, 1));
}

/** Programs may stop on the same inputs for different reasons, which only errors of one language can tell. */
function byCause(members: Member[]): Member[][] {
  const cause = (member: Member): unknown => [errorOf(member)?.name, errorOf(member)?.stumble];
  const differ = grouped(members, ({ result }) => result.language).some((same) => grouped(same, cause).length > 1);
  return differ ? grouped(members, cause) : [members];
}

/** Shown by the smallest counterexample among those with the commonest error message. */
function mistakeOf(members: Member[]): Mistake {
  const typical = grouped(members, (member) => errorOf(member)?.message).reduce((a, b) =>
    b.length > a.length ? b : a,
  );
  const { result, mistake, counterexample } = typical.reduce((a, b) => (size(b) < size(a) ? b : a));
  const students = members.map((member) => member.result.student);
  return { problem: result.problem, name: mistake, students, counterexample, shownFor: result.student };
}

export function caughtByStress(results: StudentResult[]): ClassResults["caughtByStress"] {
  return results
    .filter(
      ({ cases, stress }) =>
        stress?.counterexample && cases.length > 0 && cases.every(({ verdict }) => verdict === "accepted"),
    )
    .map(({ problem, student }) => ({ problem, student }));
}

function errorOf({ counterexample: { finding } }: Member): ProgramError | undefined {
  return "error" in finding ? finding.error : undefined;
}

function size({ counterexample }: Member): number {
  return JSON.stringify(counterexample.args).length;
}

function grouped<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = JSON.stringify([keyOf(item)]);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups.values()];
}
