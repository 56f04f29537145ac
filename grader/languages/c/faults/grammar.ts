// GCC's complaints about code that it cannot read, or that may not do what it seems to.

import {
  type Complaint,
  type FaultRule,
  hasOpenBracket,
  isUnfinished,
  lineAbove,
  type PlainFault,
  plain,
  slipInLine,
} from "../../plain-fault.ts";

const TYPE = /^(int|char|float|double|long|short|unsigned|void|bool)$/;
/** GCC quotes the token that it found, unless that is a number or a text. */
const BEFORE = "before (?:'(.+?)'(?: token)?|(?:numeric|string) constant)";

export const GRAMMAR_RULES: FaultRule[] = [
  [/^'for' loop initial declarations|^ISO C90 does not support 'for' loop/, "declarationInFor"],
  [/^ISO C90 forbids mixed declarations/, "lateDeclaration"],
  [/^C\+\+ style comments/, "slashComment"],
  [/^ISO C90 forbids (?:variable length )?array '(\w+)'/, "variableSize"],
  [/^ISO C90 does not support '([\w ]+)'/, "notInOldC"],
  [/^version control conflict marker/, "conflictMarker"],
  [/^missing terminating ["'] character/, "unclosedText"],
  [/^unterminated comment/, "unclosedComment"],
  [/^stray '.*' in program/, "strayCharacter"],
  [
    /^(?:multi-character (?:character constant|literal)|character constant too long|empty character constant)/,
    "singleQuotes",
  ],
  [
    /^invalid suffix .* on (?:integer|floating) constant|^unable to find numeric literal operator/,
    "nameStartsWithDigit",
  ],
  [/^'else' without a previous 'if'|^expected '\}' before 'else'/, "elseWithoutIf"],
  [/^(break|continue) statement not within/, "jumpOutsideLoop"],
  [/^ISO C forbids nested functions|^a function-definition is not allowed here/, "nestedFunction"],
  [/^expected (?:declaration or statement|'\}') at end of input/, "unclosedBrace"],
  [/^expected .* at end of input/, "unfinishedFile"],
  [
    /^expected (?:identifier or '\('|unqualified-id|declaration) before '(?:\}|return|if|else|for|while)'/,
    "outsideFunction",
  ],
  [/^expected /, slipInLine],
  [new RegExp(`^expected (?:primary-)?expression ${BEFORE}`), missingValue],
  [new RegExp(`^expected (.+?) ${BEFORE}`), missingSign],
  [/^this '(\w+)' clause does not guard/, "misleadingIndentation"],
  [/^suggest braces around empty body in an? '(\w+)'/, "emptyBody"],
  [/^suggest explicit braces to avoid ambiguous 'else'/, "danglingElse"],
  [/^suggest parentheses around '&&' within '\|\|'/, "mixedLogic"],
  [/^comparisons like 'X<=Y<=Z'/, "chainedComparison"],
  [
    /^comparison of constant .* with boolean expression/,
    ({ line }) => (/[<>]=?[^<>&|]+[<>]/.test(line) ? plain("chainedComparison") : undefined),
  ],
  [/^suggest parentheses around assignment used as truth value/, "assignmentInTest"],
  [/^suggest parentheses around comparison in operand of '([&|])'/, "singleAmpersand"],
  [
    /operand of comma (?:expression|operator) has no effect/,
    (complaint) => slipInLine(complaint) ?? idleComma(complaint),
  ],
  [/^statement (?:with|has) no effect|^value computed is not used/, idleStatement],
  [/^this statement may fall through/, "fallsThrough"],
  [/^duplicate case value/, "repeatedCase"],
];

function missingValue({ line }: Complaint, found?: string): PlainFault {
  if (found === undefined) return plain("badStart");
  if (found === "%" && /scanf\b/.test(line)) return plain("percentForAddress");
  if (found === "[") return plain("squareBrackets");
  if (found === "else") return plain("elseWithoutIf");
  return TYPE.test(found) ? plain("typeInValue", found) : plain("valueExpected", found);
}

/** GCC tells of a missing sign on the line that lacks it if it is sure of the sign, and otherwise on the next. */
function missingSign(complaint: Complaint, wanted: string, found = ""): PlainFault | undefined {
  const { line, lines, lineNumber } = complaint;
  const above = lineAbove(complaint);
  const signs = Array.from(wanted.matchAll(/'([^\w']+|while)'/g), ([, sign]) => sign);
  if (signs.includes(")")) {
    const open = [lineNumber, above].find((number) => hasOpenBracket(lines[number - 1]));
    if (open && /^[;{]$/.test(found)) return plain("unclosedBracket", open);
  }
  const endsStatement = signs.includes(";") || wanted === "initializer";
  const startsLine = (found !== "" && line.trimStart().startsWith(found)) || wanted === "initializer";
  if (endsStatement && startsLine && isUnfinished(lines[above - 1]))
    return plain(
      /[\w\])]\s*[\s,=(]\s*\S/.test(lines[above - 1]?.trim() ?? "") ? "missingSemicolon" : "unfinishedLine",
      above,
    );
  if (signs.join() === ";" && isUnfinished(line) && !/;/.test(line.replace(/\bfor\s*\(.*\)/, "")))
    return plain("missingSemicolon", lineNumber);
  if (signs.includes(",") && signs.includes(";")) return plain("separatorExpected");
  const [sign] = signs;
  if (sign === undefined) return undefined;
  return found === "" ? plain("expectedHere", sign) : plain("expectedBefore", sign, found);
}

function idleComma({ line }: Complaint): PlainFault {
  if (/\bwhile\s*\([^,]*[^=<>!]=[^=].*,.*,/.test(line)) return plain("forCommas");
  return /\b(if|while|for)\s*\(/.test(line) ? plain("commaInTest") : plain("noEffect");
}

function idleStatement({ line }: Complaint): PlainFault {
  const start = /\bfor\s*\(\s*(\w+)\s*;/.exec(line)?.[1];
  if (start) return plain("idleForStart", start);
  return /(^|[;{)]|\bfor\s*\(|\belse)\s*[\w.[\]]+\s*==[^;]*;/.test(line)
    ? plain("comparisonAsStatement")
    : plain("noEffect");
}
