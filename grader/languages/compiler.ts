import { type Files, type Sandbox, SandboxError } from "../sandbox/sandbox.ts";
import { runTool, type ToolRun } from "../sandbox/tool.ts";
import type { SyntaxFault } from "./syntax-fault.ts";

/** `said` is what the compiler printed. */
export type Compilation = { files: Files; said: string } | { refused: SyntaxFault; said: string };

// Anchored to line ends and free of a source position, unlike anything that a compiler quotes from a student's file.
const MACHINE_FAULT =
  /^(?!\s)(?![^\n]*#\s*(error|warning))[^\n]*(No space left on device|Disk quota exceeded|fork: [^\n]*)$/m;

/**
 * Runs a compiler, confined. A source that it refuses, or that takes it past its limits, is the student's fault;
 * `describe` picks the line and the message out of what it said.
 */
export async function compileWith(
  sandbox: Sandbox,
  run: ToolRun,
  describe: (said: string) => SyntaxFault,
): Promise<Compilation> {
  const { ending, status, stdout: said, files } = await runTool(sandbox, run);
  if (ending === "exited" && status === 0) return { files, said };
  if (ending === "cpu" || ending === "memory" || ending === "files")
    return { refused: { message: "", limit: ending === "cpu" ? "time" : "memory" }, said };
  // GCC 16 crashes just after it reports this limit, which the source is to blame for.
  if (ending === "signalled" && said.includes("File size limit exceeded")) return { refused: describe(said), said };
  // A source can keep a compiler busy, but only the machine keeps it waiting.
  if (ending === "idle" || ending === "signalled" || MACHINE_FAULT.test(said) || said.trim() === "")
    throw new SandboxError(`${run.command[0]} failed (${ending} ${status}). ${said.slice(0, 500)}`);
  return { refused: describe(said), said };
}
