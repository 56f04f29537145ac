import { bundle } from "../problem/bundle.ts";
import type { Problem } from "../problem/problem.ts";
import { buildStamp } from "../values/install.ts";
import { sha256 } from "../values/text.ts";

/** Changes with the problem's files, all that its reference and stress.ts import, the Node that runs them, and Juiz. */
export async function problemFingerprint({ id, hash, referenceFile, stressFile }: Problem): Promise<string> {
  const bundles = await Promise.all(
    [referenceFile, stressFile].map((file) => (file ? bundle(file, ["fast-check"]) : undefined)),
  );
  // The bundler's comments name paths, which change when a course is moved.
  const code = bundles.map((compiled) => compiled?.code.replace(/^\/\/ .*$/gm, ""));
  return sha256(JSON.stringify([id, hash, code, process.version, buildStamp()]));
}
