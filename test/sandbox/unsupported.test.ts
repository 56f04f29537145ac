import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { diagnose } from "../../grader/judge/doctor.ts";
import { programsNamed } from "../../grader/languages/on-path.ts";
import { findInterpreter } from "../../grader/languages/python/interpreter.ts";
import { ConfinedSandbox } from "../../grader/sandbox/confined.ts";
import { canConfine, describeNeeding, succeeds } from "../support/needs.ts";
import { folderWith } from "../support/scratch.ts";

describeNeeding("Landlock and gcc", (await canConfine()) && succeeds("gcc", "-v"), "an unsupported toolchain", () => {
  it("is named when it is a Python without ctypes", async () => {
    const python = await findInterpreter();
    const PYTHONPATH = folderWith({ "_ctypes.py": "raise ImportError('No module named _ctypes')" });
    await expect(ConfinedSandbox.start({ ...python, env: { ...python.env, PYTHONPATH } })).rejects.toMatchObject({
      missing: "ctypes",
    });
  });

  it("is named by the doctor, with the fix, when it is a script in front of gcc", async () => {
    const bin = folderWith({ gcc: `#!/bin/sh\nexec ${programsNamed("gcc")[0]} "$@"\n` });
    chmodSync(join(bin, "gcc"), 0o755);
    for (const name of ["as", "ld"]) symlinkSync(programsNamed(name)[0], join(bin, name));
    vi.stubEnv("PATH", bin).stubEnv("JAVA_HOME", "");
    onTestFinished(() => vi.unstubAllEnvs());
    expect((await diagnose()).find(({ id }) => id === "c")).toMatchObject({
      ok: false,
      detail: expect.stringMatching(/only outside the sandbox.*JUIZ_CC/s),
    });
  });
});
