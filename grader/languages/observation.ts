import type { Measurement } from "../sandbox/sandbox.ts";
import type { Dialogue } from "../values/dialogue.ts";
import type { MemoryFault } from "./memory-fault.ts";
import type { Changed, Reply, RunnerCause } from "./protocol.ts";
import type { Location } from "./sources.ts";

/** What happened when a file was loaded or a function called. It says nothing about right or wrong. */
export interface Observation {
  during: "load" | "call";
  event: RunEvent;
  printed: string;
  /** The end of a whole program's standard error. */
  stderr?: string;
  /** Present if the input was typed, or came from an interactor. */
  dialogue?: Dialogue;
  /** How the interactor's own run went. */
  peer?: Measurement & { endedFirst: boolean };
  /** Present if the request had files. */
  folder?: ObservedFolder;
  /** It shared its process with other runs of a whole program, and must be repeated alone before it counts against anyone. */
  isRerun?: true;
  /** Nothing else had run in its process. Only a run in a sequence is sure to say so. */
  isFirstInProcess?: true;
  cpuMs: number;
  /** CPU time plus time asleep: what the run cost, however loaded the machine was. */
  spentMs: number;
  memoryKb: number;
}

/** A run's folder as the run left it. Its names and contents are untrusted. */
export interface ObservedFolder {
  /** Every file in it, by path. */
  files: Map<string, Buffer>;
  /** Those that the run made or wrote to. */
  written: string[];
  /** Those that are known to be still open for writing. */
  open: string[];
}

export type Limit = "time" | "idle" | "memory" | "output" | "answer" | "files";

export type RunEvent =
  | Exclude<Reply, { kind: "raised" }>
  | {
      kind: "raised";
      names: string[];
      message: string;
      frames: Frame[];
      cause?: RunnerCause;
      changed: Changed;
      /** It cannot be a right answer, whatever its name: a step did not list it, or it ended the program. */
      isUnlisted?: true;
    }
  /** `nearMiss`: it did finish, a little over the time limit. */
  | { kind: "limit"; limit: Limit; nearMiss?: boolean }
  | Abrupt
  /** Only from a build that checks memory. */
  | { kind: "memory-fault"; fault: MemoryFault }
  /** A signal that is understood. `lastWords` are the C library's, such as a failed assertion. */
  | { kind: "crashed"; signal: string; stackOverflow: boolean; lastWords: string; frames: Frame[] };

/** `mayLackReturn`: in this dialect a `main` that reaches its end exits with an arbitrary status. */
export type Abrupt = { kind: "exited"; status: number; mayLackReturn?: true } | { kind: "signalled"; signal: string };

export interface Frame extends Location {
  /** Empty outside any function. */
  name: string;
}
