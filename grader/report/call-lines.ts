import type { CallCode, Difference, FailedCall } from "../findings/failed-call.ts";
import type { ProgramError } from "../findings/finding.ts";
import { outputDifference } from "../findings/output-difference.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import type { Outcome } from "../problem/task.ts";
import type { CodeLine } from "../values/dialogue.ts";
import { clip } from "../values/literal.ts";
import { DEFAULT_COMPARISON, tidy } from "../values/output.ts";
import { codeCaseLines } from "./code-case-lines.ts";
import { differenceLines, valueDifferenceLines } from "./difference-lines.ts";
import { givenFileLines, wrongFileLines } from "./file-lines.ts";
import { runLines } from "./run-lines.ts";

const MAX_PRINTED_LINES = 10;
const LINE_ROOM = 100;

export function traceLines({ trace }: ProgramError, { report, namesFiles }: Catalogue): string[] {
  return trace.flatMap(({ file, line, name, code, repeats }) => [
    `${namesFiles && file ? `${file}, ` : ""}${report.line(line, name)}${repeats ? ` ${report.repeats}` : ""}:`,
    `    ${code}`,
  ]);
}

/** The call, then what it should have done and what it did. */
export function callLines(failure: FailedCall, say: Catalogue): CodeLine[] {
  return [...givenFileLines(failure, say), ...ownLines(failure, say), ...wrongFileLines(failure, say)];
}

function ownLines(failure: FailedCall, say: Catalogue): CodeLine[] {
  if (failure.codeCase) return codeCaseLines(failure, say);
  if (failure.run) return runLines(failure, say);
  const { callNumber = 1 } = failure;
  const { call, previous, summarised, difference } = failure.code;
  return [
    ...[...previous, call].flatMap((code) => code.split("\n")),
    ...(summarised ? [say.report.summarised] : []),
    ...resultLines(failure, say),
    ...changeLines(failure, say),
    ...(difference ? valueDifferenceLines(difference, say) : []),
    ...printLines(failure, say),
    ...(callNumber > 1 ? [say.chance.callNumber(callNumber)] : []),
  ];
}

function resultLines({ expected, actual, code, finding }: FailedCall, { report, chance }: Catalogue): string[] {
  const wanted = code.expected.returns;
  const given = code.actual.returns;
  const did = whatItDid(actual, code, report);
  if (expected.raises !== undefined)
    return [report.shouldRaise(expected.raises) + (actual.raises === expected.raises ? "" : did)];
  if (finding.kind === "unvaried") return [chance.always(given ?? "")];
  if (finding.kind === "checker") return [report.couldReturn(wanted ?? "") + did];
  if (finding.kind === "links" && !finding.param)
    return [report.shouldReturn(wanted ?? "") + (wanted === given ? "" : did)];
  const isRight =
    (wanted === given && (!code.difference || code.difference.of !== undefined)) ||
    ["printed", "mutated", "after", "links", "presentation", "file", "file-presentation"].includes(finding.kind);
  const isProcedure =
    expected.returns === null &&
    (expected.prints !== undefined || expected.after !== undefined || expected.writes !== undefined);
  if (wanted === undefined || (isProcedure && (isRight || given === undefined))) return [];
  return [
    isRight && finding.kind !== "type" && finding.kind !== "value"
      ? report.returnsRightly(wanted)
      : report.shouldReturn(wanted) + did,
  ];
}

/** The end of the sentence on what a call should have done. A value that would read like the right one is not repeated. */
function whatItDid(
  { raises }: Outcome,
  { expected, actual, difference }: CallCode,
  report: Catalogue["report"],
): string {
  if (raises !== undefined) return report.andRaised(raises);
  if (actual.returns === undefined) return "";
  return difference && actual.returns === expected.returns ? report.andDiffered : report.andReturned(actual.returns);
}

function changeLines({ code }: FailedCall, { report }: Catalogue): string[] {
  return Object.entries(code.expected.after ?? {}).map(([param, wanted]) => {
    const given = code.actual.after?.[param];
    if (given === wanted && code.difference?.of === param)
      return report.shouldLeave(param, wanted) + report.andDiffered;
    return report.shouldLeave(param, wanted) + (given === undefined || given === wanted ? "" : report.andLeft(given));
  });
}

function printLines(failure: FailedCall, say: Catalogue): string[] {
  const { expected, actual, finding } = failure;
  const { report } = say;
  const quoted = (title: string, text: string): string[] => {
    const lines = tidy(text).split("\n");
    const shown = lines.length > MAX_PRINTED_LINES ? [...lines.slice(0, MAX_PRINTED_LINES), "⋮"] : lines;
    return [title, ...shown.map((line) => `    ${text === "" ? report.nothing : clip(line, LINE_ROOM)}`)];
  };
  const printed = actual.prints === undefined ? [] : quoted(report.printed, actual.prints);
  if (expected.prints === undefined)
    return finding.kind === "printed" || finding.kind === "prints-instead" ? printed : [];
  const difference = actual.prints ? printedDifference(failure) : undefined;
  return [
    ...quoted(report.shouldPrint, expected.prints),
    ...printed,
    ...(difference ? differenceLines(difference, say) : []),
  ];
}

function printedDifference({ expected, actual, finding }: FailedCall): Difference | undefined {
  const isCompared = finding.kind === "output" || finding.kind === "presentation";
  return isCompared ? outputDifference(expected.prints ?? "", actual.prints ?? "", DEFAULT_COMPARISON) : undefined;
}
