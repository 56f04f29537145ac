import type { FailedCall } from "../../findings/failed-call.ts";
import { outputDifference } from "../../findings/output-difference.ts";
import type { ProgramInput } from "../../problem/task.ts";
import { showBytes } from "../../support/bytes.ts";
import { clip } from "../../values/literal.ts";
import type { AssessedRun } from "../kind.ts";
import { runText } from "./lines.ts";

/** A result keeps this much of each text, however large the case is. */
const TEXT_ROOM = 20_000;
const STDERR_ROOM = 2000;

/** A whole program's run that went wrong. */
export function failedRun({ input, expected, observation, finding }: AssessedRun<ProgramInput>): FailedCall {
  const { text, args } = input;
  const { printed, stderr } = observation;
  const { name, comparison } = input.task;
  const wanted = expected.prints ?? "";
  const kept = (whole: string): string => showBytes(clip(whole, TEXT_ROOM));
  const isCompared = ["output", "presentation", "prompt"].includes(finding.kind);
  return {
    call: name,
    args: { input: kept(text), args },
    expected: { prints: kept(wanted) },
    actual: { prints: kept(printed) },
    finding,
    code: { call: runText(input), summarised: text.length > TEXT_ROOM, previous: [], expected: {}, actual: {} },
    drawings: [],
    run: {
      stderr: stderr ? showBytes(stderr.slice(-STDERR_ROOM)) : undefined,
      difference: isCompared ? outputDifference(wanted, printed, comparison) : undefined,
    },
  };
}
