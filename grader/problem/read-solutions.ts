import { readdirSync } from "node:fs";
import type { ProblemFiles } from "./files.ts";
import { ProblemError, type Solution } from "./problem.ts";
import { filesUnder } from "./read-provided.ts";
import { readTranslated } from "./read-settings.ts";
import { solutionsSchema } from "./schema.ts";
import { validate } from "./validate.ts";
import { entriesOf, textOf } from "./yaml/node.ts";
import { child, unexpected } from "./yaml-tree.ts";

const FOLDER = "solutions";
const LIST = `${FOLDER}/solutions.yaml`;

/**
 * The programs in solutions/, with what solutions.yaml declares of them. A folder is one only if it is named there.
 * `consultsRight` says that those declared accepted have a say in results.
 */
export function readSolutions(files: ProblemFiles, consultsRight = false): Solution[] {
  if (!files.has(FOLDER)) return [];
  const root = files.has(LIST) ? files.yaml(LIST) : undefined;
  if (root) validate(solutionsSchema, root);
  const entries = readdirSync(files.path(FOLDER), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const names = entries
    .map(({ name }) => name)
    .filter((name) => (folders.includes(name) ? child(root, name) : !/^\.|\.(ya?ml|md|txt)$|~$/i.test(name)))
    .sort();
  const stray = entriesOf(root).find(([key]) => !names.includes(textOf(key)))?.[0];
  if (stray) throw unexpected(stray, `the name of a file in ${FOLDER}/`, `Those are: ${names.join(", ") || "none"}.`);
  return names.map((name) => {
    const declared = child(root, name);
    const [verdict, mistake, hint] = ["verdict", "mistake", "hint"].map((key) => child(declared, key));
    const isFolder = folders.includes(name);
    const said = textOf(verdict ?? declared) || undefined;
    const changesResults = mistake || hint || (consultsRight && said === "accepted");
    return {
      name,
      path: files.path(`${FOLDER}/${name}`),
      verdict: said,
      mistake: mistake && readTranslated(mistake),
      hint: hint && readTranslated(hint),
      // A file is read, and so counts toward the problem's hash, only if it can change a result.
      source: changesResults && !isFolder ? files.text(`${FOLDER}/${name}`) : undefined,
      ...(isFolder && { files: filesOf(`${FOLDER}/${name}`, files) }),
      place: declared && { file: declared.file, line: declared.line },
    };
  });
}

function filesOf(folder: string, files: ProblemFiles): Solution["files"] {
  const names = Array.from(filesUnder(files.path(folder)), ({ name }) => name);
  if (names.length === 0)
    throw new ProblemError({ file: files.path(folder) }, "expected a program, found no file. Add one.");
  return names.map((filename) => ({ filename, source: files.text(`${folder}/${filename}`) }));
}
