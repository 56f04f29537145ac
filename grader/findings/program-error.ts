import type { Language } from "../languages/language.ts";
import type { Frame } from "../languages/observation.ts";
import { clip } from "../values/literal.ts";
import type { ProgramError, TraceLine } from "./finding.ts";

/** A submission's code, for quoting its lines. */
export interface Source {
  language: Language;
  lines: string[];
}

const MAX_TRACE = 6;
// What comes along when code is pasted from a web page or a word processor.
const STRANGE = /[\p{Cf}\u00a0\u2000-\u200a\u2013\u2014\u2018\u2019\u201c\u201d\u202f\u2212\u3000]/u;

export function programError(
  { language, lines }: Source,
  name: string,
  message: string,
  frames: Frame[],
): ProgramError {
  const trace = traceOf(frames, lines);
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

function traceOf(frames: Frame[], lines: string[]): TraceLine[] {
  const trace: TraceLine[] = [];
  for (const { line, name } of frames) {
    const code = lines[line - 1];
    if (code === undefined) continue;
    const last = trace.at(-1);
    if (last?.line === line && last.name === name) last.repeats = true;
    else trace.push({ line, name, code: clip(code.trim(), 160) });
  }
  return trace.length > MAX_TRACE ? [...trace.slice(0, 2), ...trace.slice(2 - MAX_TRACE)] : trace;
}
