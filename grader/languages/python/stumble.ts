import type { Stumble } from "../language.ts";

const PYTHON_2 =
  /call to '(print|exec)'|name '(raw_input|xrange|unicode|basestring|long)' is not|'(has_key|iter(items|keys|values))'/;

/** By the error as Python prints it. The first match decides. */
const BY_ERROR: [RegExp, Stumble][] = [
  [/^SystemExit:/, "exit"],
  [/^RecursionError:/, "recursion"],
  [/^ModuleNotFoundError:/, "import"],
  [/^(PermissionError|FileNotFoundError):/, "forbidden"],
  [/^NameError: name '(true|false|none|null)'/, "capital"],
  [/^NameError: name '(append|extend|insert|remove|pop|sort|reverse|count|index)'/, "bareMethod"],
  [/^NameError: name /, "unknownName"],
  [/^UnboundLocalError:/, "unassigned"],
  [/^IndexError: .*index out of range/, "index"],
  [/^ValueError: .*not in (list|tuple)/, "absent"],
  [/^(TypeError|AttributeError): .*'NoneType'/, "none"],
  [/^(TypeError|AttributeError): .*'(builtin_function_or_method|function|method)'/, "uncalled"],
  [/^TypeError: .*('type'|is not a generic class)/, "typeAsValue"],
  [/^TypeError: '(list|tuple|str|int|float|bool|dict|set)' object is not callable/, "notCallable"],
  [/^TypeError: '(tuple|str)' object (does not|doesn't) support item/, "immutable"],
  [
    /^AttributeError: '(tuple|str)' object has no attribute '(append|extend|insert|remove|pop|sort|reverse)'/,
    "immutable",
  ],
  [/^AttributeError: '(list|tuple|str|int|float|dict|set)' object has no attribute/, "noSuchMethod"],
  [/^TypeError: .*(indices must be integers|cannot be interpreted as an integer)/, "notPosition"],
  [/^TypeError: .*'(int|float|bool)' (object )?is not (a container or )?(iterable|subscriptable)/, "notCollection"],
  [/^TypeError: object of type '(int|float|bool)' has no len/, "notCollection"],
  [/^TypeError: can only concatenate (list|tuple)/, "concatenate"],
  [/^TypeError: (.* not supported between instances|unsupported operand|can only concatenate)/, "mixedTypes"],
];

/** The first line that returns the result of a method which only changes its list. */
export function emptyReturn(lines: string[]): number | undefined {
  const pattern = /^\s*return\s+\w+\.(append|extend|insert|remove|reverse|sort)\(.*\)\s*(#.*)?$/;
  return lines.findIndex((line) => pattern.test(line)) + 1 || undefined;
}

/** The beginner's mistake that usually lies behind an error on this line of code. */
export function stumble({ name, message }: { name: string; message: string }, code: string): Stumble | undefined {
  const isSyntax = message.startsWith("SyntaxError");
  if (PYTHON_2.test(message) || (isSyntax && /^\s*(print\s+[^(=\s]|except\s+\w+\s*,\s*\w+\s*:)|<>/.test(code)))
    return "python2";
  if (/^(IndentationError|TabError)/.test(message)) return "indentation";
  if (name === "EOFError" || (!isSyntax && /\bstdin\b/.test(code))) return "input";
  return BY_ERROR.find(([pattern]) => pattern.test(`${name}: ${message}`))?.[1];
}
