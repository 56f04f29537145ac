// javac's complaints. Each message has its details after it, apart by semicolons.

import {
  byRules,
  type Complaint,
  type FaultRule,
  hasOpenBracket,
  isUnfinished,
  type PlainFault,
  plain,
  slipInLine,
} from "../plain-fault.ts";

const RULES: FaultRule[] = [
  [
    /^cannot find symbol; symbol: method (\w+)/,
    ({ line }, name) => plain(line.includes(`.${name}`) ? "noMember" : "unknownFunction", name),
  ],
  [
    /^cannot find symbol; symbol: variable (\w+)/,
    ({ line }, name) => plain(line.includes(`.${name}`) ? "noMember" : "undeclared", name),
  ],
  [/^cannot find symbol; symbol: class (\w+)/, "unknownType"],
  [/^package (system) does not exist/, (_, name) => plain("misspelt", name, "System")],
  [/^reached end of file while parsing/, "unclosedBrace"],
  [/^class, (?:method, )?interface,.* expected/, "outsideFunction"],
  [/^'else' without 'if'/, "elseWithoutIf"],
  [/^unclosed string literal/, "unclosedText"],
  [/^(?:unclosed|empty) character literal/, "singleQuotes"],
  [/^unclosed comment/, "unclosedComment"],
  [/^illegal character/, "strayCharacter"],
  [/'(_)' is a keyword|^underscore not allowed here|^unnamed variables are/, () => plain("reservedName", "_")],
  [/^(break|continue) outside/, "jumpOutsideLoop"],
  [/ expected$|^illegal start of|^not a statement/, slipInLine],
  [/^('.+') expected$/, missingSign],
  [
    /^illegal start of/,
    ({ line }) => plain(/^\s*(public|private|static)\b.*\(/.test(line) ? "nestedFunction" : "badStart"),
  ],
  [/^not a statement/, ({ line }) => plain(/^[^=(]*==/.test(line) ? "comparisonAsStatement" : "notStatement")],
  [/^invalid method declaration; return type required/, "missingReturnType"],
  [/^missing return statement/, "missingReturn"],
  [/^incompatible types: unexpected return value/, "valueFromVoid"],
  [/^incompatible types: missing return value/, "bareReturn"],
  [/^incompatible types: possible lossy conversion from (\w+) to (\w+)/, "lossyConversion"],
  [
    /^incompatible types: \w+ cannot be converted to boolean/,
    ({ line }) => (/\b(if|while)\s*\([^=<>!]*=[^=]/.test(line) ? plain("assignmentInTest") : undefined),
  ],
  [/^incompatible types: void cannot|^'void' type not allowed here/, "voidUsed"],
  [/^incompatible types: (\S+) cannot be converted to ([^\s;]+)/, "wrongType"],
  [/^variable (\w+) might not have been initialized/, "maybeUnset"],
  [/^(?:variable|method) (\w+).* is already defined|^duplicate class: (\w+)/, "declaredTwice"],
  [/^cannot assign a value to (?:static )?final variable (\w+)/, "constantChanged"],
  [/^unexpected type; required: variable/, "notAssignable"],
  [/^unreachable statement/, "unreachable"],
  [/^non-static (?:method|variable) (?!this\b)(\w+)/, "needsObject"],
  [/^unreported exception (\w+)/, "uncaught"],
  [
    /^(?:method|constructor) (\w+) in .* cannot be applied|^no suitable (?:method|constructor) found for (\w+)/,
    "wrongArguments",
  ],
  [/^bad operand types for binary operator '[<>]=?'; first type: boolean/, "chainedComparison"],
  [/^bad operand types? .*operator '(.+?)'/, "wrongOperands"],
  [/^array required, but/, "notArray"],
  [/ cannot be dereferenced/, "noMembers"],
  [/^(\w+).* has private access in/, "notAccessible"],
  [/^(\w+) is not abstract and does not override abstract method (\S+)/, "unimplemented"],
  [/^integer number too large/, "tooLarge"],
  [/^duplicate case label/, "repeatedCase"],
  [/^\[(?:unchecked|rawtypes)\]/, () => ({ ...plain("rawType"), isWarning: true })],
];

export function plainFault(complaint: Complaint): PlainFault | undefined {
  return byRules(RULES, complaint);
}

function missingSign({ line, lineNumber }: Complaint, wanted: string): PlainFault {
  if (wanted === "';'" && isUnfinished(line)) return plain("missingSemicolon", lineNumber);
  if (wanted.includes("')'") && hasOpenBracket(line)) return plain("unclosedBracket", lineNumber);
  return plain("expectedHere", /'(.+?)'/.exec(wanted)?.[1] ?? wanted);
}
