// What the sections measure: classes that solve accessible-stones, and the same calls without Juiz.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Judge } from "../../grader/judge/judge.ts";
import { findInterpreter } from "../../grader/languages/python/interpreter.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { OPTIONS, run } from "./measure.ts";

export const STONES = "accessible-stones";
export const JUIZ = [process.execPath, "dist/juiz.js"];

const root = mkdtempSync(join(tmpdir(), "bench-of-juiz-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));

/** A new folder that holds these files, by relative path. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(root, "folder-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A folder of problems with accessible-stones alone, and perhaps other cases. */
export function stonesProblems(cases?: object[]): string {
  const problems = join(folderWith(), "problems");
  cpSync(join("problems", STONES), join(problems, STONES), { recursive: true });
  if (cases) writeFileSync(join(problems, STONES, "cases.yaml"), JSON.stringify(cases));
  return problems;
}

/** The right solution with a name of each student's own in it, so that no two files are the same. */
export function stonesClass(size: number, extension = "py", more = (_student: number) => ""): string {
  const source = readFileSync(`test/bench/stones.${extension}`, "utf8");
  const files = Array.from({ length: size }, (_, student) => [
    `student-${student}/${STONES}.${extension}`,
    source.replaceAll("count", `count${student}`) + more(student),
  ]);
  return folderWith(Object.fromEntries(files));
}

interface Grading {
  /** The command. Default: this Juiz. */
  juiz?: string[];
  cores?: number;
  flags?: string[];
  /** Default: a new folder, so that there is no cache. */
  out?: string;
  env?: Record<string, string>;
}

/** The milliseconds of a whole `juiz grade`, which must accept every submission. */
export function grade(submissions: string, problems: string, how: Grading = {}): number {
  const { juiz = JUIZ, cores, flags = [], out, env } = how;
  const folder = out ?? folderWith();
  const { ms } = run([...juiz, "grade", submissions, "--problems", problems, "--out", folder, ...flags], cores, env);
  requireAccepted(folder);
  if (!out) rmSync(folder, { recursive: true });
  return ms;
}

/** Throws unless the results in this folder are all accepted. */
export function requireAccepted(out: string): void {
  const { results } = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  if (results.length === 0 || results.some(({ verdict }) => verdict !== "accepted"))
    throw new Error("A right solution was not accepted.");
}

/** A JSON file of the arguments and the answer of each call that Juiz makes to a right solution. */
export async function callsFile(stress: boolean): Promise<string> {
  const judge = await Judge.open();
  const key = await judge.answerKey(loadProblem(join("problems", STONES)), { stress });
  await judge.close();
  const trials = [...key.cases, ...key.plans.flatMap((plan) => plan.trials)];
  const calls = trials.map(({ input, expected }) => [input.args, expected.returns]);
  return join(folderWith({ "calls.json": JSON.stringify(calls) }), "calls.json");
}

/** The milliseconds of one pass over the calls, in the Python that Juiz uses. bare.py explains the modes. */
export async function bareMs(calls: string, passes: number, mode = "plain", cores = 1): Promise<number> {
  const [python] = (await findInterpreter()).command;
  const command = [python, "test/bench/bare.py", "test/bench/stones.py", calls, String(passes), mode];
  return Number(run([...command, OPTIONS.cpu ? "cpu" : "wall"], cores).stdout);
}

/** The command that puts the same calls through pytest. Undefined if the Python that Juiz uses has none. */
export async function pytestCommand(calls: string): Promise<string[] | undefined> {
  const [python] = (await findInterpreter()).command;
  if (spawnSync(python, ["-c", "import pytest"]).status !== 0) {
    console.error(`${python} has no pytest to compare with. Install it, or set JUIZ_PYTHON.`);
    return undefined;
  }
  const test = [
    "import json, pathlib, pytest",
    "from stones import accessible_stones",
    `@pytest.mark.parametrize("args, answer", json.loads(pathlib.Path(${JSON.stringify(calls)}).read_text()))`,
    "def test_case(args, answer):",
    "    assert accessible_stones(*args) == answer",
  ];
  const files = { "test_stones.py": test.join("\n"), "stones.py": readFileSync("test/bench/stones.py", "utf8") };
  return [python, "-m", "pytest", "-q", folderWith(files)];
}
