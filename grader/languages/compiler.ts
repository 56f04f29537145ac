import { type Files, type Sandbox, SandboxError } from "../sandbox/sandbox.ts";
import { runTool, type ToolRun } from "../sandbox/tool.ts";
import type { SyntaxFault } from "./syntax-fault.ts";

/** `said` is what the compiler printed. */
export type Compilation = { files: Files; said: string } | { refused: SyntaxFault; said: string };

/** What a compiler says when the machine has failed it. */
const MACHINE_FAULTS = [
  "No space left on device",
  "Disk quota exceeded",
  "Read-only file system",
  "fork: Resource temporarily unavailable",
  "fork: Cannot allocate memory",
  "Killed signal terminated program",
  "Terminated signal terminated program",
  "ld terminated with signal 9",
  "ld terminated with signal 15",
];

/** A diagnostic that repeats a source's own text, which the preprocessor may have joined from pieces. */
const OWN_MESSAGE = /: (static assertion failed|#\s*(error|warning)|'?#pragma message)/;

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
  // A crash just after this limit is the source's fault. GCC 16 ends in that way.
  if (ending === "signalled" && said.includes("File size limit exceeded")) return { refused: describe(said), said };
  // A compiler that waits is the machine's fault, because a source can only keep it busy.
  if (ending === "idle" || ending === "signalled" || said.trim() === "" || blamesMachine(said, run.files ?? {}))
    throw new SandboxError(`${run.command[0]} failed (${ending} ${status}). ${said.slice(0, 500)}`);
  return { refused: describe(said), said };
}

/** Whether a compiler told of a fault of the machine, in words that it cannot have quoted from the files. */
export function blamesMachine(said: string, files: Files): boolean {
  const lines = said.split("\n").filter((line) => !OWN_MESSAGE.test(line));
  const isQuoted = (words: string): boolean =>
    Object.entries(files).some(([name, content]) => name.includes(words) || content.includes(words));
  return MACHINE_FAULTS.some((words) => lines.some((line) => line.includes(words)) && !isQuoted(words));
}
