import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import type { HostProcess } from "./host-process.ts";
import {
  type Batch,
  type Execution,
  type Files,
  type Interaction,
  type Measurement,
  type Party,
  ProcessLost,
  type Program,
  type RunLimits,
  refuseFilesWithoutRestart,
  SandboxError,
  type Session,
  withWriteLimits,
} from "./sandbox.ts";
import { Blocks, type Row, readMeasurements } from "./wire.ts";

/** Where hosts come from, and go back to. */
export interface Hosts {
  start(): Promise<HostProcess>;
  /** Takes back a host that can serve another session. */
  keep(host: HostProcess): void;
  /** Forgets a host that has failed. */
  drop(host: HostProcess): void;
}

const PATIENCE_MS = 180_000;

/** The grader's end of one supervisor. */
export class ConfinedSession implements Session {
  private isPrepared = false;
  /** Once released, the host may be serving another submission. */
  private isReleased = false;
  /** The supervisor makes this folder if it needs one. The name is chosen here, to clean up after one that dies. */
  private root?: string;

  constructor(
    private host: HostProcess,
    private readonly program: Program,
    private readonly hosts: Hosts,
  ) {}

  async run(batch: Batch): Promise<Measurement[]> {
    refuseFilesWithoutRestart(batch);
    const { restart, requests, files, opens = false, limits } = batch;
    await this.prepare(restart);
    const blocks = new Blocks([...requests]);
    const filesEach = requests.map((_, index) => blocks.addFiles(batch.filesEach?.[index]));
    const request = { op: "run", restart, opens, filesEach, files: blocks.addFiles(files) };
    return this.measure(request, blocks, limits);
  }

  async runApart(
    opening: Buffer,
    requests: Buffer[],
    limits: RunLimits,
    files: (Files | undefined)[] = [],
  ): Promise<Measurement[]> {
    await this.prepare(true);
    const blocks = new Blocks([opening, ...requests]);
    const request = { op: "apart", files: requests.map((_, index) => blocks.addFiles(files[index])) };
    return this.measure(request, blocks, limits);
  }

  async execute(executions: Execution[], limits: RunLimits): Promise<Measurement[]> {
    await this.prepare(true);
    const blocks = new Blocks();
    return this.measure({ op: "execute", runs: executions.map((one) => blocks.addExecution(one)) }, blocks, limits);
  }

  /**
   * Runs this session's program, which is `first`'s, with a peer. The peer is sent only once the first has started, and
   * the session must then be closed, because any later fork of the supervisor would inherit the peer's files.
   */
  async interact(first: Party, peer: Party): Promise<Interaction> {
    await this.prepare(true);
    const own = new Blocks();
    const start = { op: "start", run: own.addExecution(first), limits: withWriteLimits(first.limits) };
    await this.host.ask(start, own.all, PATIENCE_MS);
    const blocks = new Blocks();
    const { header, body } = await this.host.ask<{ rows: Row[] } & Pick<Interaction, "peerEndedFirst" | "turns">>(
      {
        op: "interact",
        ...blocks.addProgram(peer.program),
        run: blocks.addExecution(peer),
        limits: withWriteLimits(peer.limits),
      },
      blocks.all,
      patienceMs(first.limits) + patienceMs(peer.limits),
    );
    const measured = readMeasurements(header.rows, body) as [Measurement, Measurement];
    return { first: measured[0], peer: measured[1], peerEndedFirst: header.peerEndedFirst, turns: header.turns };
  }

  async close(): Promise<void> {
    if (this.isReleased) return;
    this.isReleased = true;
    try {
      await this.host.ask({ op: "close" }, [], PATIENCE_MS);
      this.hosts.keep(this.host);
    } catch {
      await this.abandonHost();
    }
  }

  private async abandonHost(): Promise<void> {
    this.hosts.drop(this.host);
    await this.host.stop();
    // A folder that cannot be removed must not hide the host's failure, which is being reported.
    if (this.root) await rm(this.root, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }

  private async prepare(mayStartAgain: boolean): Promise<void> {
    if (this.isReleased) throw new SandboxError("the session has been closed");
    if (!this.host.alive) {
      if (!mayStartAgain) throw new ProcessLost("the sandbox's host ended between two batches");
      await this.abandonHost();
      this.host = await this.hosts.start();
      this.isPrepared = false;
    }
    if (this.isPrepared) return;
    this.root = resolve(tmpdir(), `juiz-${randomBytes(8).toString("hex")}`);
    const blocks = new Blocks();
    const header = { op: "prepare", root: this.root, ...blocks.addProgram(this.program) };
    await this.host.ask(header, blocks.all, PATIENCE_MS);
    this.isPrepared = true;
  }

  private async measure(request: object, blocks: Blocks, limits: RunLimits): Promise<Measurement[]> {
    const header = { ...request, limits: withWriteLimits(limits) };
    const answer = await this.host.ask<{ rows: Row[] }>(header, blocks.all, patienceMs(limits));
    return readMeasurements(answer.header.rows, answer.body);
  }
}

/** How long to wait for a batch. It is longer than the supervisor's own patience with a starved child. */
function patienceMs({ cpuMs, idleMs }: RunLimits): number {
  return PATIENCE_MS + 50 * (cpuMs + idleMs);
}
