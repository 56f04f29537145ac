// GCC's complaints about types, and about the formats of printf and scanf.

import { type Complaint, type FaultRule, type PlainFault, plain } from "../../plain-fault.ts";

/** By the type of a value that is printed. A float reaches printf as a double, and a char as an int. */
const PRINTED_AS = new Map([
  ["int", "%d"],
  ["unsigned int", "%u"],
  ["long int", "%ld"],
  ["long unsigned int", "%lu"],
  ["size_t", "%lu"],
  ["long long int", "%lld"],
  ["double", "%f"],
  ["char *", "%s"],
]);
/** By the type of a variable that is read. */
const READ_AS = new Map([...PRINTED_AS, ["float", "%f"], ["double", "%lf"], ["char", "%c"]]);

export const VALUE_RULES: FaultRule[] = [
  [/^format '(%.+?)' expects argument of type '(.+?)', but argument \d+ has type '(.+?)'/, wrongFormat],
  [/^writing into constant object/, "twoFormats"],
  [/^format '(%.+?)' expects a matching/, "fewerValues"],
  [/^too many arguments for format/, "moreValues"],
  [/^zero-length \w+ format string/, "emptyFormat"],
  [/^(?:unknown conversion type character|spurious trailing '%'|conversion lacks type)/, "unknownConversion"],
  [/^ISO C90 does not support the '(%lf|%F)'/, (_, used) => plain("formatNotInOldC", used, "%f")],
  [
    /^passing argument 1 of '(printf|scanf)' (?:makes pointer|from incompatible)|^incompatible type for argument 1 of '(printf|scanf)'/,
    "missingFormat",
  ],
  [/^ignoring return value of '(?:[^'(]*[ *&])?(\w+)/, "ignoredResult"],
  [
    /^invalid operands to binary % .*'(?:float|double)'|^invalid operands of types .*'(?:float|double)'.* 'operator%'/,
    "remainderOfReal",
  ],
  [
    /^no match for 'operator(?:<<' \(operand types are 'std::istream|>>' \(operand types are 'std::ostream)/,
    "streamDirection",
  ],
  [
    /^invalid operands to binary (\S+)|^invalid operands of types .* 'operator(.+)'|^no match for 'operator(.+?)'/,
    "wrongOperands",
  ],
  [
    /(?:to|of) '(int|char)' from 'char \*' makes integer from pointer|^invalid conversion from 'const char\*' to '(int|char)'/,
    "textForNumber",
  ],
  [/makes integer from pointer without a cast/, "pointerForNumber"],
  [/makes pointer from integer without a cast/, "numberForPointer"],
  [/comparison between pointer and integer/, "pointerAgainstNumber"],
  [/^comparison with string literal/, "textComparison"],
  [/incompatible pointer type|^comparison of distinct pointer types/, "wrongPointer"],
  [/^(?:invalid conversion from|cannot convert) '(.+?)'(?: \{aka '.+?'\})? to '(.+?)'/, "wrongType"],
  [
    /^incompatible types when assigning to type '(.+?)'.* from type '(.+?)'/,
    (_, wanted, given) => plain("wrongType", given, wanted),
  ],
  [/^incompatible types? (?:for|when)|^invalid initializer/, "wrongTypeHere"],
  [/^comparison of integer expressions of different signedness/, "signedAgainstUnsigned"],
  [/^lvalue required as (?:left operand of assignment|increment|decrement)/, "notAssignable"],
  [/^(?:assignment|increment|decrement) of read-only (?:variable|parameter|location) '(.+)'/, "constantChanged"],
  [/^assignment to expression with array type|^invalid array assignment/, "arrayAssigned"],
  [/^subscripted value is neither|^invalid types '(?:int|double|float|char)\[int\]' for array subscript/, "notArray"],
  [
    /^array subscript is not an integer|^size of array '\w+' has non-integ|\[(?:double|float)\]' for array subscript/,
    "realIndex",
  ],
  [/^array subscript has type 'char'/, "charIndex"],
  [/^excess elements in|^too many initializers|^initializer-string for .* is too long/, "tooManyItems"],
  [/^array size missing in '(\w+)'|^storage size of '(\w+)' isn't known/, "missingSize"],
  [/did you mean to use '->'|maybe you meant to use '->'/, "arrowNeeded"],
  [/^invalid type argument of (?:'->'|unary '\*')|^base operand of '->' has non-pointer/, "dotNeeded"],
  [/^request for member '\w+' in .*(?:not a structure or union|non-class type)/, "noMembers"],
  [/^void value not ignored|^invalid use of void expression/, "voidUsed"],
  [/^function returns address of local variable|^address of local variable '\w+' returned/, "localAddress"],
  [/^division by zero/, "divisionByZero"],
  [/^integer constant is too large|^overflow in conversion from|^integer overflow in expression/, "tooLarge"],
];

/** A conversion that wants a pointer to a number is one of scanf's. For a text, the call's name tells. */
function wrongFormat({ line }: Complaint, used: string, wanted: string, given: string): PlainFault {
  const isRead = /scanf\b/.test(line) || (wanted.endsWith("*") && !/^(char|void) ?\*$/.test(wanted));
  const pointedTo = /^(.+?) ?\*$/.exec(given)?.[1];
  if (given.includes("(*)[")) return plain("arrayAddress");
  if (isRead && !pointedTo) return plain("scanfAddress");
  if (!isRead && pointedTo && pointedTo !== "char" && used !== "%s") return plain("printfAddress");
  const right = isRead ? READ_AS.get(pointedTo ?? "") : PRINTED_AS.get(given);
  if (!right) return plain("wrongFormatType", used, wanted, given);
  const type = isRead
    ? (pointedTo ?? "")
    : ({ double: "float/double", int: used === "%s" ? "int/char" : "int" }[given] ?? given);
  return plain("wrongConversion", used, type, type === "int/char" ? "%d/%c" : right);
}
