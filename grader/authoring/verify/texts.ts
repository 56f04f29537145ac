import { join } from "node:path";
import { LANGS, type Translated } from "../../messages/lang.ts";
import type { Place } from "../../problem/problem.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { VerifyContext } from "./tried.ts";

export function checkExamples({ problem, say }: VerifyContext): VerifyFinding[] {
  const examples = problem.cases.filter(({ example }) => example);
  const bare = problem.tasks.filter(({ name }) => !examples.some(({ input }) => input.task.name === name));
  if (bare.length === 0) return [finding("examples", "ok", say.examples(examples.length))];
  const place = { file: join(problem.folder, "cases.yaml") };
  return bare.map(({ name }) => finding("examples", "warning", say.noExample(name), place));
}

/** One language is enough. Where a second is begun, it warns of what is missing, once for each file and language. */
export function checkTranslations({ problem, say }: VerifyContext): VerifyFinding[] {
  const main = { file: join(problem.folder, "problem.yaml") };
  const texts: [label: string, text?: Translated, place?: Place][] = [
    ["title", problem.title, main],
    ["statement", problem.statement, main],
  ];
  for (const { name, feedback, place } of problem.cases) texts.push([`feedback (${name})`, feedback, place]);
  for (const { name, mistake, hint, place } of problem.solutions)
    texts.push([`mistake (${name})`, mistake, place], [`hint (${name})`, hint, place]);
  const used = LANGS.filter((lang) => texts.some(([, text]) => text?.[lang]?.trim()));
  const only = used.length === 1 ? used[0] : undefined;
  const warnings = (only ? [only] : LANGS).flatMap((lang) => {
    const lacking = texts.filter(([, text]) => text && !text[lang]?.trim());
    return [...new Set(lacking.map(([, , place]) => place?.file))].map((file) => {
      const inFile = lacking.filter(([, , place]) => place?.file === file);
      const labels = inFile.map(([label]) => label).join(", ");
      return finding("translations", "warning", say.untranslated(lang, labels), inFile[0]?.[2]);
    });
  });
  return warnings.length > 0
    ? warnings
    : [finding("translations", "ok", only ? say.oneLanguage(only) : say.translated)];
}
