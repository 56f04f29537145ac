import type { FailedCall } from "../../findings/failed-call.ts";
import { outputDifference } from "../../findings/output-difference.ts";
import { isCaseFile } from "../../languages/driver.ts";
import type { Language } from "../../languages/language.ts";
import type { RunEvent } from "../../languages/observation.ts";
import type { CodeInput, CodeTask } from "../../problem/task.ts";
import { showBytes } from "../../support/bytes.ts";
import { clip } from "../../values/literal.ts";
import { DEFAULT_COMPARISON } from "../../values/output.ts";
import type { AssessedRun, Criteria, Showing } from "../kind.ts";
import { titled } from "../program/lines.ts";

const EXAMPLE_ROOM = { lines: 200, columns: 2000 };
const ONE_LINE_ROOM = 240;
/** A result keeps this much of each text, however large the case is. */
const TEXT_ROOM = 20_000;
const STDERR_ROOM = 2000;

export const codeShowing: Showing<CodeTask, CodeInput> = {
  declaration: () => undefined,
  rules: () => [],
  input: onOneLine,
  drawings: () => [],
  example: ({ input, expected }, _oneOfMany, language, say) =>
    [
      ...titled(say.given.code, codeIn(input, language), EXAMPLE_ROOM, say),
      ...titled(say.program.output, expected.prints ?? "", EXAMPLE_ROOM, say),
    ].map(showBytes),
  failure,
};

/** The case's code in this language, or else in its first. */
export function codeIn({ code }: CodeInput, { id }: Language): string {
  return code[id] ?? Object.values(code)[0] ?? "";
}

/** The line of the case's own code at which it stopped, or which did not compile. */
export function failedLine(event: RunEvent): number | undefined {
  if (event.kind === "syntax") return isCaseFile(event.fault.file) ? event.fault.line : undefined;
  return "frames" in event ? event.frames.findLast(({ file }) => isCaseFile(file))?.line : undefined;
}

function onOneLine(input: CodeInput, language: Language): string {
  return JSON.stringify(clip(codeIn(input, language), ONE_LINE_ROOM));
}

function failure(
  { input, expected, observation, finding }: AssessedRun<CodeInput>,
  { language }: Criteria,
): FailedCall {
  const { event, printed, stderr } = observation;
  const code = codeIn(input, language);
  const wanted = expected.prints ?? "";
  const kept = (whole: string): string => showBytes(clip(whole, TEXT_ROOM));
  const isCompared = finding.kind === "output" || finding.kind === "presentation";
  return {
    call: input.task.name,
    args: { code: kept(code) },
    expected: { prints: kept(wanted) },
    actual: event.kind === "syntax" ? {} : { prints: kept(printed) },
    finding,
    code: {
      call: onOneLine(input, language),
      summarised: code.length > TEXT_ROOM,
      previous: [],
      expected: {},
      actual: {},
    },
    drawings: [],
    run: {
      stderr: stderr ? showBytes(stderr.slice(-STDERR_ROOM)) : undefined,
      difference: isCompared ? outputDifference(wanted, printed, DEFAULT_COMPARISON) : undefined,
    },
    codeCase: { failedLine: failedLine(event) },
  };
}
