// Tells code whose file has the wrong ending, such as the `.txt` that Notepad adds unseen.

import { posix } from "node:path";
import { takenLanguage } from "../../judge/admission/entry.ts";
import { guessLanguage, isSurelyCode, otherLanguage } from "../../languages/guess-language.ts";
import type { Language } from "../../languages/language.ts";
import { allowedLanguages, languageOfFile, languagesOf } from "../../languages/languages.ts";
import type { Problem } from "../../problem/problem.ts";

/** Code shows its signs early, and a student may hand in many large files of data. */
const TELLING_CHARACTERS = 8000;
const LINE_THAT_IS_A_CALL = /^[ \t]*[\w.]+\(.*\);?[ \t\r]*$/m;

/** The language that a file seems to be written in, if the problem takes it and the file's ending does not give it. */
export function languageDespiteName(path: string, text: string, problem: Problem): Language | undefined {
  if (text.includes("\0") || text.trim() === "") return undefined;
  const named = takenLanguage(path, problem);
  const likeliest = named
    ? otherLanguage(text, named)
    : (languageOfInnerEnding(path, problem) ?? guessLanguage(startOf(text), languagesOf(problem)));
  return likeliest && allowedLanguages(problem).find(({ id, supersetOf }) => [id, supersetOf].includes(likeliest.id));
}

/** Whether a file's ending leaves room for it to be a program. Other files, such as a `README.md`, may only quote one. */
export function mayBeCode(path: string, problem: Problem): boolean {
  return languageOfFile(path, problem) !== undefined || /^(\.txt)?$/i.test(posix.extname(path));
}

/** Whether a file is code, by an ending of its name or by its lines, and so is neither notes nor data. */
export function looksLikeCode(path: string, text: string, problem: Problem): boolean {
  if (languageOfFile(path, problem) ?? languageOfInnerEnding(path, problem)) return true;
  const start = startOf(text);
  return start.includes("(") && (LINE_THAT_IS_A_CALL.test(start) || isSurelyCode(start));
}

function languageOfInnerEnding(path: string, problem: Problem): Language | undefined {
  return languageOfFile(posix.parse(path).name.replace(/\.txt$/i, ""), problem);
}

function startOf(text: string): string {
  return text.slice(0, TELLING_CHARACTERS);
}
