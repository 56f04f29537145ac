import { join } from "node:path";
import { languageOfFile } from "../../languages/languages.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { inParallel } from "../../support/in-parallel.ts";
import { buildStamp } from "../../support/install.ts";
import { sha256 } from "../../support/text.ts";
import { ownSources } from "../problem-program.ts";

/** Changes with the problem's files, with all that its own code imports, with what runs that code, and with Juiz. */
export async function problemFingerprint(problem: Problem, sandbox: Sandbox): Promise<string> {
  const { id, hash, folder, referenceFile, stressFile, checkerFile, validator } = problem;
  const ofValidator = Object.keys(validator?.files ?? {}).map((name) => join(folder, validator?.folder ?? "", name));
  const files = [referenceFile ?? problem.explaining?.referenceFile, stressFile, checkerFile, ...ofValidator].filter(
    (file) => file !== undefined,
  );
  // They are read in turn, because each session at once needs a host of its own.
  const beyond = await inParallel(files, 1, (file) => beyondItsText(file, problem, sandbox));
  return sha256(JSON.stringify([id, hash, beyond, process.version, buildStamp()]));
}

/** What a file's behaviour depends on that the problem's hash does not cover. */
async function beyondItsText(file: string, problem: Problem, sandbox: Sandbox): Promise<unknown> {
  const language = languageOfFile(file, problem);
  const { runtime, packages } = (await language?.toolchain().catch(() => undefined)) ?? {};
  return [runtime, packages, await language?.importedCode?.(ownSources(file), sandbox)];
}
