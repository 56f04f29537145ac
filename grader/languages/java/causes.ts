import type { ErrorInCode, LikelyCause } from "../causes.ts";
import { outline } from "./outline.ts";
import { reading } from "./reading.ts";

const LACKS_IMPORT =
  /^cannot find symbol; symbol: (class|variable) (Scanner|ArrayList|HashMap|HashSet|Arrays|Collections|Map|Set)\b/;
const SCANS = /\.next(Line|Int|Long|Short|Byte|Double|Float|Boolean|BigInteger)\(/;
/** What a Scanner or a BufferedReader leads to when it gets no input. */
const AFTER_NO_INPUT = /^(NoSuchElement|NullPointer|NumberFormat|IO)Exception$/;
/** A read whose result is thrown away, with nothing after it but tidying up. White space has been taken out. */
const LAST_READ = /^(\w+|new[\w.]*Scanner\(System\.in\))\.next(Line)?\(\);(\w+\.close\(\);)?\}\}$/;

export function likelyCause(error: ErrorInCode): LikelyCause | undefined {
  const { name, message, line } = error;
  if (name === "") return compilerCause(error);
  if (name === "StackOverflowError") return "recursion";
  if (name === "NoSuchMethodError" && message === "main") return "noMain";
  if (name === "InputMismatchException") return "scanner";
  if (/\bSystem\.console\(|\bJOptionPane\./.test(`${line} ${message}`)) return "noKeyboard";
  if (name === "NoSuchElementException" && error.isProgram && isPause(error)) return "pause";
  if (error.cause === "manyReaders" && AFTER_NO_INPUT.test(name)) return "manyScanners";
  if (name === "EOFException" || (name === "NoSuchElementException" && isScanning(error))) return "input";
  const isRefusal = /Permission denied|not permitted|^Cannot run program/.test(message);
  return isRefusal || /^(FileNotFound|NoSuchFile|AccessDenied)Exception$/.test(name) ? "forbidden" : undefined;
}

function compilerCause({ message, text }: ErrorInCode): LikelyCause | undefined {
  // `system.out` is read as a package too, and is only a misspelling.
  if (/^package (?!system\b).* does not exist/.test(message)) return "import";
  if (LACKS_IMPORT.test(message)) return "javaImport";
  const lacksClass = /^class, interface,.* expected|unnamed classes|implicitly declared/.test(message);
  return lacksClass && outline(text).classes.length === 0 ? "noClass" : undefined;
}

/** An iterator has a `next` too, so that name counts only in a file that has none. */
function isScanning({ line, text }: ErrorInCode): boolean {
  return SCANS.test(line) || (line.includes(".next()") && !/iterator/i.test(reading.codeOnly(text)));
}

function isPause({ text, lineNumber }: ErrorInCode): boolean {
  const lines = reading.codeOnly(text).split("\n");
  return LAST_READ.test(
    lines
      .slice(lineNumber - 1)
      .join("")
      .replace(/\s+/g, ""),
  );
}
