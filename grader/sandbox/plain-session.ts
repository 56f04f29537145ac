import { PlainChild, type Surroundings } from "./plain-child.ts";
import { PlainFolder } from "./plain-folder.ts";
import {
  type Batch,
  type Execution,
  type Files,
  type Measurement,
  type Program,
  type RunLimits,
  SandboxError,
  type Session,
} from "./sandbox.ts";

const SLICE_MS = 250;

/** One program's runs in the portable sandbox. */
export class PlainSession implements Session {
  private child?: PlainChild;
  private folder?: PlainFolder;
  private closed = false;

  constructor(
    private readonly program: Program,
    private readonly surroundings: Surroundings,
  ) {}

  async run({ restart, requests, limits }: Batch): Promise<Measurement[]> {
    this.refuseIfClosed();
    // A child that died between batches is asked all the same, so that its end is reported and not hidden.
    const child = restart || !this.child || this.child.cleaned ? await this.start() : this.child;
    const measurements: Measurement[] = [];
    const until = performance.now() + SLICE_MS;
    for (const request of requests) {
      const measurement = await child.ask(request, limits);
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
      const child = await this.start(execution);
      measurements.push(await child.ask(execution.request ?? Buffer.alloc(0), limits, "exit"));
      if (performance.now() > until) break;
    }
    return measurements;
  }

  async collect(): Promise<Files> {
    return this.folder?.collect() ?? {};
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.end();
  }

  private async start(execution?: Execution): Promise<PlainChild> {
    // An unconfined child can write where it starts, so each gets the folder anew.
    await this.end();
    this.folder = new PlainFolder(this.surroundings.folder, this.program.files);
    this.child = await PlainChild.start(this.program, this.folder.path, this.surroundings, execution);
    return this.child;
  }

  private async end(): Promise<void> {
    await this.child?.end();
    this.folder?.remove();
  }

  private refuseIfClosed(): void {
    if (this.closed || this.surroundings.reaper.writableEnded) throw new SandboxError("the session has been closed");
  }
}
