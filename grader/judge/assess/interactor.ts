import type { Arbiter } from "../../kinds/arbiter.ts";
import { KATTIS_ARGUMENTS } from "../../kinds/program/kattis-protocol.ts";
import type { ValidatorSource } from "../../problem/problem.ts";
import type { Program } from "../../sandbox/sandbox.ts";
import { plainComparison } from "./comparison.ts";

/** The arbiter of an interactive problem. It rules as a run's peer, with a tool's permissions, and is asked nothing after. */
export function interactorArbiter({ args }: ValidatorSource, program: Program): Arbiter {
  const command = [...program.command, ...KATTIS_ARGUMENTS, ...args];
  return {
    ...plainComparison,
    peer: { ...program, command, mayWrite: true, mayStartProcesses: true, hasSystemLayout: true },
  };
}
