// Lines that work on Windows or in an IDE, and here spoil a program's input or output without any error.
import type { IoFault } from "../causes.ts";
import { blank, lineAt } from "../lexer.ts";
import { codeOnly, definitionsIn, lexC } from "./reading.ts";

const REOPENS = /^(if ?\( ?!? ?)?(std::)?freopen ?\( ?"(?!\/dev\/)[^"]*"[^()]*, ?std(in|out) ?\)/;
const OPENS_TO_READ = /^[\w *]*= ?fopen ?\( ?"(?!\/dev\/)[^"]*" ?, ?"r|^(std::)?ifstream \w+ ?\( ?"(?!\/dev\/)/;
const READS_STANDARD_INPUT = /\b(scanf|getchar|gets|cin|stdin|read)\b/;
const READING = /\b(scanf|fflush|getchar|f?getc|f?gets|getline|cin)\b/g;
const LEAVES_LINE_END = /^scanf\s*\(\s*"[^"]*%\d*l{0,2}[difsu]"/;
const KEEPS_WHITE_SPACE = /^(f?gets|getline)\b|^scanf\s*\(\s*"%\d*[c[]/;
const REACH = 200;

export function ioFault(whole: string): IoFault | undefined {
  const text = withoutConditionals(whole);
  const finders = { freopen: reopening, readsFile: fileReading, flushStdin: flushing, windowsFormat } as const;
  for (const cause of Object.keys(finders) as (keyof typeof finders)[]) {
    const position = finders[cause](text, whole);
    if (position !== undefined) return { cause, line: lineAt(text, position) };
  }
  return undefined;
}

/** Blanks whatever lies under an `#if`, since it may never have been compiled. */
function withoutConditionals(text: string): string {
  const code = codeOnly(text).split("\n");
  let depth = 0;
  const lines = text.split("\n").map((line, index) => {
    const directive = /^\s*#\s*(if|endif)/.exec(code[index] ?? "")?.[1];
    if (directive) depth += directive === "if" ? 1 : -1;
    return depth > 0 || directive ? blank(line) : line;
  });
  return lines.join("\n");
}

function reopening(text: string): number | undefined {
  return statementsOfMain(text).find(({ written }) => REOPENS.test(written))?.start;
}

function fileReading(text: string, whole: string): number | undefined {
  if (READS_STANDARD_INPUT.test(codeOnly(whole))) return undefined;
  return statementsOfMain(text).find(({ written }) => OPENS_TO_READ.test(written))?.start;
}

/** An `fflush(stdin)` between a read that leaves the line end and a read that would take it. */
function flushing(text: string): number | undefined {
  const reads = Array.from(codeOnly(text).matchAll(READING), ({ index }) => index);
  const from = (position = text.length): string => text.slice(position, position + REACH);
  return reads.find(
    (position, at) =>
      /^fflush\s*\(\s*stdin\b/.test(from(position)) &&
      LEAVES_LINE_END.test(from(reads[at - 1])) &&
      KEEPS_WHITE_SPACE.test(from(reads[at + 1])),
  );
}

function windowsFormat(text: string): number | undefined {
  return lexC(text).strings.find(({ start, end }) => /%I64[diux]/.test(text.slice(start, end)))?.start;
}

/** The statements that stand in `main` itself, and in no block of it. */
function statementsOfMain(text: string): { start: number; written: string }[] {
  const body = definitionsIn(text).find(({ name }) => name === "main")?.body;
  if (body === undefined) return [];
  const statements = [];
  let depth = 1;
  for (const { 0: statement, index } of codeOnly(text)
    .slice(body + 1)
    .matchAll(/[^\s;{}][^;{}]*|[{}]/g)) {
    const start = body + 1 + index;
    if (statement === "{") depth++;
    else if (statement === "}" && --depth === 0) break;
    else if (depth === 1) {
      const written = text.slice(start, start + Math.min(statement.length, REACH)).replace(/\s+/g, " ");
      statements.push({ start, written });
    }
  }
  return statements;
}
