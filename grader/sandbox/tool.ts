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
};

/** `stdout` has the start of all that the tool printed, errors included. */
export async function runTool(sandbox: Sandbox, { stdin, limits, ...program }: ToolRun): Promise<ToolResult> {
  const session = await sandbox.open({ ...program, isTool: true });
  try {
    const [measurement] = await session.execute([{ stdin: stdin ?? Buffer.alloc(0) }], { ...TOOL_LIMITS, ...limits });
    return { ...(measurement as Measurement), files: await session.collect() };
  } finally {
    await session.close();
  }
}
