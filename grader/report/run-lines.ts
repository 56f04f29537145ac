import type { FailedCall } from "../findings/failed-call.ts";
import { inputLines, titled } from "../kinds/program/lines.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import { differenceLines } from "./difference-lines.ts";

const INPUT_ROOM = { lines: 30, columns: 2000 };
const OUTPUT_ROOM = { lines: 10, columns: 100 };

/** A whole program's input, then what it should have printed and what it did. */
export function runLines({ args, expected, actual, finding, run = {} }: FailedCall, say: Catalogue): string[] {
  const { report, program } = say;
  const lastErrors = run.stderr?.trimEnd().split("\n").slice(-OUTPUT_ROOM.lines).join("\n");
  const wanted = finding.kind === "checker" ? program.couldPrint : report.shouldPrint;
  return [
    ...inputLines(args.input as string, args.args as string[], INPUT_ROOM, say),
    ...titled(wanted, expected.prints ?? "", OUTPUT_ROOM, say),
    ...titled(report.printed, actual.prints ?? "", OUTPUT_ROOM, say),
    ...(lastErrors ? titled(program.stderr, lastErrors, OUTPUT_ROOM, say) : []),
    ...(run.difference ? differenceLines(run.difference, say) : []),
  ];
}
