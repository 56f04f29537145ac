import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { afterAll } from "vitest";
import { Judge } from "../../grader/judge/judge.ts";
import { loadProblem } from "../../grader/load/load.ts";

export const inRepository = (path = "") => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Runs the built command from the repository's root. */
export function juiz(args, options = {}) {
  return execa(process.execPath, [inRepository("dist/juiz.js"), ...args], {
    cwd: inRepository(),
    reject: false,
    stripFinalNewline: false,
    ...options,
  });
}

/** A judge for one test file: confined wherever the machine can. */
export async function sharedJudge(sandbox = "preferred") {
  const judge = await Judge.open(sandbox);
  afterAll(() => judge.close());
  return judge;
}

const problems = new Map();

/** A shipped problem, or one under test/fixtures/problems. */
export function knownProblem(id) {
  const folder = [`problems/${id}`, `test/fixtures/problems/${id}`].map((path) => inRepository(path)).find(existsSync);
  if (!problems.has(id)) problems.set(id, loadProblem(folder));
  return problems.get(id);
}
