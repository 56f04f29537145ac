import type { Input, Limits } from "../problem/problem.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { FunctionCaller } from "./function-caller.ts";
import type { Build } from "./language.ts";
import type { Observation } from "./observation.ts";
import { ProgramCaller } from "./program-caller.ts";

/** Puts inputs to one built program, and decides when it needs a new process. */
export interface Caller {
  /** Loads the file in a new process. */
  load(): Promise<Observation>;
  /** One call from fresh state; with `newProcess`, in a process that has made no other call. */
  alone(input: Input, newProcess?: boolean): Promise<Observation>;
  /** Tells of inputs that will be put `alone` in this order, so that several can be run at one asking. */
  foresee?(inputs: readonly Input[]): void;
  /**
   * Calls in one module from fresh state, so each call sees what the earlier ones left. It ends early with the
   * process. Any other use of this caller ends the sequence too.
   */
  inSequence(inputs: readonly Input[], newProcess?: boolean): AsyncGenerator<Observation>;
  close(): Promise<void>;
}

export async function openCaller(sandbox: Sandbox, build: Build, limits: Limits): Promise<Caller> {
  const allowed = { ...limits, memoryBytes: limits.memoryBytes + (build.ownBytes ?? 0) };
  return new (build.fresh === "run" ? ProgramCaller : FunctionCaller)(
    await sandbox.open(build.program),
    build,
    allowed,
  );
}
