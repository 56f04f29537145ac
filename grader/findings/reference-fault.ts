import { join } from "node:path";
import type { Observation, RunEvent } from "../languages/observation.ts";
import { allFiles, type Location, type Sources } from "../languages/sources.ts";
import type { Place } from "../problem/problem.ts";
import { ProblemError } from "../problem/problem.ts";

/** Where one of a problem's own files lies, for an error that names it. The file defaults to the entry. */
export function placeIn(sources: Sources, { file = sources.entry.name, line }: Partial<Location> = {}): Place {
  const { path = file } = allFiles(sources).find(({ name }) => name === file) ?? {};
  return { file: join(sources.folder ?? "", path), line };
}

/** A reference in C is built to stop at an overflow, with one of these signals. */
const TRAP = /^SIG(ILL|TRAP)$/;

export function crashWords({ signal, stackOverflow, lastWords }: Extract<RunEvent, { kind: "crashed" }>): string {
  const likely = TRAP.test(signal) ? "an integer overflowed, or a `return` is missing" : lastWords;
  return `crashed with ${[signal, stackOverflow ? "its stack overflowed" : likely].filter(Boolean).join(": ")}`;
}

/** Why a run of the problem's own code gave no answer. `when` names the input, and `what` the program. */
export function referenceFault(
  sources: Sources,
  { event }: Observation,
  when: string,
  what = "reference",
): ProblemError {
  const fault = (cause: string, at?: Partial<Location>): ProblemError =>
    new ProblemError(placeIn(sources, at), `the ${what} ${cause}`);
  if (event.kind === "raised") {
    const fix = "Mend it, or rule this input out with a constraint or `requires`.";
    return fault(`threw ${event.names[0]}: ${event.message} ${when}. ${fix}`, event.frames.at(-1));
  }
  if (event.kind === "crashed")
    return fault(`${crashWords(event)} ${when}. Mend it, or narrow the constraints.`, event.frames.at(-1));
  if (event.kind === "syntax") return fault(`does not compile: ${event.fault.message}`, event.fault);
  if (event.kind !== "limit") return fault(`ended without an answer ${when}. It must return, not exit.`);
  if (event.limit === "time" || event.limit === "idle")
    return fault(`did not finish in time ${when}. Look for an endless loop, or narrow the constraints.`);
  return fault(`went over the ${event.limit} limit ${when}. Mend it, or raise the limit.`);
}
