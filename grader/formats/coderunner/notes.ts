import { type CodeRunnerWords, coderunner } from "../../messages/coderunner.ts";
import { type Note, Unusable } from "../imported.ts";

export type Words = (say: CodeRunnerWords) => string;

export function noteOf(words: Words): Note {
  return (lang) => words(coderunner[lang]);
}

export function unusable(words: Words): Unusable {
  return new Unusable(noteOf(words));
}
