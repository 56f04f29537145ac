import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { languageById, languageOfFile } from "../../languages/languages.ts";
import type { Problem } from "../../problem/problem.ts";
import { starterFile } from "../../statement/starter.ts";
import { decodeText } from "../../support/encoding.ts";
import { everyKGram } from "./fingerprints.ts";
import type { Tokeniser } from "./tokeniser.ts";

/** The texts of a problem's `starter.<ext>` files in one language, and of the starter that Juiz hands out. */
export async function starterSources(problem: Problem, language: string): Promise<string[]> {
  const { folder } = problem;
  const names = (await readdir(folder, { withFileTypes: true }))
    .filter((entry) => !entry.isDirectory())
    .map(({ name }) => name)
    .filter((name) => /^starter\.\w+$/i.test(name) && languageOfFile(name, problem)?.id === language)
    .sort();
  const own = await Promise.all(names.map(async (name) => decodeText(await readFile(join(folder, name)))));
  const known = languageById(language, problem);
  // It is made with no examples, because they stand in comments and docstrings, which are no tokens.
  const generated = known && starterFile(problem, [], known, "en");
  return generated ? [...own, generated.source] : own;
}

/** The hashes of all their k-grams. They are not winnowed, because winnowing picks others once a student has written around them. */
export async function starterKGrams(sources: string[], tokenise: Tokeniser): Promise<Set<number>> {
  const tokens = await Promise.all(sources.map((source) => tokenise(source)));
  return new Set(tokens.flatMap((one) => everyKGram(one?.kinds ?? [])));
}
