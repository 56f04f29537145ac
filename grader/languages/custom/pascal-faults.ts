// Free Pascal's complaints. Contests imported from Mooshak offer it, and no other compiler words its own like these.

import {
  byRules,
  type Complaint,
  type FaultRule,
  lineAbove,
  type PlainFault,
  plain,
  reversedSign,
} from "../plain-fault.ts";

const RULES: FaultRule[] = [
  [
    /Error: Identifier not found "(\w+)"/,
    ({ line }, name) => plain(new RegExp(`:\\s*${name}\\b`).test(line) ? "unknownType" : "undeclared", name),
  ],
  [/Error: Duplicate identifier "(\w+)"/, "declaredTwice"],
  [
    /Warning: (?:Local v|V)ariable "(\w+)" does not seem to be initialized/,
    (_, name) => ({ ...plain("maybeUnset", name), isWarning: true }),
  ],
  [/Error: Operator is not overloaded: (?=.*"(?:Real|Double|Single|Extended)")".+" (div|mod) /, "divOfReal"],
  [/Error: Operator is not overloaded: ".+" (\S+) "/, "wrongOperands"],
  [/Error: Incompatible types?.*: [gG]ot "(.+?)",? expected "(.+?)"/, "wrongType"],
  [/Error: Wrong number of parameters specified for call to "(\w+)"/, "wrongArguments"],
  [/Fatal: String exceeds line/, "unclosedText"],
  [/Fatal: [iI]llegal character/, "strayCharacter"],
  [/Error: Illegal expression|Fatal: Syntax error/, reversedSign],
  [/Fatal: Syntax error, ";" expected but "ELSE" found/, "elseWithoutIf"],
  [/Fatal: Syntax error, "(.+?)" expected but "(?:identifier )?(.+?)" found/, missingSign],
  [/Error: Illegal expression/, "badStart"],
];

export function plainFault(complaint: Complaint): PlainFault | undefined {
  return byRules(RULES, complaint);
}

/** The compiler writes every word in capitals. */
function missingSign(complaint: Complaint, wanted: string, found: string): PlainFault | undefined {
  const second = /^\s*program\s+\w+\s+(\w+)/i.exec(complaint.line)?.[1];
  if (second) return plain("spaceInName", second);
  if (wanted === ";" && complaint.line.trimStart().toUpperCase().startsWith(found))
    return plain("missingSemicolon", lineAbove(complaint));
  if (found === "end of file") return plain("unfinishedFile");
  return wanted === "identifier" || found.includes(" ")
    ? undefined
    : plain("expectedBefore", wanted.toLowerCase(), found.toLowerCase());
}
