import { afterAll, expect, it } from "vitest";
import { openSandbox } from "../../grader/judge/open-sandbox.ts";
import { compileWith } from "../../grader/languages/compiler.ts";
import { findProgram } from "../../grader/languages/custom/programs.ts";
import { SandboxError } from "../../grader/sandbox/sandbox.ts";

const { sandbox } = await openSandbox("preferred");
afterAll(() => sandbox.close());

it("blames the machine, and not the source, for a compiler that stalls", async () => {
  const { path, env, readableAsTool: readable } = findProgram("sleep");
  const run = { command: [path, "20"], env, readable, files: {}, limits: { idleMs: 100 } };
  const error = await compileWith(sandbox, run, () => ({ message: "" })).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SandboxError);
  expect(error.message).toContain("idle");
});
