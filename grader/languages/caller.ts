import type { Observation } from "./observation.ts";
import type { Request } from "./request.ts";

/** Puts requests to one built program, one at a time, and decides when it needs a new process. */
export interface Caller {
  /** Whether the requests of a sequence run in one process, so that each can leave state for the next. */
  readonly sharesProcess: boolean;
  /** Loads the program in a new process, and reports what it defines. */
  load(): Promise<Observation>;
  /** Runs one request from fresh state; with `newProcess`, in a process that has run no other. */
  alone(request: Request, newProcess?: boolean): Promise<Observation>;
  /** Runs one request in the state that earlier ones left, or from fresh state if their process has ended. */
  next(request: Request): Promise<Observation>;
  /** Announces requests that will be put `alone` in this order, so that several can be run at one asking. */
  foresee?(requests: readonly Request[]): void;
  /**
   * Runs requests in order from fresh state, and gives an observation for each. It gives at least one, and ends early
   * if the process does. Any other use of this caller ends the sequence too.
   */
  inSequence(requests: readonly Request[], newProcess?: boolean): AsyncGenerator<Observation>;
  /** Ends the process and the session. */
  close(): Promise<void>;
}
