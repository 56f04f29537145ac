import type { Code } from "../../findings/program-error.ts";
import type { AssessedRun } from "../../kinds/kind.ts";
import { requestFor, usesChance } from "../../kinds/kinds.ts";
import { readTrace, TRACE_BYTES } from "../../languages/trace.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { Why } from "../result/result.ts";
import { BuiltProgram } from "../run/built-program.ts";

/** Recording slows a run, and the limit on steps ends an endless one. */
const TRACE_MS = 2000;

/** Runs the failed input again, recording each step. Undefined where that would not be the run that the student is shown. */
export async function traceOf(
  run: AssessedRun,
  code: Code,
  key: AnswerKey,
): Promise<Pick<Why, "trace" | "isCut"> | undefined> {
  const { tracing } = code.language;
  if (!tracing || run.previous || usesChance(run.input.task) || key.arbiter.peer) return undefined;
  const program = await BuiltProgram.build(key, code, { recordsSteps: true });
  if ("syntax" in program) return undefined;
  const caller = await program.open(program.build, {
    ...program.criteria.limits,
    timeMs: TRACE_MS,
    outputBytes: 2 * TRACE_BYTES,
  });
  const { printed } = await caller.alone({ ...requestFor(run.input), keepsOutput: true }).finally(() => caller.close());
  const recorded = readTrace(printed, program.criteria.sources, tracing);
  return recorded && { trace: recorded.steps, ...(recorded.isCut && { isCut: true }) };
}
