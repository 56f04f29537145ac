import { execFile } from "node:child_process";
import type { WarmPython } from "../../sandbox/host-process.ts";
import { FIXED_ENV } from "../../sandbox/sandbox.ts";
import { installed } from "../../support/install.ts";
import { PromiseCache } from "../../support/promise-cache.ts";
import { sha256 } from "../../support/text.ts";
import { type Toolchain, ToolchainMissing } from "../language.ts";

export type Interpreter = Toolchain & WarmPython;

// These leave out the user's site-packages, which sit in a home folder, and write no .pyc files.
const FLAGS = ["-s", "-B"];
const ENV = {
  ...FIXED_ENV,
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
  // Integers of any size may be read and printed. Newer Pythons refuse those of over 4,300 digits.
  PYTHONINTMAXSTRDIGITS: "0",
  // NumPy gets one thread. It would otherwise start one for each core, on the student's clock.
  OPENBLAS_NUM_THREADS: "1",
  OMP_NUM_THREADS: "1",
};

const found = new PromiseCache<string, Interpreter>();

/** The Python named by `JUIZ_PYTHON`, or else the first on the PATH, with any shim in front of it resolved. */
export function findInterpreter(): Promise<Interpreter> {
  const named = process.env.JUIZ_PYTHON ?? "";
  return found.get(named, () => firstWorking(named ? [named] : ["python3", "python", "py"]));
}

/** Runs describe.py. Only Windows uses execa, for a shim in a .bat file, because it loads as slowly as Python answers. */
async function describe(command: string): Promise<string | undefined> {
  const args = ["-I", "-B", installed("grader/languages/python/describe.py")];
  const printed = await (process.platform === "win32"
    ? import("execa").then(({ execa }) => execa(command, args, { stdin: "ignore" })).then(({ stdout }) => stdout)
    : new Promise<string>((resolve, reject) => {
        execFile(command, args, (error, stdout) => (error ? reject(error) : resolve(stdout))).stdin?.end();
      })
  ).catch(() => "");
  return printed.trimEnd().split("\n").at(-1);
}

async function firstWorking(commands: string[]): Promise<Interpreter> {
  for (const command of commands) {
    const description = await describe(command);
    if (!description?.startsWith("{")) continue;
    const { executable, runtime, readable, packages } = JSON.parse(description);
    const script = installed("grader/languages/python/juiz_runner.py");
    return { runtime, readable, packages: sha256(packages), command: [executable, ...FLAGS], script, env: ENV };
  }
  throw new ToolchainMissing(`Python 3.9 or newer (${commands[0]})`, "python3");
}
