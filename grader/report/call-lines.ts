import type { FailedCall } from "../findings/failed-call.ts";
import type { ProgramError } from "../findings/finding.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import { clip } from "../values/literal.ts";
import { tidy } from "../values/output.ts";
import { differenceLines, runLines } from "./run-lines.ts";

const MAX_PRINTED_LINES = 10;
const LINE_ROOM = 100;

export function traceLines({ trace }: ProgramError, { report }: Catalogue): string[] {
  return trace.flatMap(({ line, name, code, repeats }) => [
    `${report.line(line, name)}${repeats ? ` ${report.repeats}` : ""}:`,
    `    ${code}`,
  ]);
}

/** The call, then what it should have done and what it did. */
export function callLines(failure: FailedCall, say: Catalogue): string[] {
  if (failure.run) return runLines(failure, say);
  const { call, previous, summarised } = failure.code;
  return [
    ...previous,
    call,
    ...(summarised ? [say.report.summarised] : []),
    ...resultLines(failure, say),
    ...changeLines(failure, say),
    ...printLines(failure, say),
  ];
}

function resultLines({ expected, actual, code, finding }: FailedCall, { report }: Catalogue): string[] {
  const wanted = code.expected.returns;
  const given = code.actual.returns;
  const did =
    actual.raises === undefined
      ? given === undefined
        ? ""
        : report.andReturned(given)
      : report.andRaised(actual.raises);
  if (expected.raises !== undefined)
    return [report.shouldRaise(expected.raises) + (actual.raises === expected.raises ? "" : did)];
  if (finding.kind === "checker") return [report.couldReturn(wanted ?? "") + did];
  const isRight = wanted === given || ["printed", "mutated", "after", "presentation"].includes(finding.kind);
  const isProcedure = expected.returns === null && (expected.prints !== undefined || expected.after !== undefined);
  if (wanted === undefined || (isProcedure && (isRight || given === undefined))) return [];
  return [
    isRight && finding.kind !== "type" && finding.kind !== "value"
      ? report.returnsRightly(wanted)
      : report.shouldReturn(wanted) + did,
  ];
}

function changeLines({ code }: FailedCall, { report }: Catalogue): string[] {
  return Object.entries(code.expected.after ?? {}).map(([param, wanted]) => {
    const given = code.actual.after?.[param];
    return report.shouldLeave(param, wanted) + (given === undefined || given === wanted ? "" : report.andLeft(given));
  });
}

function printLines({ expected, actual, finding }: FailedCall, say: Catalogue): string[] {
  const { report } = say;
  const quoted = (title: string, text: string): string[] => {
    const lines = tidy(text).split("\n");
    const shown = lines.length > MAX_PRINTED_LINES ? [...lines.slice(0, MAX_PRINTED_LINES), "⋮"] : lines;
    return [title, ...shown.map((line) => `    ${text === "" ? report.nothing : clip(line, LINE_ROOM)}`)];
  };
  const printed = actual.prints === undefined ? [] : quoted(report.printed, actual.prints);
  if (expected.prints === undefined)
    return finding.kind === "printed" || finding.kind === "prints-instead" ? printed : [];
  const differs = (finding.kind === "output" || finding.kind === "presentation") && actual.prints;
  return [
    ...quoted(report.shouldPrint, expected.prints),
    ...printed,
    ...(differs ? firstDifference(expected.prints, differs, say) : []),
  ];
}

function firstDifference(expected: string, actual: string, say: Catalogue): string[] {
  const wanted = tidy(expected).split("\n");
  const given = tidy(actual).split("\n");
  const row = [...wanted, undefined].findIndex((line, index) => line !== given[index]);
  if (row < 0) return [];
  const a = wanted[row];
  const b = given[row];
  let column = 0;
  while (a && column < a.length && a[column] === b?.[column]) column++;
  const start = Math.max(0, column - LINE_ROOM / 2);
  const excerpt = (line?: string) => line && (start > 0 ? "…" : "") + clip(line.slice(start), LINE_ROOM);
  return differenceLines({ line: row + 1, expected: excerpt(a), actual: excerpt(b) }, say);
}
