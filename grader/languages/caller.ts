import type { Input, Limits } from "../problem/problem.ts";
import { ProcessLost, type RunLimits, type Sandbox, SandboxError, type Session } from "../sandbox/sandbox.ts";
import type { Build } from "./language.ts";
import { type Observation, observe } from "./observation.ts";
import { callRequest } from "./protocol.ts";

/** A run may go this far past the time limit, so that a near miss can be told from an endless loop. */
const OVERRUN = 1.25;
const NEAR_MISS_RETRIES = 2;
const REPLY_BYTES = 32 * 2 ** 20;
/** How much is brought back of what a function prints when that is not part of its answer. */
const GLIMPSE_BYTES = 1024;
const BATCH_BYTES = 256 * 1024;
const HEAVY_KB = 32 * 1024;

/**
 * What the current process has done. `loaded`: loaded the module and made no call. `used`: made calls.
 * `spent`: ended, or must not be used again.
 */
type ProcessState = "loaded" | "used" | "spent";

/** Calls the functions of one built program, and decides when it needs a new process. */
export class Caller {
  private state: ProcessState = "spent";
  /** The current process has loaded the module only once. */
  private isFirstLoad = false;
  /** It holds enough garbage to count against a later call. */
  private isHeavy = false;

  private constructor(
    private readonly session: Session,
    private readonly build: Build,
    private readonly limits: Limits,
  ) {}

  static async open(sandbox: Sandbox, build: Build, limits: Limits): Promise<Caller> {
    return new Caller(await sandbox.open(build.program), build, limits);
  }

  close(): Promise<void> {
    return this.session.close();
  }

  /** Loads the file in a new process. */
  load(): Promise<Observation> {
    return this.steadily(async () => (await this.reload(true, []))[0] as Observation);
  }

  /** One call from fresh state; with `newProcess`, in a process that has made no other call. */
  alone(input: Input, newProcess = false): Promise<Observation> {
    return this.steadily(async (isRetry) => {
      const observations = await this.afresh([input], newProcess || isRetry);
      return observations.at(-1) as Observation;
    });
  }

  /**
   * Calls in one module from fresh state, so each call sees what the earlier ones left. It ends early with the
   * process. Any other use of this caller ends the sequence too.
   */
  async *inSequence(inputs: readonly Input[], newProcess = false): AsyncGenerator<Observation> {
    let done = 0;
    for (let size = 8; done < inputs.length && (done === 0 || this.state === "used"); size *= 4) {
      const batch = nextBatch(inputs, done, size);
      const observations = done === 0 ? await this.afresh(batch, newProcess) : await this.send(false, false, batch);
      yield* observations;
      done += observations.length;
    }
  }

  /** Runs again when a limit may have been the fault of an earlier call or of a passing load on the machine. */
  private async steadily(run: (isRetry: boolean) => Promise<Observation>): Promise<Observation> {
    let observation = await run(false);
    for (let retries = 0; retries < NEAR_MISS_RETRIES; retries++) {
      const { event } = observation;
      if (event.kind !== "limit" || !(event.nearMiss || !this.isFirstLoad)) break;
      observation = await run(true);
    }
    return observation;
  }

  /** At least one observation: those of the first calls, or that of a load that failed. */
  private async afresh(inputs: Input[], newProcess: boolean): Promise<Observation[]> {
    if (this.state === "loaded" && (this.isFirstLoad || !newProcess)) return this.send(false, false, inputs);
    const [load, ...calls] = await this.reload(newProcess, inputs);
    if (load?.event.kind !== "loaded") return [load as Observation];
    return calls.length > 0 ? calls : this.send(false, false, inputs);
  }

  private async reload(newProcess: boolean, inputs: Input[]): Promise<Observation[]> {
    const restart = newProcess || this.state === "spent" || this.isHeavy || this.build.fresh === "process";
    this.isFirstLoad = restart;
    const observations = await this.send(restart, true, inputs).catch((error): Observation[] => {
      // A kept process may have been lost long ago, and a load needs nothing from it.
      if (error instanceof ProcessLost) return [];
      throw error;
    });
    if (observations[0]?.event.kind === "loaded") return observations;
    this.state = "spent";
    return restart ? observations : this.reload(true, inputs);
  }

  private async send(restart: boolean, load: boolean, inputs: Input[]): Promise<Observation[]> {
    const requests = [...(load ? [this.build.load] : []), ...inputs.map(callRequest)];
    this.state = "spent";
    const measurements = await this.session.run({ restart, requests, limits: this.runLimits(inputs) });
    const last = measurements.at(-1);
    if (!last) throw new SandboxError("the sandbox measured nothing");
    if (last.ending === "replied") this.state = load && measurements.length === 1 ? "loaded" : "used";
    this.isHeavy = last.memoryKb > Math.min(HEAVY_KB, this.limits.memoryBytes / 4096);
    return measurements.map((measurement, index) =>
      observe(measurement, load && index === 0 ? "load" : "call", this.build, this.limits.timeMs),
    );
  }

  private runLimits(inputs: Input[]): RunLimits {
    const { timeMs, memoryBytes, outputBytes } = this.limits;
    const keptBytes = inputs.some(({ signature }) => signature.prints) ? outputBytes : GLIMPSE_BYTES;
    return {
      cpuMs: timeMs * OVERRUN,
      idleMs: timeMs + 1000,
      memoryBytes,
      outputBytes,
      replyBytes: REPLY_BYTES,
      keptBytes,
    };
  }
}

function nextBatch(inputs: readonly Input[], start: number, most: number): Input[] {
  const batch: Input[] = [];
  let bytes = 0;
  for (const input of inputs.slice(start, start + most)) {
    if (bytes > BATCH_BYTES) break;
    batch.push(input);
    bytes += callRequest(input).length;
  }
  return batch;
}
