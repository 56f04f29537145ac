import { bundle } from "../../problem/bundle.ts";
import type { Problem } from "../../problem/problem.ts";
import { buildStamp } from "../../support/install.ts";
import { sha256 } from "../../support/text.ts";
import { referenceLanguage } from "./reference.ts";

/** Changes with the problem's files, all that its TypeScript imports, what runs its reference, and Juiz. */
export async function problemFingerprint(problem: Problem): Promise<string> {
  const { id, hash, referenceFile, stressFile, checkerFile } = problem;
  const { runtime, packages } = await referenceLanguage(problem).toolchain();
  const scripts = [referenceFile, stressFile, checkerFile].filter((file) => file?.endsWith(".ts")) as string[];
  const bundles = await Promise.all(scripts.map((file) => bundle(file, ["fast-check"])));
  // The bundler's comments name paths, which change when a course is moved.
  const code = bundles.map((compiled) => compiled.code.replace(/^\/\/ .*$/gm, ""));
  return sha256(JSON.stringify([id, hash, code, process.version, runtime, packages, buildStamp()]));
}
