import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { stringify } from "yaml";
import { FILE_EXPORT } from "../judge/assess/checker.ts";
import { hasHooks } from "../judge/hook-file.ts";
import { filesOf, inputKey, kindOfTask, usesChance } from "../kinds/kinds.ts";
import { allowedLanguages } from "../languages/languages.ts";
import { loadProblem } from "../load/load.ts";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { starters } from "../messages/starters.ts";
import { LANGUAGES_FILE, plainSettings } from "../problem/language-settings.ts";
import { type Problem, ProblemError } from "../problem/problem.ts";
import { camelCase } from "../problem/signature.ts";
import { checkStatement } from "../statement/assets.ts";
import type { Example } from "../statement/examples.ts";
import { preludeOf, starterFile } from "../statement/starter.ts";
import { writeAtomically } from "../support/atomic.ts";
import { decodeText } from "../support/encoding.ts";
import { givenFiles } from "./pack-given.ts";
import { packedCases, packedProblemYaml } from "./pack-yaml.ts";

/** A pack's contents, by path inside its folder. */
export type PackFiles = Map<string, string | Uint8Array>;

/** Matches the paths that mean something in a problem's folder, or that Juiz would take for a misspelling of one. */
const OWN_NAME =
  /^((problem|cases|languages)\.ya?ml|(checker|stress|reference|prelude|driver|starter)\.|(cases|solutions|provided)(\/|$))/i;

export interface PackOptions {
  /** The language of the comments in the starter files. */
  lang: Lang;
  withChecker?: boolean;
}

/** A student's copy of a problem. It lists what goes in, so a file of a new kind stays out. */
export async function packFiles(problem: Problem, examples: Example[], options: PackOptions): Promise<PackFiles> {
  if (examples.length === 0) {
    const file = join(problem.folder, "cases.yaml");
    throw new ProblemError({ file }, "a pack needs an example, and there is none. Give a case `example: true`.");
  }
  if (problem.validator?.role === "interactor" && !options.withChecker) {
    const cause =
      "interactor: a pack can judge nothing without it, and students could read it. To include it, add --with-checker.";
    throw new ProblemError(problem.validator.place, cause);
  }
  if (problem.checkerFile && problem.tasks.some(usesChance) && !options.withChecker) {
    const cause =
      "a pack cannot judge answers that come by chance without it, and students could read it. To include it, add --with-checker.";
    throw new ProblemError({ file: problem.checkerFile }, cause);
  }
  const cases = packedCases(examples);
  const files: PackFiles = new Map<string, string | Uint8Array>([
    ["problem.yaml", packedProblemYaml(problem, options.withChecker)],
    ["cases.yaml", cases.yaml],
    ...Object.entries(cases.files),
    ...givenFiles(problem),
  ]);
  const validator = options.withChecker ? problem.validator : undefined;
  for (const [name, bytes] of Object.entries(validator?.files ?? {}))
    files.set(join(validator?.folder ?? "", name), bytes);
  if (problem.languageSettings?.size) files.set(LANGUAGES_FILE, stringify(plainSettings(problem.languageSettings)));
  const isChecked =
    problem.tasks.some(usesChance) || examples.some(({ oneOfMany, otherFiles }) => oneOfMany || otherFiles);
  if (problem.checkerFile && isChecked) {
    if (options.withChecker) files.set(basename(problem.checkerFile), ownChecker(problem.checkerFile));
    else files.set("checker.ts", standInChecker(examples));
  }
  if (Object.keys(cases.files).length === 0) await checkReadBack(files, examples);
  for (const language of allowedLanguages(problem)) {
    for (const file of [starterFile(problem, examples, language, options.lang), preludeOf(problem, language)])
      if (file?.source) files.set(file.name, file.source);
  }
  for (const { path, bytes } of checkStatement(problem).values()) files.set(path, bytes);
  return withExampleFiles(files, examples);
}

/** Adds the examples' files beside the starters, so that a student's code finds them at home. */
function withExampleFiles(files: PackFiles, examples: Example[]): PackFiles {
  const given = Object.entries(filesOf(examples) ?? {}).filter(([name]) => !OWN_NAME.test(name));
  return new Map([...given, ...files]);
}

/** Throws unless the folder is new, empty or an earlier pack, so that no problem is ever written over. */
export function checkDestination(folder: string, problem: Problem): void {
  if (!existsSync(folder)) return;
  const isOther = statSync(folder).isDirectory() && realpathSync(folder) !== realpathSync(problem.folder);
  if (isOther && (readdirSync(folder).length === 0 || isPack(folder))) return;
  throw new UsageError((say) => say.pack.notAPack(folder));
}

/** Deletes nothing, and names the files that were there already and are not of this pack. */
export async function writePack(folder: string, files: PackFiles): Promise<string[]> {
  for (const [name, content] of files) await writeAtomically(join(folder, name), content);
  const present = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return present.filter((name) => !files.has(name) && !statSync(join(folder, name)).isDirectory()).sort();
}

function isPack(folder: string): boolean {
  const file = join(folder, "problem.yaml");
  return existsSync(file) && /^pack: true$/m.test(decodeText(readFileSync(file)));
}

/**
 * Throws unless the pack's examples load as they were. cases.yaml cannot say all that a reference can answer, such as a
 * set of type `any`.
 */
async function checkReadBack(files: PackFiles, examples: Example[]): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "juiz-pack-"));
  try {
    await writePack(folder, files);
    const { cases } = loadProblem(folder);
    const changed = examples.find(({ input, expected }, index) => {
      const read = cases[index];
      return (
        !read ||
        inputKey(read.input) !== inputKey(input) ||
        !kindOfTask(input.task).assess.agrees(input, read.stated, expected)
      );
    });
    if (!changed) return;
    const cause = `the example "${changed.case.name}" cannot be written to a pack. Declare its types, in place of \`any\`.`;
    throw new ProblemError(changed.case.place, cause);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function ownChecker(file: string): string {
  const source = decodeText(readFileSync(file));
  const imported = /\b(?:from|import|require)\s*\(?\s*["'`]([./][^"'`]*)/.exec(source)?.[1];
  if (imported === undefined || hasHooks(file)) return source;
  throw new ProblemError({ file }, `imports ${imported}, which a pack does not hold. Leave out --with-checker.`);
}

/** A checker may hold a solution. This one only says that an answer unlike the example's may still be right. */
function standInChecker(examples: Example[]): string {
  const names = new Set(
    examples
      .filter(({ oneOfMany }) => oneOfMany)
      .map(({ input: { task } }) => kindOfTask(task).inputs.exportName(task)),
  );
  if (examples.some(({ otherFiles }) => otherFiles)) names.add(FILE_EXPORT);
  const why = JSON.stringify({ en: starters.en.unchecked, pt: starters.pt.unchecked }, null, 2);
  const exported = [...names].map((name) => `unchecked as ${camelCase(name)}`).join(", ");
  return `const unchecked = () => (${why});\n\nexport { ${exported} };\n`;
}
