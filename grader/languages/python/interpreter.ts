import { execFile } from "node:child_process";
import type { WarmPython } from "../../sandbox/host-process.ts";
import { FIXED_ENV } from "../../sandbox/sandbox.ts";
import { installed } from "../../support/install.ts";
import { sha256 } from "../../support/text.ts";
import { type Toolchain, ToolchainMissing } from "../language.ts";

export type Interpreter = Toolchain & WarmPython;

// No user's site-packages, which sit in a home folder, and no .pyc files.
const FLAGS = ["-s", "-B"];
const ENV = {
  ...FIXED_ENV,
  PYTHONHASHSEED: "0",
  PYTHONUTF8: "1",
  // NumPy would otherwise start a thread for each core, on the student's clock.
  OPENBLAS_NUM_THREADS: "1",
  OMP_NUM_THREADS: "1",
};

const found = new Map<string, Promise<Interpreter>>();

/** The Python named by `JUIZ_PYTHON`, or else the first on the PATH, with any shim in front of it resolved. */
export function findInterpreter(): Promise<Interpreter> {
  const named = process.env.JUIZ_PYTHON ?? "";
  const interpreter = found.get(named) ?? firstWorking(named ? [named] : ["python3", "python", "py"]);
  found.set(named, interpreter);
  interpreter.catch(() => found.delete(named));
  return interpreter;
}

// Not through execa, which takes as long to load as Python does to answer. It is needed for a shim in a .bat file.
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
