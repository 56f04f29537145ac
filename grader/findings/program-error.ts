import type { Language } from "../languages/language.ts";
import type { Frame } from "../languages/observation.ts";
import type { Sources } from "../languages/sources.ts";
import { linesOf, quotableFiles } from "../languages/sources.ts";
import { clip } from "../values/literal.ts";
import type { ProgramError, TraceLine } from "./finding.ts";

/** A program's code, for quoting its lines. */
export interface Code {
  language: Language;
  sources: Sources;
}

const MAX_TRACE = 6;
// What comes along when code is pasted from a web page or a word processor.
const STRANGE = /[\p{Cf}\u00a0\u2000-\u200a\u2013\u2014\u2018\u2019\u201c\u201d\u202f\u2212\u3000]/u;

export function programError(
  { language, sources }: Code,
  name: string,
  message: string,
  frames: Frame[],
): ProgramError {
  const trace = traceOf(frames, sources);
  const lines = linesOf(sources, trace.at(-1)?.file ?? sources.entry.name);
  const code = lines[(trace.at(-1)?.line ?? 0) - 1] ?? "";
  const isAboutSpelling = /^(|NameError|ReferenceError)$/.test(name);
  const strange = isAboutSpelling ? STRANGE.exec(withoutTexts(code))?.[0].codePointAt(0) : undefined;
  return {
    name,
    message,
    trace,
    stumble: language.stumble({ name, message }, code, lines),
    strangeCharacter: strange ? `U+${strange.toString(16).toUpperCase().padStart(4, "0")}` : undefined,
  };
}

/** Any character is at home in a string or a comment. */
function withoutTexts(code: string): string {
  return code.replace(/"[^"]*"|'[^']*'|(#|\/\/ ).*/g, "");
}

function traceOf(frames: Frame[], sources: Sources): TraceLine[] {
  const trace: TraceLine[] = [];
  const quotable = new Map(quotableFiles(sources).map(({ name, text }) => [name, text.split("\n")]));
  for (const { file, line, name } of frames) {
    const code = quotable.get(file)?.[line - 1];
    if (code === undefined) continue;
    const last = trace.at(-1);
    if (last?.file === file && last.line === line && last.name === name) last.repeats = true;
    else trace.push({ file, line, name, code: clip(code.trim(), 160) });
  }
  return trace.length > MAX_TRACE ? [...trace.slice(0, 2), ...trace.slice(2 - MAX_TRACE)] : trace;
}
