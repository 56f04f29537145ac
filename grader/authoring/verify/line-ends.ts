import { programRun } from "../../kinds/program/inputs.ts";
import type { Case } from "../../problem/problem.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { VerifyContext } from "./tried.ts";

/** Matches CRLF, and the BOMs of UTF-8 and UTF-16 as `decodeBytes` holds them. */
const FROM_WINDOWS = /\r\n|^(\ufeff|\udcff\udcfe|\udcfe\udcff)/;

/** Warns of CRLF or a BOM in cases that are compared byte for byte, because right programs would fail on them. */
export function checkLineEnds({ problem, say }: VerifyContext): VerifyFinding[] {
  const exact = problem.cases.filter(
    ({ input }) => input.task.kind === "program" && input.task.comparison.compare === "exact",
  );
  const warning = (words: typeof say.windowsAnswers, textOf: (one: Case) => string): VerifyFinding[] => {
    const [first, ...others] = exact.filter((one) => FROM_WINDOWS.test(textOf(one)));
    return first ? [finding("line-ends", "warning", words(first.name, others.length), first.place)] : [];
  };
  return [
    ...warning(say.windowsAnswers, ({ stated }) => stated.prints ?? ""),
    ...warning(say.windowsInputs, ({ input }) => programRun(input).text),
  ];
}
