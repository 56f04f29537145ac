import type { ErrorInCode, LikelyCause } from "../causes.ts";
import { reading } from "./reading.ts";

const PYTHON_2 =
  /call to '(print|exec)'|name '(raw_input|xrange|unicode|basestring|long)' is not|'(has_key|iter(items|keys|values))'/;

/** By the error as Python prints it. The first match decides. */
const BY_ERROR: [RegExp, LikelyCause][] = [
  [/^SystemExit:/, "exit"],
  [/^RecursionError:/, "recursion"],
  [/^ModuleNotFoundError: No module named '(msvcrt|winsound|winreg|win32\w+)'/, "windowsOnly"],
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

export function likelyCause(error: ErrorInCode): LikelyCause | undefined {
  const { name, message, line, isProgram } = error;
  if (PYTHON_2.test(message)) return "python2";
  if (name === "") return syntaxCause(error);
  if (name === "EOFError") return isProgram && isPause(error) ? "pause" : "input";
  // A whole program may read, but `readline` gives it the empty text at the end of the input.
  if (/\bstdin\b/.test(line) && !/\bopen\(/.test(line))
    return !isProgram || /: b?''$/.test(message) ? "input" : undefined;
  const typeName = /^name '(List|Dict|Set|Tuple|Optional)' is not defined/.exec(message)?.[1];
  if (typeName && line.includes(`${typeName}[`)) return "typingImport";
  return BY_ERROR.find(([pattern]) => pattern.test(`${name}: ${message}`))?.[1];
}

function syntaxCause({ message, line }: ErrorInCode): LikelyCause | undefined {
  if (/^\s*>>>/.test(line)) return "consolePrompt";
  if (/^\s*(![a-z]|%%?[a-z]{2}|pip3? install\b|python3? \S+\.py\b)/.test(line)) return "shellCommand";
  if (/^(IndentationError|TabError)/.test(message)) return "indentation";
  return /^\s*(print\s+[^(=\s]|except\s+\w+\s*,\s*\w+\s*:)|<>/.test(line) ? "python2" : undefined;
}

/** Whether the line is the last of a file that prints, and reads only to throw away what it gets. */
function isPause({ text, lineNumber }: ErrorInCode): boolean {
  const lines = reading.codeOnly(text).split("\n");
  return text.includes("print") && /^\s*input\(\s*\)\s*$/.test(lines.slice(lineNumber - 1).join(""));
}
