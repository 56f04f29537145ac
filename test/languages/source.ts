import { join } from "node:path";
import { readSubmission } from "../../grader/judge/submission.ts";
import { callRequest } from "../../grader/languages/request.ts";
import { folderWith } from "../support/scratch.ts";

/** Judges a program given as text; the name says its language. */
export function judgeSource(judge, problem, name, source, options = { stress: false }) {
  return judge.judge(problem, readSubmission(join(folderWith({ [name]: source }), name), problem), options);
}

export const LIMITS = { timeMs: 5000, memoryBytes: 256 << 20, outputBytes: 1 << 20 };

/** A call of a function that takes one value of any type. */
export function callOf(name, value, type = { kind: "any" }) {
  return callRequest({
    signature: { name, params: [{ name: "value", type }], changes: [], returns: type, prints: true },
    args: [value],
  });
}
