import type { FailedCall } from "../findings/failed-call.ts";
import { titled } from "../kinds/program/lines.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import { differenceLines } from "./difference-lines.ts";

const CODE_ROOM = { lines: 60, columns: 2000 };
const OUTPUT_ROOM = { lines: 20, columns: 100 };

/** A case's code, with a mark at the line that failed, then what it should have printed and what it did. */
export function codeCaseLines({ args, expected, actual, run = {}, codeCase }: FailedCall, say: Catalogue): string[] {
  const { report, program, given } = say;
  const code = titled(given.code, args.code as string, CODE_ROOM, say);
  const lastErrors = run.stderr?.trimEnd().split("\n").slice(-OUTPUT_ROOM.lines).join("\n");
  return [
    ...code.map((line, number) => (number === codeCase?.failedLine ? `  > ${line.slice(4)}` : line)),
    ...titled(report.shouldPrint, expected.prints ?? "", OUTPUT_ROOM, say),
    ...(actual.prints === undefined ? [] : titled(report.printed, actual.prints, OUTPUT_ROOM, say)),
    ...(lastErrors ? titled(program.stderr, lastErrors, OUTPUT_ROOM, say) : []),
    ...(run.difference ? differenceLines(run.difference, say) : []),
  ];
}
