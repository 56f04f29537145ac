// When most of those who pass every case fail a generated input, that input may be one that the statement rules out.

import { keyOf } from "../values/order.ts";
import { group } from "./group.ts";
import type { ClassResults, StudentResult } from "./results.ts";
import { Teammates } from "./similarity/teammates.ts";

/** Fewer failures than this may well be the students' own, in a class of any size. */
const LEAST_FAILED = 3;

export interface DoubtedInput {
  problem: string;
  /** How many submissions passed every case. A team's counts once. */
  passed: number;
  /** How many of those failed on a generated input. */
  failed: number;
  /** The input that most of them failed on, as code. */
  call: string;
  /** How many were shown that very input. */
  shown: number;
}

/** One for each problem in which over half of those who pass every case lose marks on generated inputs. */
export function doubtedInputs({ problems, students, results }: ClassResults): DoubtedInput[] {
  const passers = new Teammates(students).oneCopyEach(results.filter(passesEveryCase));
  return problems.flatMap(({ id }) => {
    const passed = passers.filter(({ problem }) => problem === id);
    const failures = passed.flatMap(({ stress }) => stress?.counterexample ?? []);
    if (failures.length < LEAST_FAILED || 2 * failures.length <= passed.length) return [];
    const byInput = group(failures.map((one) => [one.call + keyOf(Object.values(one.args)), one.code.call] as const));
    const [calls = []] = [...byInput.values()].sort((one, other) => other.length - one.length);
    return { problem: id, passed: passed.length, failed: failures.length, call: calls[0] ?? "", shown: calls.length };
  });
}

function passesEveryCase({ cases, score }: StudentResult): boolean {
  return score !== null && cases.length > 0 && cases.every(({ verdict }) => verdict === "accepted");
}
