import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { loadProblem } from "../../grader/load/load.ts";
import { isInside } from "../../grader/sandbox/exposure.ts";
import { judgeSource } from "../languages/source.ts";
import { inRepository, juiz, sharedJudge } from "../support/juiz.ts";
import { describeNeeding } from "../support/needs.ts";
import { doubleProblem, python } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";
import { memoryScanner, PATIENT_PROBLEM } from "./processes.ts";

const judge = await sharedJudge();
const problem = loadProblem(join(folderWith(PATIENT_PROBLEM), "patient"));
const run = (source) => judgeSource(judge, problem, "double.py", source);

const scanner = (word) => memoryScanner(word, "raise Exception");

describeNeeding("Landlock", !judge.fellBack, "a confined submission", () => {
  it("finds its own source in its memory, and not an earlier one's", async () => {
    const marked = (word) => `# ${word} ${word}\n`.repeat(200);
    expect((await run(`${marked("earlier-secret")}def double(n): return 2 * n`)).score).toBe(100);
    expect(JSON.stringify(await run(scanner("earlier-secret")))).toContain("found: False");
    expect(JSON.stringify(await run(marked("present-secret") + scanner("present-secret")))).toContain("found: True");
  });

  it.each([
    "os.kill(os.getpid(), 9)",
    "os.kill(os.getpid(), 15)",
    "ctypes.CDLL(None).syscall(62 if os.uname().machine == 'x86_64' else 129, os.getpid(), ctypes.c_long(9 + 2**32))",
    "resource.setrlimit(resource.RLIMIT_CPU, (0, 0)); sum(range(10**7))",
    "os.execv(sys.executable, ['python', '-V'])",
  ])("cannot pass for a fault of the machine with %s", async (line) => {
    expect((await run(`import ctypes, os, resource, sys\n${line}\nraise Exception()`)).verdict).toBe("runtime-error");
  });

  it("does not find the host's modules under their names", async () => {
    expect(JSON.stringify(await run("import report"))).toContain("No module named 'report'");
  });

  it("may send itself every usual signal but those two, and holds no descriptor of another case", async () => {
    const source = `
import os, signal
def works(call, *args):
    try:
        call(*args)
        return True
    except OSError:
        return False
def double(n):
    signal.pthread_sigmask(signal.SIG_BLOCK, range(1, 32))
    refused = [s for s in range(34) if s != signal.SIGSTOP and not works(os.kill, os.getpid(), s)]
    held = [d for d in range(256) if works(os.fstat, d)]
    return 2 * n if (refused, held) == ([9, 15, 32, 33], [0, 1, 2, 3, 4]) else -1
`;
    const problem = doubleProblem({ cases: [1, 2, 3, 4].map((n) => ({ args: { n }, expect: 2 * n })) });
    expect((await judge.judge(problem, python(source), { stress: false })).score).toBe(100);
  });

  it("is not run when the problem lies where it could read it", async () => {
    const venv = folderWith({ "add.py": "def add(a, b): return a + b" });
    await execa(process.env.JUIZ_PYTHON, ["-m", "venv", "--without-pip", venv]);
    const JUIZ_PYTHON = join(venv, "bin/python");
    const { stdout: packages } = await execa(JUIZ_PYTHON, ["-c", "import site; print(site.getsitepackages()[0])"]);
    cpSync(inRepository("test/fixtures/problems/add"), join(packages, "add"), { recursive: true });
    const { exitCode, stderr } = await juiz(["judge", join(packages, "add"), join(venv, "add.py")], {
      env: { JUIZ_PYTHON },
    });
    expect(stderr).toContain(join(packages, "add"));
    expect(exitCode).toBe(2);
  });
});

it("follows links to tell what lies in a folder, even for a path that is not there yet", () => {
  const folder = folderWith({ "lib/file": "", "library/file": "" });
  symlinkSync(join(folder, "lib"), join(folder, "link"));
  expect(isInside(join(folder, "link/new/data"), join(folder, "lib"))).toBe(true);
  expect(isInside(join(folder, "library/file"), join(folder, "lib"))).toBe(false);
});
