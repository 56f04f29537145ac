import type { Limits } from "../problem/problem.ts";
import { type Execution, SandboxError, type Session } from "../sandbox/sandbox.ts";
import type { Build } from "./build.ts";
import type { Caller } from "./caller.ts";
import { pieceEnds, typedDialogue } from "./keyboard.ts";
import type { Observation } from "./observation.ts";
import { observeRun } from "./observe.ts";
import type { Request } from "./request.ts";
import { mayRetry, nextBatch, runLimits } from "./run-limits.ts";
import { withFolder } from "./work-folder.ts";

/** Batches stay small, so that few runs are made past the one that fails. Each costs a process. */
const LARGEST_BATCH = 16;

/** A way of running a whole program from its start to its exit. */
export interface ProgramRuns {
  /** Observes the first requests, in order: at least one. */
  execute(requests: [Request, ...Request[]]): Promise<Observation[]>;
  close(): Promise<void>;
}

/** Runs a whole program, in a new process for each input. */
export class ProgramCaller implements Caller {
  readonly sharesProcess = false;

  constructor(private readonly runs: ProgramRuns) {}

  /** There is nothing to load: a syntax error has stopped the build already. */
  async load(): Promise<Observation> {
    const event = { kind: "loaded" as const, found: [], defined: [] };
    return { during: "load", event, printed: "", cpuMs: 0, spentMs: 0, memoryKb: 0 };
  }

  async alone(request: Request): Promise<Observation> {
    for (let retries = 0; ; retries++) {
      const [observation] = (await this.runs.execute([request])) as [Observation];
      const { event } = observation;
      if (event.kind !== "limit" || !event.nearMiss || !mayRetry(retries, observation.cpuMs)) return observation;
    }
  }

  next(request: Request): Promise<Observation> {
    return this.alone(request);
  }

  async *inSequence(requests: readonly Request[]): AsyncGenerator<Observation> {
    let done = 0;
    for (let size = 1; done < requests.length; size = Math.min(2 * size, LARGEST_BATCH)) {
      const batch = nextBatch(requests.slice(done, done + size));
      const observations = await this.runs.execute(batch as [Request, ...Request[]]);
      yield* observations;
      done += observations.length;
    }
  }

  close(): Promise<void> {
    return this.runs.close();
  }
}

/** Runs a program on an input that is known beforehand. */
export class LoneRuns implements ProgramRuns {
  constructor(
    private readonly session: Session,
    private readonly build: Build,
    private readonly limits: Limits,
  ) {}

  close(): Promise<void> {
    return this.session.close();
  }

  async execute(requests: Request[]): Promise<Observation[]> {
    const start = this.build.load.length > 0 ? this.build.load : undefined;
    const executions = requests.map(({ payload, args, files, isTyped }): Execution => {
      const stdin = payload();
      return { stdin, args, files, request: start, ...(isTyped && { lineByLine: true, pieceEnds: pieceEnds(stdin) }) };
    });
    const measurements = await this.session.execute(executions, runLimits(this.limits, requests));
    if (measurements.length === 0) throw new SandboxError("the sandbox measured nothing");
    return Promise.all(
      measurements.map(async (measurement, index) => {
        const observation = await observeRun(measurement, this.build, this.limits.timeMs);
        const dialogue = typedDialogue(executions[index] as Execution, measurement);
        return withFolder(
          dialogue ? { ...observation, dialogue } : observation,
          measurement,
          requests[index],
          this.build.program,
        );
      }),
    );
  }
}
