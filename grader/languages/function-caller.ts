import { setImmediate } from "node:timers/promises";
import type { Limits } from "../problem/problem.ts";
import type { Measurement } from "../sandbox/sandbox.ts";
import { type Files, ProcessLost, SandboxError, type Session } from "../sandbox/sandbox.ts";
import { allSettled } from "../support/in-parallel.ts";
import type { Build } from "./build.ts";
import { CallGroups } from "./call-groups.ts";
import type { Caller } from "./caller.ts";
import type { Observation } from "./observation.ts";
import { observe } from "./observe.ts";
import type { Request } from "./request.ts";
import { mayRetry, nextBatch, runLimits } from "./run-limits.ts";
import { withFolder } from "./work-folder.ts";

const HEAVY_KB = 32 * 1024;
const MOST_APART = 64;

/**
 * What the current process has done. `loaded`: loaded the module and made no call. `used`: made calls.
 * `spent`: ended, or must not be used again.
 */
type ProcessState = "loaded" | "used" | "spent";

const payloadOf = (request: Request): Buffer => request.payload();

/** Calls functions through a language's runner, which lives on between calls. */
export class FunctionCaller implements Caller {
  readonly sharesProcess = true;
  private state: ProcessState = "spent";
  /** The current process has loaded the module only once. */
  private isFirstLoad = false;
  /** The current process holds enough garbage to count against a later call. */
  private isHeavy = false;
  private foreseen: readonly Request[] = [];
  /** The observations of foreseen inputs that have run before their turn. */
  private readonly early = new Map<Request, Observation>();
  private readonly groups: CallGroups;
  private loadRequest: Buffer;

  constructor(
    private readonly session: Session,
    private readonly build: Build,
    private readonly limits: Limits,
    private readonly filesAtLoad?: Files,
  ) {
    this.loadRequest = build.load;
    this.groups = new CallGroups(build, limits);
  }

  close(): Promise<void> {
    return this.session.close();
  }

  async load(): Promise<Observation> {
    const { load, precompile } = this.build;
    this.loadRequest = precompile?.request ?? load;
    const loaded = await this.steadily(async () => (await this.reload(true, []))[0] as Observation);
    const compiled = loaded.event.kind === "loaded" ? loaded.event.compiled : undefined;
    this.loadRequest = compiled && precompile ? precompile.load(compiled) : load;
    return loaded;
  }

  foresee(requests: readonly Request[]): void {
    const usesFiles = this.filesAtLoad !== undefined || requests.some(({ files }) => files);
    this.foreseen = this.build.fresh === "process" && !usesFiles ? requests : [];
    this.early.clear();
  }

  alone(request: Request, newProcess = false): Promise<Observation> {
    return this.steadily(async (isRetry) => {
      const early = isRetry ? undefined : await this.takeEarly(request);
      if (early) return early;
      const observations = await this.afresh([request], newProcess || isRetry);
      return observations.at(-1) as Observation;
    });
  }

  async next(request: Request): Promise<Observation> {
    if (this.state === "spent" || this.isHeavy) return this.alone(request);
    try {
      const [observation] = (await this.send(false, false, [request])) as [Observation];
      return observation;
    } catch (error) {
      if (error instanceof ProcessLost) return this.alone(request);
      throw error;
    }
  }

  async *inSequence(requests: readonly Request[], newProcess = false): AsyncGenerator<Observation> {
    let done = 0;
    for (let size = 8; done < requests.length && (done === 0 || this.state === "used"); size *= 4) {
      const next = requests.slice(done, done + size);
      const running = done === 0 ? this.afresh(nextBatch(next), newProcess) : this.goOn(next);
      // The lines that follow are written while these calls run. Each request keeps its own.
      const writing = setImmediate().then(() => nextBatch(requests.slice(done + 1, done + 5 * size)));
      const [observations] = await allSettled([running, writing]);
      if (!observations) return yield* this.again(requests, done);
      this.groups.note(observations, done === 0);
      yield* observations;
      done += observations.length;
    }
  }

  /** Makes the first of these calls in the current process. Undefined if they went as a group that was void. */
  private async goOn(requests: Request[]): Promise<Observation[] | undefined> {
    const group = this.groups.pick(requests);
    if (group.length === 0) return this.send(false, false, nextBatch(requests));
    this.state = "spent";
    const measurements = await this.groups.run(this.session, group);
    return measurements && this.observeAll(measurements, false, group);
  }

  /** Runs a sequence again in a new process, and passes over the observations that have been given. */
  private async *again(requests: readonly Request[], given: number): AsyncGenerator<Observation> {
    let count = 0;
    for await (const observation of this.inSequence(requests, true)) if (++count > given) yield observation;
  }

  /** Runs again when a limit may have been the fault of an earlier call or of a passing load on the machine. */
  private async steadily(run: (isRetry: boolean) => Promise<Observation>): Promise<Observation> {
    let observation = await run(false);
    for (let retries = 0; mayRetry(retries, observation.cpuMs); retries++) {
      const { event } = observation;
      if (event.kind !== "limit" || !(event.nearMiss || !this.isFirstLoad)) break;
      observation = await run(true);
    }
    return observation;
  }

  private async takeEarly(request: Request): Promise<Observation | undefined> {
    const at = this.foreseen.indexOf(request);
    if (at >= 0 && this.state !== "loaded" && !this.early.has(request)) {
      // Only this task's requests are run early, because another task's cases may yet be skipped.
      const next = this.foreseen.slice(at, at + MOST_APART).filter(({ name }) => name === request.name);
      await this.runApart(nextBatch(next));
    }
    const observation = this.early.get(request);
    this.early.delete(request);
    return observation;
  }

  private async runApart(requests: Request[]): Promise<void> {
    const { session, build, limits } = this;
    if (!session.runApart) return;
    this.state = "spent";
    this.isFirstLoad = true;
    const measurements = await session.runApart(this.loadRequest, requests.map(payloadOf), runLimits(limits, requests));
    for (const [index, request] of requests.entries()) {
      const [load, call] = measurements.slice(2 * index, 2 * index + 2);
      if (!load) return;
      const loaded = await observe(load, "load", build, limits.timeMs);
      if (loaded.event.kind !== "loaded") this.early.set(request, loaded);
      else if (call) this.early.set(request, await observe(call, "call", build, limits.timeMs));
    }
  }

  /** At least one observation: those of the first calls, or that of a load that failed. */
  private async afresh(requests: Request[], newProcess: boolean): Promise<Observation[]> {
    // A request with files gets a load of its own, because the top level may read them.
    const isReady = this.state === "loaded" && !requests[0]?.files && (this.isFirstLoad || !newProcess);
    if (isReady) return this.send(false, false, requests);
    const [load, ...calls] = await this.reload(newProcess, requests);
    if (load?.event.kind !== "loaded") return [load as Observation];
    return calls.length > 0 ? calls : this.send(false, false, requests);
  }

  private async reload(newProcess: boolean, requests: Request[]): Promise<Observation[]> {
    const restart = newProcess || this.state === "spent" || this.isHeavy || this.build.fresh === "process";
    this.isFirstLoad = restart;
    const observations = await this.send(restart, true, requests).catch((error): Observation[] => {
      // A lost process is replaced below. It may have been lost long ago, and a load needs nothing from it.
      if (error instanceof ProcessLost) return [];
      throw error;
    });
    if (observations[0]?.event.kind === "loaded") return observations;
    this.state = "spent";
    return restart ? observations : this.reload(true, requests);
  }

  private async send(restart: boolean, load: boolean, requests: Request[]): Promise<Observation[]> {
    const lines = [...(load ? [this.loadRequest] : []), ...requests.map(payloadOf)];
    const isUnused = this.isFirstLoad && (load || this.state === "loaded");
    this.state = "spent";
    const filesEach = [...(load ? [this.filesFor(requests[0])] : []), ...requests.map(({ files }) => files)];
    const limits = runLimits(this.limits, requests);
    const measurements = await this.session.run({ restart, requests: lines, filesEach, opens: load, limits });
    const observations = await this.observeAll(measurements, load, requests);
    const first = observations[load ? 1 : 0];
    if (first && isUnused) first.isFirstInProcess = true;
    return observations;
  }

  /** Also notes the state in which these runs left the process. */
  private async observeAll(measurements: Measurement[], load: boolean, requests: Request[]): Promise<Observation[]> {
    const last = measurements.at(-1);
    if (!last) throw new SandboxError("the sandbox measured nothing");
    if (last.ending === "replied" && !last.isCluttered)
      this.state = load && measurements.length === 1 ? "loaded" : "used";
    this.isHeavy = last.memoryKb > Math.min(HEAVY_KB, this.limits.memoryBytes / 4096);
    return Promise.all(
      measurements.map(async (measurement, index) => {
        const request = requests[load ? index - 1 : index];
        const observation = await observe(measurement, request ? "call" : "load", this.build, this.limits.timeMs);
        return withFolder(observation, measurement, request, this.build.program);
      }),
    );
  }

  /** The files of the load that comes before this request. */
  private filesFor(request: Request | undefined): Files | undefined {
    return request?.files ? { ...this.filesAtLoad, ...request.files } : this.filesAtLoad;
  }
}
