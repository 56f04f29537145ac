import { afterAll, expect, it } from "vitest";
import { openSandbox } from "../../grader/judge/open-sandbox.ts";
import { blamesMachine, compileWith } from "../../grader/languages/compiler.ts";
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

it.each([
  ["a.c:5:1: fatal error: error writing to /tmp/a.s: No space left on device", "int x;", true],
  ["{standard input}: Fatal error: can't write 4 bytes to section .text of a.o: 'No space left on device'", "", true],
  ["A.java:1: error: error while writing A: A.class: Disk quota exceeded\nclass A {}\n^", "class A {}", true],
  ["gcc: fatal error: Killed signal terminated program cc1", "", true],
  ["a.cpp:1:15: error: static assertion failed: No space left on device", '"No space " "left on device"', false],
  [
    "a.c:1:10: fatal error: Killed signal terminated program: No such file",
    '#include "Killed signal terminated program"',
    false,
  ],
  ["A.java:1: error: ';' expected\nint x // Disk quota exceeded", "int x // Disk quota exceeded", false],
])("takes %j, said of %j, for the machine's fault: %s", (said, source, isMachine) => {
  expect(blamesMachine(said, { source: Buffer.from(source) })).toBe(isMachine);
});
