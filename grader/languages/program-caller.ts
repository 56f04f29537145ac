import type { Input, Limits } from "../problem/problem.ts";
import { PROGRAM, programRun } from "../problem/program.ts";
import { type Execution, SandboxError, type Session } from "../sandbox/sandbox.ts";
import { encodeBytes } from "../support/bytes.ts";
import type { Caller } from "./caller.ts";
import type { Build } from "./language.ts";
import { type Observation, observeRun } from "./observation.ts";
import { mayRetry, nextBatch, runLimits } from "./run-limits.ts";

/** Each run costs a process, so few are made past the one that fails. */
const LARGEST_BATCH = 16;

/** Runs a whole program, in a new process for each input. */
export class ProgramCaller implements Caller {
  constructor(
    private readonly session: Session,
    private readonly build: Build,
    private readonly limits: Limits,
  ) {}

  /** There is nothing to load: a syntax error has stopped the build already. */
  async load(): Promise<Observation> {
    const event = { kind: "loaded" as const, found: [PROGRAM], defined: [] };
    return { during: "load", event, printed: "", cpuMs: 0, spentMs: 0, memoryKb: 0 };
  }

  async alone(input: Input): Promise<Observation> {
    for (let retries = 0; ; retries++) {
      const [observation] = (await this.execute([input])) as [Observation];
      const { event } = observation;
      if (event.kind !== "limit" || !event.nearMiss || !mayRetry(retries, observation.cpuMs)) return observation;
    }
  }

  async *inSequence(inputs: readonly Input[]): AsyncGenerator<Observation> {
    let done = 0;
    for (let size = 1; done < inputs.length; size = Math.min(2 * size, LARGEST_BATCH)) {
      const batch = nextBatch(inputs.slice(done, done + size), (input) => programRun(input).text.length);
      const observations = await this.execute(batch);
      yield* observations;
      done += observations.length;
    }
  }

  close(): Promise<void> {
    return this.session.close();
  }

  private async execute(inputs: Input[]): Promise<Observation[]> {
    const request = this.build.load.length > 0 ? this.build.load : undefined;
    const executions = inputs
      .map(programRun)
      .map(({ text, args }): Execution => ({ stdin: encodeBytes(text), args, request }));
    const measurements = await this.session.execute(executions, runLimits(this.limits, inputs));
    if (measurements.length === 0) throw new SandboxError("the sandbox measured nothing");
    return measurements.map((measurement) => observeRun(measurement, this.build, this.limits.timeMs));
  }
}
