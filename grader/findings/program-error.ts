import type { ErrorInCode, LikelyCause } from "../languages/causes.ts";
import { otherLanguage } from "../languages/guess-language.ts";
import type { Language } from "../languages/language.ts";
import type { Frame } from "../languages/observation.ts";
import { quotableFiles, type Sources, textOf } from "../languages/sources.ts";
import { clip } from "../values/literal.ts";
import type { ProgramError, TraceLine } from "./finding.ts";

/** A program's code, for quoting its lines. */
export interface Code {
  language: Language;
  sources: Sources;
  /** It was run as a whole program. */
  isProgram?: boolean;
}

const MAX_TRACE = 6;
/** Matches what comes along when code is pasted from a web page or a word processor. */
const STRANGE = /[\p{Cf}\u00a0\u2000-\u200a\u2013\u2014\u2018\u2019\u201c\u201d\u202f\u2212\u3000]/u;
const FENCE = /^\s*```/;

export function programError(
  { language, sources, isProgram = false }: Code,
  reported: Pick<ErrorInCode, "name" | "message" | "cause">,
  frames: Frame[],
): ProgramError {
  const { name, message } = reported;
  const trace = traceOf(frames, sources);
  const { file = sources.entry.name, line: lineNumber = 0 } = trace.at(-1) ?? {};
  const text = textOf(sources, file);
  const error = { ...reported, text, lineNumber, line: text.split("\n")[lineNumber - 1] ?? "", isProgram };
  const other = name === "" ? otherLanguage(text, language) : undefined;
  return {
    name,
    message,
    trace,
    stumble: likelyCause(error, language),
    strangeCharacter: strangeCharacter(error, language),
    ...(other && { otherLanguage: { name: other.name, extension: other.extensions[0] ?? "" } }),
  };
}

function likelyCause(error: ErrorInCode, language: Language): LikelyCause | undefined {
  const isFenced = FENCE.test(error.text) || (error.name === "" && FENCE.test(error.line));
  return isFenced ? "markdownFence" : language.likelyCause(error);
}

/** Only code is searched, because any character is at home in a string or a comment. */
function strangeCharacter({ name, text, line, lineNumber }: ErrorInCode, language: Language): string | undefined {
  if (!/^(|NameError|ReferenceError)$/.test(name) || !STRANGE.test(line)) return undefined;
  const found = STRANGE.exec(language.codeOnly(text).split("\n")[lineNumber - 1] ?? "")?.[0].codePointAt(0);
  return found ? `U+${found.toString(16).toUpperCase().padStart(4, "0")}` : undefined;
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
