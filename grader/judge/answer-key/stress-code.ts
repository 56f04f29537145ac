import type { Task } from "../../problem/task.ts";
import type { RemoteArbitrary } from "../../stress/arbitrary-inputs.ts";
import type { Precondition } from "../../stress/input-source.ts";

/** A problem's stress file, in any language, as it runs in the sandbox. */
export interface StressCode {
  readonly file: string;
  /** The task's own generator, if the file has one. Throws a `ProblemError` if it must have one. */
  arbitrary(task: Task): RemoteArbitrary | undefined;
  precondition(task: Task): Precondition | undefined;
  close(): Promise<void>;
}
