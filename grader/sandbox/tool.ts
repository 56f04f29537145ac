import type { Files, Measurement, Program, RunLimits, Sandbox } from "./sandbox.ts";

/** One run of a compiler or of an instructor's checker. */
export interface ToolRun extends Pick<Program, "command" | "env" | "readable" | "files"> {
  stdin?: Buffer;
  limits?: Partial<RunLimits>;
}

export interface ToolResult extends Measurement {
  /** What it made in its folder. */
  files: Files;
}

export const TOOL_LIMITS: RunLimits = {
  cpuMs: 30_000,
  idleMs: 30_000,
  memoryBytes: 2 ** 30,
  outputBytes: 2 ** 20,
  replyBytes: 0,
  keptBytes: 64 * 1024,
  writtenBytes: 256 * 2 ** 20,
  writtenFiles: 10_000,
};

const AS_A_TOOL = { mayWrite: true, mayStartProcesses: true, mergesStderr: true, hasSystemLayout: true };

/** Runs a tool once, with both permissions. `stdout` has the start of all that it printed, errors included. */
export async function runTool(sandbox: Sandbox, { stdin, limits, ...program }: ToolRun): Promise<ToolResult> {
  const session = await sandbox.open({ ...program, ...AS_A_TOOL });
  try {
    const [measurement] = await session.execute([{ stdin: stdin ?? Buffer.alloc(0) }], { ...TOOL_LIMITS, ...limits });
    return { ...(measurement as Measurement), files: measurement?.files ?? {} };
  } finally {
    await session.close();
  }
}
