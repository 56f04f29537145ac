// What the languages share to put a compiler's first error in plain words.

import type { FaultSort } from "../messages/compiler-faults.ts";

/** An explanation, as facts that can be worded in either language. */
export interface PlainFault {
  sort: FaultSort;
  /** The names and signs that its sentence quotes. */
  quoted: string[];
  /** The compiler would only have warned of it, had the problem's flags not made warnings errors. */
  isWarning?: true;
}

/** A compiler's first error, with the code that it is about. */
export interface Complaint {
  message: string;
  /** All that is shown of what the compiler said, with its notes. */
  output: string;
  /** The file's lines, with comments and the insides of texts blanked out. */
  lines: string[];
  /** It counts from 1, and is 0 if it is not known. */
  lineNumber: number;
  /** That line of `lines`, or nothing. */
  line: string;
}

/** A sort quotes the groups of its pattern that matched. A function is given them, and may decline. */
export type FaultRule = [RegExp, FaultSort | ((complaint: Complaint, ...groups: string[]) => PlainFault | undefined)];

const ENDS_STATEMENT = /[;{}:]$|^#|^(else|do)$|^(\}\s*)?(if|else if|while|for|switch)\b.*\)$/;

export function plain(sort: FaultSort, ...quoted: (string | number)[]): PlainFault {
  return { sort, quoted: quoted.map(String) };
}

/** What the first rule that matches the message, and does not decline, makes of it. */
export function byRules(rules: FaultRule[], complaint: Complaint): PlainFault | undefined {
  for (const [pattern, explain] of rules) {
    const groups = pattern
      .exec(complaint.message)
      ?.slice(1)
      .filter((group) => group !== undefined);
    const fault = groups && (typeof explain === "string" ? plain(explain, ...groups) : explain(complaint, ...groups));
    if (fault) return fault;
  }
  return undefined;
}

/** `=<` or `=>` for a comparison. */
export function reversedSign({ line }: Complaint): PlainFault | undefined {
  const sign = /(?<![=<>!])=([<>])(?![<>=])/.exec(line)?.[1];
  return sign ? plain("reversedSign", `=${sign}`, `${sign}=`) : undefined;
}

/** The slips that throw the parser of C, C++ or Java, whatever it then says that it expected. */
export function slipInLine(complaint: Complaint): PlainFault | undefined {
  const { line } = complaint;
  const header = /\bfor\s*\((.*)\)/.exec(line)?.[1];
  if (header?.includes(",") && !header.includes(":") && header.split(";").length < 3) return plain("forCommas");
  if (/\belse\s*\(/.test(line)) return plain("elseCondition");
  if (/\b(if|while)\s+[^\s(]/.test(line)) return plain("conditionBrackets");
  const word = /[\w)\]]\s+(and|or)\s+[\w(!]/.exec(line)?.[1];
  return word ? plain("wordOperator", word, word === "and" ? "&&" : "||") : reversedSign(complaint);
}

/** Whether a line of code stops short of the end of a statement. */
export function isUnfinished(line = ""): boolean {
  return line.trim() !== "" && !ENDS_STATEMENT.test(line.trim());
}

/** The number of the last line of code before the complaint's, or 0. */
export function lineAbove({ lines, lineNumber }: Complaint): number {
  return lines.slice(0, Math.max(lineNumber - 1, 0)).findLastIndex((line) => line.trim() !== "") + 1;
}

export function hasOpenBracket(line = ""): boolean {
  return line.split("(").length > line.split(")").length;
}
