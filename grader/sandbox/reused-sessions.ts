import type {
  Batch,
  Execution,
  Interaction,
  Measurement,
  Party,
  Program,
  RunLimits,
  Sandbox,
  SandboxName,
  Session,
} from "./sandbox.ts";

/** A process is replaced after so many batches, or once it has used this much, in case one left it unsound. */
const MOST_BATCHES = 64;
const HEAVY_KB = 32 * 1024;

/**
 * A sandbox whose sessions, and their processes, go on to serve the next program that starts in the same way. So no run
 * is sure of fresh state. It is for sifting many variants of one submission, and nothing that they print may be shown.
 */
export class ReusedSessions implements Sandbox {
  readonly name: SandboxName;
  private readonly idle = new Map<string, KeptSession>();

  constructor(private readonly sandbox: Sandbox) {
    this.name = sandbox.name;
  }

  async open(program: Program): Promise<Session> {
    if (program.files) return this.sandbox.open(program);
    const key = JSON.stringify(program);
    const waiting = this.idle.get(key);
    this.idle.delete(key);
    const kept = waiting ?? new KeptSession(await this.sandbox.open(program));
    let isLent = true;
    const giveBack = async (): Promise<void> => {
      if (!isLent) return;
      isLent = false;
      if (this.idle.has(key)) await kept.session.close();
      else this.idle.set(key, kept);
    };
    return { run: (batch) => kept.run(batch), execute: (...what) => kept.execute(...what), close: giveBack };
  }

  interact(first: Party, peer: Party): Promise<Interaction> {
    return this.sandbox.interact(first, peer);
  }

  /** Closes the sessions that it kept, and leaves the sandbox under it open. */
  async close(): Promise<void> {
    const kept = [...this.idle.values()];
    this.idle.clear();
    await Promise.all(kept.map(({ session }) => session.close()));
  }
}

/** Turns down a request for a new process while the one that it has seems sound. */
class KeptSession {
  private batchesLeft = 0;

  constructor(readonly session: Session) {}

  async run(batch: Batch): Promise<Measurement[]> {
    const restart = batch.restart && (this.batchesLeft <= 0 || batch.files !== undefined);
    const left = restart ? MOST_BATCHES : this.batchesLeft - 1;
    this.batchesLeft = 0;
    const measurements = await this.session.run({ ...batch, restart });
    const last = measurements.at(-1);
    if (last?.ending === "replied" && !last.isCluttered && last.memoryKb < HEAVY_KB) this.batchesLeft = left;
    return measurements;
  }

  execute(executions: Execution[], limits: RunLimits): Promise<Measurement[]> {
    this.batchesLeft = 0;
    return this.session.execute(executions, limits);
  }
}
