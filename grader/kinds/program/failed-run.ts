import type { Difference, FailedCall } from "../../findings/failed-call.ts";
import type { Finding } from "../../findings/finding.ts";
import { outputDifference } from "../../findings/output-difference.ts";
import type { Code } from "../../findings/program-error.ts";
import type { Observation } from "../../languages/observation.ts";
import type { ProgramInput } from "../../problem/task.ts";
import { showBytes } from "../../support/bytes.ts";
import { type Dialogue, screenLines } from "../../values/dialogue.ts";
import { clip } from "../../values/literal.ts";
import { compareOutput } from "../../values/output.ts";
import type { AssessedRun } from "../kind.ts";
import { dialogueLines, screenLineOf } from "./dialogue-lines.ts";
import { answerParts } from "./find-prompts.ts";
import { judgedParts, rightPrompts } from "./judged-output.ts";
import { runText } from "./lines.ts";

/** A result keeps this much of each text, however large the case is. */
const TEXT_ROOM = 20_000;
const STDERR_ROOM = 2000;
export const DIALOGUE_ROOM = { lines: 30, columns: 300 };
/** So many lines of a dialogue are shown after the first that differs. */
const LINES_AFTER = 6;
const COMPARED: Finding["kind"][] = ["output", "presentation", "prompt", "stray-prompt", "other-prompts"];

/** A whole program's run that went wrong. */
export function failedRun(failure: AssessedRun<ProgramInput>, code: Code): FailedCall {
  const { input, expected, observation, finding } = failure;
  const { text, args } = input;
  const parts = judgedParts(failure, observation, code);
  const printed = parts.join("");
  const { name, comparison } = input.task;
  const wanted = expected.prints ?? "";
  const difference = COMPARED.includes(finding.kind) ? outputDifference(wanted, printed, comparison) : undefined;
  return {
    call: name,
    args: { input: kept(text), args },
    expected: { prints: kept(wanted) },
    actual: { prints: kept(printed) },
    finding,
    code: { call: runText(input), summarised: text.length > TEXT_ROOM, previous: [], expected: {}, actual: {} },
    drawings: [],
    run: {
      stderr: keptStderr(observation),
      ...(observation.dialogue ? typedRun(failure, observation.dialogue, parts, difference) : { difference }),
    },
  };
}

export function kept(whole: string): string {
  return showBytes(clip(whole, TEXT_ROOM));
}

export function keptStderr({ stderr }: Observation): string | undefined {
  return stderr ? showBytes(stderr.slice(-STDERR_ROOM)) : undefined;
}

/** Both dialogues, from a little before the first difference or, without one, before the end of the student's. */
function typedRun(
  failure: AssessedRun<ProgramInput>,
  dialogue: Dialogue,
  parts: string[],
  judged: Difference | undefined,
): FailedCall["run"] {
  const { input, expected } = failure;
  const difference =
    judged &&
    (missingAnswer(failure, dialogue, parts) ?? { ...judged, line: screenLineOf(judged.line, dialogue, parts) });
  const line = difference?.line ?? [...screenLines(dialogue)].length;
  const skipped = Math.max(0, line + LINES_AFTER - DIALOGUE_ROOM.lines);
  return {
    difference,
    dialogue: {
      expected: expected.dialogue && dialogueLines(expected.dialogue, DIALOGUE_ROOM, skipped),
      actual: dialogueLines(dialogue, DIALOGUE_ROOM, skipped),
      ...(input.task.prompts === "ignore" && { ignoresPrompts: true }),
    },
  };
}

/**
 * For a run with too few answers: where it first waits without having printed all that is due by then. Comparing the
 * answers alone would point to a later line, past the prompt that stands in the missing one's place.
 */
function missingAnswer(
  { input: { task }, expected }: AssessedRun<ProgramInput>,
  dialogue: Dialogue,
  parts: string[],
): Difference | undefined {
  const lineCount = (text: string): number => text.split("\n").length;
  if (task.prompts !== "ignore" || !expected.dialogue) return undefined;
  const wanted = answerParts(expected.dialogue, rightPrompts(expected.dialogue));
  if (lineCount(parts.join("")) >= lineCount(wanted.join(""))) return undefined;
  const turn = wanted.findIndex((part, at) => compareOutput(part, parts[at] ?? "", task.comparison) !== "same");
  const difference = outputDifference(wanted[turn] ?? "", dialogue[turn]?.printed ?? "", task.comparison);
  const before = dialogue.slice(0, turn).map(({ printed, typed = "" }) => printed + typed);
  return turn >= 0 && difference
    ? { ...difference, line: lineCount(before.join("")) + difference.line - 1 }
    : undefined;
}
