// Chooses a problem's reference, stress file and checker. Some of their names were once ignored, and a stored problem
// may hold an unrelated file of such a name. So those come last, and count only if they define what Juiz calls.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, extname } from "node:path";
import { allCheckerHooks, checkerHooks } from "../kinds/hooks/checker-hooks.ts";
import { declarationOf, type Hook, headerOf, isDefined } from "../kinds/hooks/hook.ts";
import { stressHooks } from "../kinds/hooks/stress-hooks.ts";
import type { Language } from "../languages/language.ts";
import { LANGUAGES, lackOfTypes, languageOfFile } from "../languages/languages.ts";
import { definesClass } from "../languages/node-stubs.ts";
import type { ProblemFiles } from "../problem/files.ts";
import { ProblemError, type UnusedFile, type WhyUnused } from "../problem/problem.ts";
import { hasCalls, type Needs } from "../problem/signature.ts";
import type { Task } from "../problem/task.ts";
import { decodeText } from "../support/encoding.ts";

type Job = "reference" | "stress" | "checker";

/** The file that does a job, if any, and the others that are named as if they did. */
export interface Choice {
  file?: string;
  unused: UnusedFile[];
}

/** Why a file with this text is not used; undefined if it is fit for the job. */
type Test = (text: string, language: Language) => WhyUnused | undefined;

/** Matches a whole program's reference in any language, but not a note or what a compiler left. */
const PROGRAM_REFERENCE = /^reference\.(?!(md|txt|pdf|html|o|out|exe|class|pyc|bak)$)[\w+]+$/;
const FUNCTION_REFERENCES = LANGUAGES.filter(({ writesReferences }) => writesReferences)
  .sort((one, other) => one.speedRank - other.speedRank)
  .map(({ extensions }) => `reference${extensions[0]}`);
const NOT_CODE = /\.(md|txt|pdf|html|o|out|exe|class|pyc|bak|h|hpp|json|ya?ml|csv|in|log)$/i;
const MOST_BYTES = 2 ** 20;

/** `standIn` is the solution that answers in a reference's place under `use: explain`. */
export function chooseReference(files: ProblemFiles, needs: Needs, isPack: boolean, standIn?: string): Choice {
  const whole = hasCalls(needs) ? [] : readdirSync(files.folder).filter((name) => PROGRAM_REFERENCE.test(name));
  const names = whole.length > 0 ? whole.sort() : FUNCTION_REFERENCES;
  const [first, second] = names.flatMap((name) => optionalFile(files, name) ?? []);
  if (first && second)
    throw new ProblemError({ file: second }, `there is a ${basename(first)} too. Move one of them to solutions/.`);
  // In a pack, a file of such a name is the student's.
  if (isPack) return { file: first, unused: [] };
  return choose(files, "reference", first, (text, language) =>
    standIn ? { kind: "outranked", by: `solutions/${basename(standIn)}` } : lackAsReference(needs, text, language),
  );
}

/** `script` is the problem's stress.ts. */
export function chooseStress(files: ProblemFiles, tasks: Task[], script: string | undefined): Choice {
  return choose(files, "stress", script, (text, language) => {
    const hooks = stressHooks(tasks, language).flatMap((one) => [...one.preconditions, ...one.generators]);
    return lackOfHooks(hooks, text, language);
  });
}

/** `validator` is the key under which problem.yaml names a validator or an interactor, which leaves a checker no say. */
export function chooseChecker(files: ProblemFiles, tasks: Task[], validator: string | undefined): Choice {
  return choose(files, "checker", optionalFile(files, "checker.ts"), (text, language) =>
    validator === undefined
      ? lackOfHooks(allCheckerHooks(checkerHooks(tasks, language, text)), text, language)
      : { kind: "outranked", by: `program.${validator}` },
  );
}

export function optionalFile(files: ProblemFiles, name: string): string | undefined {
  if (!files.has(name)) return undefined;
  files.text(name);
  return files.path(name);
}

/** The names that a job's file may have in a course's language, in the order in which they are tried. */
function namesFor(job: Job): string[] {
  const capital = job.charAt(0).toUpperCase() + job.slice(1);
  return [`${job}.py`, `${job}.c`, `${job}.cpp`, `${job}.cc`, `${capital}.java`, `${job}.java`];
}

/** `settled` is a file that does the job already. Only the file that is chosen enters the problem's hash. */
function choose(files: ProblemFiles, job: Job, settled: string | undefined, test: Test): Choice {
  const names = namesFor(job);
  const present = readdirSync(files.folder).filter(
    (name) => basename(name, extname(name)).toLowerCase() === job && extname(name) && !NOT_CODE.test(name),
  );
  const inOrder = [
    ...names.filter((name) => present.includes(name)),
    ...present.filter((name) => !names.includes(name)),
  ];
  const choice: Choice = { file: settled, unused: [] };
  for (const name of inOrder.filter((one) => files.path(one) !== settled)) {
    const language = names.includes(name) ? languageOfFile(name) : undefined;
    const why: WhyUnused | undefined = choice.file
      ? { kind: "outranked", by: basename(choice.file) }
      : language
        ? test(textIfAny(files.path(name)), language)
        : { kind: "misnamed", names: [...names, `${job}.ts`] };
    if (why) choice.unused.push({ file: files.path(name), why });
    else choice.file = optionalFile(files, name);
  }
  return choice;
}

/** Empty for what cannot be read as code, which must not stop a problem that never needed it. */
export function textIfAny(path: string): string {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MOST_BYTES ? decodeText(readFileSync(path)) : "";
  } catch {
    return "";
  }
}

function lackAsReference(needs: Needs, text: string, language: Language): WhyUnused | undefined {
  const lack = lackOfTypes(language, needs);
  if (lack) return { kind: "inexpressible", language: language.name, type: lack.type };
  const isWritten = (name: string): boolean =>
    language.defines(text, language.functionName(name)) || headerOf(name, text, language) !== undefined;
  const hasClass = (name: string): boolean => definesClass(language.codeOnly(text), name) || isWritten(name);
  const lacking = [
    ...needs.functions.filter(({ name }) => !isWritten(name)).map((signature) => language.declaration(signature)),
    ...needs.classes.filter(({ name }) => !hasClass(name)).map(({ name }) => `class ${name}`),
    ...(needs.main && !language.startsProgram?.(text) ? ["main"] : []),
  ];
  return lacking.length > 0 ? { kind: "incomplete", lacking } : undefined;
}

function lackOfHooks(hooks: Hook[], text: string, language: Language): WhyUnused | undefined {
  if (hooks.length === 0) return { kind: "no-say" };
  if (language.startsProgram?.(text) ?? /^if\s*\(?\s*__name__\s*==/m.test(language.codeOnly(text)))
    return { kind: "program" };
  if (hooks.some((hook) => isDefined(hook, text, language))) return undefined;
  // Of the names that one function may have, the message gives the long one.
  const long = hooks.filter(({ signature }) => signature.name.includes("_"));
  const wanted = long.flatMap((hook) => declarationOf(hook, language) ?? []);
  if (wanted.length > 0) return { kind: "no-hook", wanted };
  const type = language.cannotExpress?.((hooks[0] as Hook).signature) ?? "";
  return { kind: "inexpressible", language: language.name, type };
}
