import type { Sandbox } from "../../sandbox/sandbox.ts";
import { type Build, withoutRunner } from "../build.ts";
import { NODE_ENV, NODE_FLAGS, nodeFiles } from "../node-script.ts";
import { allFiles, asFiles, type Sources } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { bundle } from "./bundle.ts";

const SCRIPT = "juiz-tool.cjs";

/** Bundles a problem's tool into one script, which plain Node runs. */
export async function buildTool(sources: Sources, sandbox: Sandbox): Promise<Build | { syntax: SyntaxFault }> {
  const bundled = await bundle(sources, sandbox);
  if ("syntax" in bundled) return bundled;
  return withoutRunner({
    command: [process.execPath, ...NODE_FLAGS, SCRIPT],
    env: NODE_ENV,
    readable: nodeFiles(),
    files: { ...sources.data, ...asFiles(allFiles(sources)), [SCRIPT]: Buffer.from(bundled.code) },
  });
}
