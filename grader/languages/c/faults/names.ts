// GCC's complaints about variables, functions and what they are called.

import { closest } from "../../../support/text.ts";
import { type Complaint, type FaultRule, type PlainFault, plain } from "../../plain-fault.ts";

const HEADER_IN_NOTE = /note: (?:include|.* is defined in header) '<([\w./]+)>'/;
const SUGGESTION = /did you mean '([\w:]+)'/;
/** What C99 added to headers that C90 has too. */
const NEWER_THAN_C90 =
  /^(INFINITY|NAN|round[fl]?|trunc|fmax|fmin|cbrt|log2|llabs|LLONG_M(AX|IN)|snprintf|isblank|strdup)$/;

export const NAME_RULES: FaultRule[] = [
  [/^(\S+): No such file or directory/, "noSuchHeader"],
  [/^empty filename in #include|^#include expects/, "emptyInclude"],
  [
    /implicit declaration of (?:built-in )?function '(\w+)'/,
    (complaint, name) => unknown(complaint, name, "unknownFunction"),
  ],
  [
    /^'(\w+)' (?:undeclared|was not declared|has not been declared|is not a member of 'std')/,
    (complaint, name) => unknown(complaint, name, "undeclared"),
  ],
  [/^unknown type name '(\w+)'|^'(\w+)' (?:in namespace 'std' )?does not name a/, unknownType],
  [
    /^(?:redefinition|redeclaration|conflicting declaration) (?:of )?'(?:[^'(]*[ *&])?(\w+)|^'(\w+)' redeclared/,
    "declaredTwice",
  ],
  [/^conflicting types for (?:built-in function )?'(\w+)'/, "conflictingTypes"],
  [/has no member named '(\w+)'/, "noMember"],
  [/^'(?:.*::)?(\w+).*' is private within/, "notAccessible"],
  [/^unused variable '(\w+)'/, "unusedVariable"],
  [/^(?:variable|parameter) '(\w+)' set but not used/, "unusedValue"],
  [/^unused parameter 'arg[cv]'/, "unusedArguments"],
  [/^unused parameter '(\w+)'/, "unusedParameter"],
  [/^'(\w+)' defined but not used \[-Werror=unused-function/, "unusedFunction"],
  [/^'(.+)' is used uninitialized/, "unset"],
  [/^'(.+)' may be used uninitialized/, "maybeUnset"],
  [/^operation on '(.+)' may be undefined/, "changedTwice"],
  [
    /^control reaches end of non-void|^no return statement in function/,
    (complaint) => plain(isInMain(complaint) ? "mainReturn" : "missingReturn"),
  ],
  [/^'return' with a value, in function returning void|^return-statement with a value/, "valueFromVoid"],
  [/^'return' with no value|^return-statement with no value/, "bareReturn"],
  [/^return type of 'main' is not|^'::main' must return/, "mainType"],
  [/^return type defaults to 'int'|^ISO C\+\+ forbids declaration of '\w+' with no type/, "missingReturnType"],
  [/^type of '(\w+)' defaults to 'int'|^type defaults to 'int' in declaration of '(\w+)'/, "missingParameterType"],
  [/^too few arguments to function '(printf|scanf)'/, "missingFormat"],
  [/^too few arguments to function '(?:[^'(]*[ *&])?(\w+)/, "tooFewArguments"],
  [/^too many arguments to function '(?:[^'(]*[ *&])?(\w+)/, "tooManyArguments"],
  [/^no matching function for call to '(?:[^'(]*::)?(\w+)/, "wrongArguments"],
  [/^called object '(\w+)' is not a function|^'(\w+)' cannot be used as a function/, "notFunction"],
];

/** A header that GCC names is believed before a name that it only finds alike. */
function unknown(
  complaint: Complaint,
  name: string,
  otherwise: "undeclared" | "unknownFunction" | "unknownType",
): PlainFault {
  const { message, output, lines, lineNumber } = complaint;
  const header = HEADER_IN_NOTE.exec(output)?.[1];
  const isIncluded = (one: string): boolean =>
    lines.some((line) => line.replace(/\s/g, "").startsWith(`#include<${one}>`));
  if (header && !isIncluded(header)) return plain("missingInclude", name, header);
  if (NEWER_THAN_C90.test(name) && (header || (/^(INFINITY|NAN)$/.test(name) && isIncluded("math.h"))))
    return plain("notInThisC", name);
  const definition = new RegExp(String.raw`^\w[\w\s*&:<>]*\b${name}\s*\([^;{]*(\{|$)`);
  if (lines.slice(lineNumber).some((line) => definition.test(line))) return plain("definedLater", name);
  const meant = closest(name, SUGGESTION.exec(message)?.slice(1) ?? []);
  return meant ? plain("misspelt", name, meant) : plain(otherwise, name);
}

/** A statement outside any function is read as a declaration, whose first word would be its type. */
function unknownType(complaint: Complaint, name: string): PlainFault {
  const isStatement = new RegExp(String.raw`^\s*${name}\s*(=|<<|>>|\+\+|\.|\[)`).test(complaint.line);
  return isStatement ? plain("outsideFunction") : unknown(complaint, name, "unknownType");
}

/** The function of a line is the last one above it that starts at the margin. */
function isInMain({ lines, lineNumber }: Complaint): boolean {
  const head = lines
    .slice(0, lineNumber)
    .findLast((line) =>
      /^\s*(int|void|float|double|char|long|unsigned|struct|bool)\b[^=;]*\w\s*\(|^\s*main\s*\(/.test(line),
    );
  return /\bmain\s*\(/.test(head ?? "");
}
