// The general way to bundle: a confined Node runs main.ts, which has esbuild read the files where they are.
import { dirname, resolve } from "node:path";
import { type Sandbox, SandboxError } from "../../../sandbox/sandbox.ts";
import { installed } from "../../../support/install.ts";
import { nodeScript } from "../../node-script.ts";
import type { SyntaxFault } from "../../syntax-fault.ts";
import { esbuildProgram, esbuildScript, runWithinLimits } from "../esbuild.ts";
import type { BundleJob, BundleResult } from "./job.ts";
import { libraries } from "./libraries.ts";
import type { BundlerReply, BundlerRequest } from "./main.ts";

export async function bundleInPlace(job: BundleJob, sandbox: Sandbox): Promise<BundleResult> {
  const request: BundlerRequest = { ...job, libraries: libraries(), esbuild: esbuildScript(), home: installed() };
  const tools = [dirname(dirname(request.esbuild)), esbuildProgram(), ...request.libraries.readable];
  const node = nodeScript(installed("dist/bundler.cjs"), [...tools, ...job.roots]);
  const env = { ...node.env, ESBUILD_BINARY_PATH: esbuildProgram() };
  const ended = await runWithinLimits(sandbox, { ...node, env, mayStartProcesses: true }, JSON.stringify(request));
  if ("faults" in ended) return { read: [], fault: ended.faults[0] as SyntaxFault };
  if (ended.status !== 0) throw new SandboxError(`esbuild failed (${ended.status}). ${ended.stdout.slice(0, 500)}`);
  const reply: BundlerReply = JSON.parse(ended.stdout);
  return "fault" in reply ? reply : { ...reply, pathOf: (source) => resolve(request.home, source) };
}
