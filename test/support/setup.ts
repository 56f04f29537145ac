import { execFileSync } from "node:child_process";
import { configureGlobal } from "fast-check";
import { vi } from "vitest";

vi.resetModules().unstubAllEnvs().restoreAllMocks();

configureGlobal({ seed: 20_240_229 });

// The tests must never reach a real database.
delete process.env.JUIZ_DATABASE;

process.env.LC_ALL = "C.UTF-8";

// A version manager's shim in front of Python would cost every run of the command a fifth of a second.
try {
  process.env.JUIZ_PYTHON ??= execFileSync("python3", ["-c", "import sys; print(sys.executable)"]).toString().trim();
} catch {
  // Juiz tries the other names of Python itself.
}
