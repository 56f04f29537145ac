import { readdirSync } from "node:fs";
import type { ProblemFiles } from "./files.ts";
import type { Solution } from "./problem.ts";
import { readTranslated } from "./read-settings.ts";
import { solutionsSchema } from "./schema.ts";
import { validate } from "./validate.ts";
import { entriesOf, textOf } from "./yaml/node.ts";
import { child, unexpected } from "./yaml-tree.ts";

const FOLDER = "solutions";
const LIST = `${FOLDER}/solutions.yaml`;

/** The programs in solutions/, with what solutions.yaml declares of them. */
export function readSolutions(files: ProblemFiles): Solution[] {
  if (!files.has(FOLDER)) return [];
  const names = readdirSync(files.path(FOLDER), { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !/^\.|\.(ya?ml|md|txt)$|~$/i.test(entry.name))
    .map(({ name }) => name)
    .sort();
  const root = files.has(LIST) ? files.yaml(LIST) : undefined;
  if (root) validate(solutionsSchema, root);
  const stray = entriesOf(root).find(([key]) => !names.includes(textOf(key)))?.[0];
  if (stray) throw unexpected(stray, `the name of a file in ${FOLDER}/`, `Those are: ${names.join(", ") || "none"}.`);
  return names.map((name) => {
    const declared = child(root, name);
    const [verdict, mistake, hint] = ["verdict", "mistake", "hint"].map((key) => child(declared, key));
    return {
      name,
      path: files.path(`${FOLDER}/${name}`),
      verdict: textOf(verdict ?? declared) || undefined,
      mistake: mistake && readTranslated(mistake),
      hint: hint && readTranslated(hint),
      // Only a program with a mistake or a hint is read, and so counts toward the problem's hash. No other can change a
      // result.
      source: mistake || hint ? files.text(`${FOLDER}/${name}`) : undefined,
      place: declared && { file: declared.file, line: declared.line },
    };
  });
}
