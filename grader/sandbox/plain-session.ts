import { PlainChild, type PlainStart, type Surroundings } from "./plain-child.ts";
import {
  type Batch,
  type Execution,
  type Files,
  type Measurement,
  type Program,
  type RunLimits,
  refuseFilesWithoutRestart,
  SandboxError,
  type Session,
} from "./sandbox.ts";

const SLICE_MS = 250;

/** One program's runs in the portable sandbox. */
export class PlainSession implements Session {
  private child?: PlainChild;
  /** See `Batch.opens`. */
  private kept: Files = {};
  private closed = false;

  constructor(
    private readonly program: Program,
    private readonly surroundings: Surroundings,
  ) {}

  async run(batch: Batch): Promise<Measurement[]> {
    refuseFilesWithoutRestart(batch);
    const { restart, requests, files, limits } = batch;
    this.refuseIfClosed();
    // A child that died between batches is asked all the same, so that its end is reported and not hidden.
    const child = restart || !this.child || this.child.isEnded ? await this.start({ files }) : this.child;
    const measurements: Measurement[] = [];
    const until = performance.now() + SLICE_MS;
    for (const [index, request] of requests.entries()) {
      const given = batch.filesEach?.[index];
      const isOpening = batch.opens && index === 0;
      if (isOpening) this.kept = {};
      if (this.program.renewsFolder) child.folder.renew(given ?? this.kept);
      const measurement = await child.ask(request, limits);
      if (isOpening && !given) this.kept = measurement.files ?? {};
      measurements.push(measurement);
      if (measurement.ending !== "replied" || performance.now() > until) break;
    }
    return measurements;
  }

  async execute(executions: Execution[], limits: RunLimits): Promise<Measurement[]> {
    this.refuseIfClosed();
    const measurements: Measurement[] = [];
    const until = performance.now() + SLICE_MS;
    for (const execution of executions) {
      const child = await this.start({ ...execution, isDirect: !execution.request });
      measurements.push(await child.ask(execution.request, limits, "exit"));
      if (performance.now() > until) break;
    }
    return measurements;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.child?.end();
  }

  private async start(start: PlainStart): Promise<PlainChild> {
    await this.child?.end();
    this.kept = {};
    this.child = await PlainChild.start(this.program, this.surroundings, start);
    return this.child;
  }

  private refuseIfClosed(): void {
    if (this.closed || this.surroundings.reaper.writableEnded) throw new SandboxError("the session has been closed");
  }
}
