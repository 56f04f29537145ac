// Vitest runs this before each file that may start processes. It finds the real Python, because a version manager's
// shim in front of it would cost every run of the command a fifth of a second.
import { execFileSync } from "node:child_process";

try {
  process.env.JUIZ_PYTHON ??= execFileSync("python3", ["-c", "import sys; print(sys.executable)"]).toString().trim();
} catch {
  // Juiz tries the other names of Python itself.
}
