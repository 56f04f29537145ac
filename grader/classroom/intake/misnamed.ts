// Tells code whose file has the wrong ending, such as the `.txt` that Notepad adds unseen.

import { posix } from "node:path";
import { takenLanguage } from "../../judge/admission/entry.ts";
import { guessLanguage, otherLanguage } from "../../languages/guess-language.ts";
import type { Language } from "../../languages/language.ts";
import { allowedLanguages, languageOfFile, languagesOf } from "../../languages/languages.ts";
import type { Problem } from "../../problem/problem.ts";

/** The language that a file seems to be written in, if the problem takes it and the file's ending does not give it. */
export function languageDespiteName(path: string, text: string, problem: Problem): Language | undefined {
  if (text.includes("\0")) return undefined;
  const named = takenLanguage(path, problem);
  const likeliest = named
    ? otherLanguage(text, named)
    : (languageOfFile(posix.parse(path).name, problem) ?? guessLanguage(text, languagesOf(problem)));
  return likeliest && allowedLanguages(problem).find(({ id, supersetOf }) => [id, supersetOf].includes(likeliest.id));
}

/** Whether a file's ending leaves room for it to be a program. Other files, such as a README, may only quote one. */
export function mayBeCode(path: string, problem: Problem): boolean {
  return languageOfFile(path, problem) !== undefined || /^(\.txt)?$/i.test(posix.extname(path));
}
