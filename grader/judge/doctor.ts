import type { Language } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import type { Problem, Signature } from "../problem/problem.ts";
import { installed } from "../values/install.ts";
import { Judge } from "./judge.ts";
import type { Result } from "./result.ts";
import { faultDetail } from "./wording.ts";

/** One thing that was tried on this machine. */
export interface Check {
  /** "sandbox", or a language's id. */
  id: string;
  name: string;
  ok: boolean;
  /** What was proved; or what failed, and the fix. */
  detail: string;
}

const DOUBLE: Signature = {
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

/** Proves the sandbox and each language with real runs. */
export async function diagnose(lang: Lang = "en", confined = true): Promise<Check[]> {
  const judge = await Judge.open(confined ? "preferred" : "none");
  try {
    const checks = [await checkSandbox(judge, lang)];
    for (const language of LANGUAGES) checks.push(await checkLanguage(judge, language, lang));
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

async function checkLanguage(judge: Judge, { id, name, extensions, selfTest }: Language, lang: Lang): Promise<Check> {
  const submission = { filename: `double${extensions[0]}`, source: selfTest };
  const right = await judge.judge(doubling(42), submission, { lang });
  if (right.verdict !== "accepted") return { id, name, ok: false, detail: whyNot(right, lang) };
  const wrong = await judge.judge(doubling(43), submission, { lang });
  const ok = wrong.verdict === "wrong-answer";
  return {
    id,
    name,
    ok,
    detail: ok ? `${right.judgedWith.runtime}: ${catalogue(lang).doctor.ran}` : whyNot(wrong, lang),
  };
}

function whyNot({ finding, message }: Result, lang: Lang): string {
  return finding.kind === "judge-fault"
    ? faultDetail(finding, catalogue(lang))
    : catalogue(lang).doctor.misjudged(message);
}

/** A problem whose one case expects this of `double(21)`. */
function doubling(expected: number): Problem {
  const input = { signature: DOUBLE, args: [21] };
  return {
    id: "doctor",
    folder: installed(),
    hash: "",
    title: {},
    statement: {},
    functions: [DOUBLE],
    rules: { printing: "allow", mutation: "allow", banned: [] },
    limits: { timeMs: 5000, memoryBytes: 2 ** 28, outputBytes: 2 ** 16, sourceBytes: 2 ** 16, timeouts: 1 },
    visibility: "hidden",
    solutions: [],
    preludes: {},
    exam: false,
    pack: false,
    cases: [
      { name: "double", example: true, input, stated: { returns: expected }, points: 1, place: { file: "doctor" } },
    ],
  };
}
