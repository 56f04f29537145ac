import type { Limits } from "../problem/problem.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Build } from "./build.ts";
import type { Caller } from "./caller.ts";
import { FunctionCaller } from "./function-caller.ts";
import { ProgramCaller } from "./program-caller.ts";

/** Opens a session of the sandbox for a built program. Whoever opens it must close it. */
export async function openCaller(sandbox: Sandbox, build: Build, limits: Limits): Promise<Caller> {
  const allowed = { ...limits, memoryBytes: limits.memoryBytes + (build.ownBytes ?? 0) };
  return new (build.fresh === "run" ? ProgramCaller : FunctionCaller)(
    await sandbox.open(build.program),
    build,
    allowed,
  );
}
