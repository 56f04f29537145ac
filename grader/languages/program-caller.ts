import type { Limits } from "../problem/problem.ts";
import type { Measurement } from "../sandbox/sandbox.ts";
import { type Execution, SandboxError, type Session } from "../sandbox/sandbox.ts";
import type { Build } from "./build.ts";
import type { Caller } from "./caller.ts";
import { pieceEnds, typedDialogue } from "./keyboard.ts";
import type { Observation } from "./observation.ts";
import { observeRun } from "./observe.ts";
import type { Request } from "./request.ts";
import { Reruns } from "./reruns.ts";
import { mayRetry, nextBatch, runLimits } from "./run-limits.ts";
import { withFolder } from "./work-folder.ts";

/** Batches stay small, so that few runs are made past the one that fails. Each costs a process. */
const LARGEST_BATCH = 16;

/** A way of running a whole program from its start to its exit. */
export interface ProgramRuns {
  /** Observes the first requests, in order: at least one. */
  execute(requests: [Request, ...Request[]]): Promise<Observation[]>;
  /** The same, in a process that other runs share. It observes none if the first needs a process of its own. */
  rerun?(requests: Request[]): Promise<Observation[]>;
  close(): Promise<void>;
}

/** Runs a whole program from fresh state for each input. Only a sequence may do so without a new process for each. */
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
      const reruns = requests.length > 1 ? await this.runs.rerun?.(batch) : undefined;
      const observations = reruns?.length ? reruns : await this.runs.execute(batch as [Request, ...Request[]]);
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
  private readonly reruns?: Reruns;

  constructor(
    private readonly session: Session,
    private readonly build: Build,
    private readonly limits: Limits,
  ) {
    if (build.canRerun) this.reruns = new Reruns(session, build.load);
  }

  close(): Promise<void> {
    return this.session.close();
  }

  async execute(requests: Request[]): Promise<Observation[]> {
    const executions = requests.map((request) => this.executionOf(request));
    this.reruns?.noteEnded();
    const measurements = await this.session.execute(executions, runLimits(this.limits, requests));
    if (measurements.length === 0) throw new SandboxError("the sandbox measured nothing");
    const observations = await this.observe(measurements, executions, requests);
    return observations.map((observation) => ({ ...observation, isFirstInProcess: true }));
  }

  async rerun(requests: Request[]): Promise<Observation[]> {
    if (!this.reruns) return [];
    const executions = requests.map((request) => this.executionOf(request));
    const measurements = await this.reruns.execute(executions, runLimits(this.limits, requests));
    const observations = await this.observe(measurements, executions, requests);
    return observations.map((observation) => ({ ...observation, isRerun: true }));
  }

  private executionOf({ payload, args, files, isTyped }: Request): Execution {
    const stdin = payload();
    const request = this.build.load.length > 0 ? this.build.load : undefined;
    return { stdin, args, files, request, ...(isTyped && { lineByLine: true, pieceEnds: pieceEnds(stdin) }) };
  }

  private observe(measurements: Measurement[], executions: Execution[], requests: Request[]): Promise<Observation[]> {
    return Promise.all(
      measurements.map(async (measurement, index) => {
        const observation = await observeRun(measurement, this.build, this.limits.timeMs);
        const dialogue = typedDialogue(executions[index] as Execution, measurement);
        const typed = dialogue ? { ...observation, dialogue } : observation;
        return withFolder(typed, measurement, requests[index], this.build.program);
      }),
    );
  }
}
