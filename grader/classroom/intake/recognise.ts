// Which problem a file is for, by its name and by what it defines.

import type { Language } from "../../languages/language.ts";
import type { Problem } from "../../problem/problem.ts";
import { camelCase, topLevelSignatures } from "../../problem/signature.ts";

export { namedProblem } from "../../judge/admission/file-names.ts";

/** How many of the problem's functions the text seems to define. */
export function functionsDefined(text: string, language: Language, { needs }: Problem): number {
  const isDefined = (spelling: string): boolean => text.includes(spelling) && language.defines(text, spelling);
  return topLevelSignatures(needs).filter(({ name }) => [name, camelCase(name)].some(isDefined)).length;
}
