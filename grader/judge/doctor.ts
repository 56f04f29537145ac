import { programTask } from "../kinds/program/read.ts";
import { type Language, ToolchainMissing } from "../languages/language.ts";
import { LANGUAGES, languageById, languageOfFile } from "../languages/languages.ts";
import { catalogue } from "../messages/catalogue.ts";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import type { LanguageSettings } from "../problem/problem.ts";
import { type Problem, ProblemError } from "../problem/problem.ts";
import { NO_NEEDS } from "../problem/signature.ts";
import type { FunctionTask } from "../problem/task.ts";
import { installed } from "../support/install.ts";
import { Judge } from "./judge.ts";
import type { Result } from "./result/result.ts";
import type { Submission } from "./submission.ts";
import { faultDetail } from "./wording/wording.ts";

/** One thing that was tried on this machine. */
export interface Check {
  /** "sandbox", or a language's id. */
  id: string;
  name: string;
  ok: boolean;
  /** It is not installed, and no problem needs it. */
  optional?: true;
  /** What was proved; or what failed, and the fix. */
  detail: string;
}

const DOUBLE: FunctionTask = {
  kind: "function",
  name: "double",
  params: [{ name: "n", type: { kind: "int" } }],
  returns: { kind: "int" },
  prints: false,
  changes: [],
  raises: [],
};

/** Answers rightly only if each attempt is refused. */
const escaper = (privateFile: string): string => `
import os
def refused(attempt):
    try:
        attempt()
    except PermissionError:
        return True
    return False
def double(n):
    path = ${JSON.stringify(privateFile)}
    attempts = [lambda: open(path), lambda: open(path, "a"), lambda: os.fork() or os._exit(0)]
    return 2 * n if all(map(refused, attempts)) else -1
`;

/** What a problem, or a course's languages.yaml, asks of the machine. */
export type MachineNeeds = Pick<
  Problem,
  "languages" | "languageSettings" | "referenceFile" | "stressFile" | "checkerFile"
> &
  Partial<Pick<Problem, "rules">>;

/** Proves the sandbox, each language and each distinct setting of one, with real runs. */
export async function diagnose(lang: Lang = "en", confined = true, needs: MachineNeeds[] = []): Promise<Check[]> {
  const judge = await Judge.open(confined ? "preferred" : "none");
  try {
    const checks = [await checkSandbox(judge, lang)];
    for (const language of LANGUAGES) {
      const check = await checkLanguage(judge, language, lang);
      checks.push((await isOptional(language, needs)) ? optional(check, lang) : check);
    }
    for (const [language, settings] of distinctSettings(needs))
      checks.push(await checkSetting(judge, language, settings, lang));
    for (const language of LANGUAGES.filter((one) => needs.some((problem) => checksMemoryOf(one, problem))))
      if (checks.some(({ id, ok }) => id === language.id && ok)) checks.push(await checkMemory(judge, language, lang));
    return checks;
  } finally {
    await judge.close();
  }
}

async function checkSandbox(judge: Judge, lang: Lang): Promise<Check> {
  const { doctor, sandbox } = catalogue(lang);
  const check = (ok: boolean, detail: string): Check => ({
    id: "sandbox",
    name: `${doctor.sandbox} (${judge.sandboxName})`,
    ok,
    detail,
  });
  if (judge.fellBack) return check(false, sandbox.missing[judge.fellBack.missing]);
  if (judge.sandboxName === "portable") return check(true, doctor.unconfined);
  const result = await judge.judge(
    doubling(42),
    { filename: "escape.py", source: escaper(installed("package.json")) },
    { lang },
  );
  if (result.verdict === "accepted") return check(true, doctor.confined);
  return check(false, result.verdict === "wrong-answer" ? doctor.escaped : whyNot(result, lang));
}

/** A language that fails in the sandbox is tried outside it too, to tell which of the two is at fault. */
async function checkLanguage(judge: Judge, language: Language, lang: Lang): Promise<Check> {
  const { extensions, samples } = language;
  const submission = { filename: `sample${extensions[0]}`, source: samples.function ?? samples.program ?? "" };
  const expecting = samples.function === undefined ? printing : doubling;
  const check = await checkBoth(judge, language, submission, expecting, lang);
  if (check.ok || judge.sandboxName === "portable") return check;
  const portable = await Judge.open("none");
  const outside = await checkBoth(portable, language, submission, expecting, lang).finally(() => portable.close());
  return outside.ok ? { ...check, detail: `${catalogue(lang).doctor.onlyUnconfined} ${check.detail}` } : check;
}

/** Judges a submission that answers 42 twice: it must pass where that is expected, and fail where it is not. */
async function checkBoth(
  judge: Judge,
  { id, name }: Pick<Check, "id" | "name">,
  submission: Submission,
  expecting: (answer: number) => Problem,
  lang: Lang,
): Promise<Check> {
  const right = await judge.judge(expecting(42), submission, { lang });
  if (right.verdict !== "accepted") return { id, name, ok: false, detail: whyNot(right, lang) };
  const wrong = await judge.judge(expecting(43), submission, { lang });
  const ok = wrong.verdict === "wrong-answer";
  return {
    id,
    name,
    ok,
    detail: ok ? `${right.judgedWith.runtime}: ${catalogue(lang).doctor.ran}` : whyNot(wrong, lang),
  };
}

async function isOptional(language: Language, needs: MachineNeeds[]): Promise<boolean> {
  const { id } = language;
  const names = ({ languages, languageSettings, referenceFile, stressFile, checkerFile }: MachineNeeds): boolean =>
    Boolean(languages?.includes(id) || languageSettings?.has(id)) ||
    [referenceFile, stressFile, checkerFile].some((file = "") => languageOfFile(file) === language);
  if (language.isRequired || needs.some(names)) return false;
  return (await language.toolchain().catch((error: unknown) => error)) instanceof ToolchainMissing;
}

function optional(check: Check, lang: Lang): Check {
  return { ...check, optional: true, detail: `${check.detail} ${catalogue(lang).languages.unused}` };
}

function distinctSettings(needs: MachineNeeds[]): [Language, LanguageSettings][] {
  const distinct = new Map<string, [Language, LanguageSettings]>();
  for (const { languageSettings } of needs) {
    for (const [id, { setting }] of languageSettings ?? []) {
      const language = languageById(id, { languageSettings }) as Language;
      distinct.set(JSON.stringify([id, setting]), [language, languageSettings as LanguageSettings]);
    }
  }
  return [...distinct.values()];
}

async function checkSetting(judge: Judge, language: Language, settings: LanguageSettings, lang: Lang): Promise<Check> {
  const { id, extensions } = language;
  const say = catalogue(lang);
  const { flags } = settings.get(id)?.setting ?? {};
  const sample = language.samples.program;
  const name = [language.name, ...(flags ?? [])].join(" ");
  try {
    const { runtime } = await language.toolchain();
    if (sample === undefined) return { id, name, ok: true, detail: `${runtime}: ${say.languages.unproved}` };
    const submission = { filename: `sample${extensions[0]}`, source: sample };
    return await checkBoth(judge, { id, name }, submission, (number) => printing(number, settings), lang);
  } catch (error) {
    if (error instanceof ToolchainMissing)
      return { id, name, ok: false, detail: say.doctor.notInstalled(error.program, error.debianPackage) };
    if (error instanceof ProblemError || error instanceof UsageError)
      return { id, name, ok: false, detail: error.message };
    throw error;
  }
}

function checksMemoryOf({ id, memorySamples }: Language, { languages, rules }: MachineNeeds): boolean {
  const hasRule = [rules?.memory, rules?.leaks].some((rule) => rule === "forbid" || rule === "warn");
  return hasRule && memorySamples !== undefined && (languages?.includes(id) ?? true);
}

/** The sanitizers' libraries are installed apart from some compilers. */
async function checkMemory(judge: Judge, language: Language, lang: Lang): Promise<Check> {
  const { id, extensions, samples, memorySamples } = language;
  const say = catalogue(lang).memory.doctor;
  const name = say.name(language.name);
  const plain = printing(42);
  const problem: Problem = { ...plain, rules: { ...plain.rules, memory: "forbid", leaks: "forbid" } };
  for (const source of [samples.program, memorySamples?.invalid, memorySamples?.leaky]) {
    const result = await judge.judge(problem, { filename: `sample${extensions[0]}`, source: source ?? "" }, { lang });
    const wanted = source === samples.program ? "accepted" : "memory-fault";
    if (result.finding.kind !== wanted) return { id, name, ok: false, detail: whyNot(result, lang) };
  }
  return { id, name, ok: true, detail: say.found };
}

function whyNot({ finding, message }: Result, lang: Lang): string {
  return finding.kind === "judge-fault"
    ? faultDetail(finding, catalogue(lang))
    : catalogue(lang).doctor.misjudged(message);
}

function printing(expected: number, languageSettings?: LanguageSettings): Problem {
  const task = programTask();
  const problem = doubling(expected);
  const run = { input: { task, text: "", args: [] }, stated: { prints: `${expected}\n` } };
  return {
    ...problem,
    tasks: [task],
    needs: { ...NO_NEEDS, main: true },
    languageSettings,
    cases: problem.cases.map((one) => ({ ...one, ...run })),
  };
}

/** A problem whose one case expects this of `double(21)`. */
function doubling(expected: number): Problem {
  const input = { task: DOUBLE, args: [21] };
  return {
    id: "doctor",
    folder: installed(),
    hash: "",
    title: {},
    statement: {},
    tasks: [DOUBLE],
    needs: { ...NO_NEEDS, functions: [DOUBLE] },
    rules: { printing: "allow", mutation: "allow", banned: [] },
    limits: { timeMs: 5000, memoryBytes: 2 ** 28, outputBytes: 2 ** 16, sourceBytes: 2 ** 16, timeouts: 1 },
    visibility: "hidden",
    solutions: [],
    preludes: {},
    provided: [],
    drivers: {},
    exam: false,
    pack: false,
    cases: [
      { name: "double", example: true, input, stated: { returns: expected }, points: 1, place: { file: "doctor" } },
    ],
  };
}
