import { tmpdir } from "node:os";
import { decodeBytes } from "../support/bytes.ts";
import type { HostProcess } from "./host-process.ts";
import {
  type Batch,
  type Ending,
  type Execution,
  type Files,
  type Measurement,
  ProcessLost,
  type Program,
  type RunLimits,
  SandboxError,
  type Session,
} from "./sandbox.ts";

/** What the supervisor reports for a request; the last three are the sizes of its blocks of bytes. */
type Row = [Ending, status: number, cpuMs: number, idleMs: number, memoryKb: number, number, number, number];

/** Where hosts come from, and go back to. */
export interface Hosts {
  start(): Promise<HostProcess>;
  keep(host: HostProcess): void;
  drop(host: HostProcess): void;
}

const PATIENCE_MS = 180_000;
const NO_REQUEST = Buffer.alloc(0);

/** The grader's end of one supervisor. */
export class ConfinedSession implements Session {
  private isPrepared = false;
  /** Once released, the host may be serving another submission. */
  private isReleased = false;

  constructor(
    private host: HostProcess,
    private readonly program: Program,
    private readonly hosts: Hosts,
  ) {}

  async run({ restart, requests, limits }: Batch): Promise<Measurement[]> {
    await this.prepare(restart);
    return this.measure({ op: "run", restart }, requests, limits);
  }

  async runApart(opening: Buffer, requests: Buffer[], limits: RunLimits): Promise<Measurement[]> {
    await this.prepare(true);
    return this.measure({ op: "apart" }, [opening, ...requests], limits);
  }

  async execute(executions: Execution[], limits: RunLimits): Promise<Measurement[]> {
    await this.prepare(true);
    const blocks = executions.flatMap(({ stdin, request = NO_REQUEST }) => [stdin, request]);
    return this.measure({ op: "execute", args: executions.map(({ args = [] }) => args) }, blocks, limits);
  }

  async collect(): Promise<Files> {
    await this.prepare(false);
    const { header, body } = await this.host.ask<{ files: [string, number][] }>({ op: "collect" }, [], PATIENCE_MS);
    const take = slices(body);
    return Object.fromEntries(header.files.map(([name, size]) => [name, take(size)]));
  }

  async close(): Promise<void> {
    if (this.isReleased) return;
    this.isReleased = true;
    try {
      await this.host.ask({ op: "close" }, [], PATIENCE_MS);
      this.hosts.keep(this.host);
    } catch {
      this.hosts.drop(this.host);
      await this.host.stop();
    }
  }

  private async prepare(mayStartAgain: boolean): Promise<void> {
    if (this.isReleased) throw new SandboxError("the session has been closed");
    if (!this.host.alive) {
      if (!mayStartAgain) throw new ProcessLost("the sandbox's host ended between two batches");
      this.hosts.drop(this.host);
      this.host = await this.hosts.start();
      this.isPrepared = false;
    }
    if (this.isPrepared) return;
    const { files = {}, confinedCommand, command, ...rest } = this.program;
    const program = { ...rest, command: confinedCommand ?? command };
    const header = { op: "prepare", program, names: Object.keys(files), temp: tmpdir() };
    await this.host.ask(header, Object.values(files), PATIENCE_MS);
    this.isPrepared = true;
  }

  private async measure(request: object, blocks: Buffer[], limits: RunLimits): Promise<Measurement[]> {
    // Longer than the supervisor's own patience with a starved child.
    const timeoutMs = PATIENCE_MS + 50 * (limits.cpuMs + limits.idleMs);
    const { header, body } = await this.host.ask<{ rows: Row[] }>({ ...request, limits }, blocks, timeoutMs);
    const take = slices(body);
    const text = (bytes: number): string => (bytes === 0 ? "" : decodeBytes(take(bytes)));
    return header.rows.map(([ending, status, cpuMs, idleMs, memoryKb, reply, stdout, stderr]) => {
      return {
        ending,
        status,
        cpuMs,
        idleMs,
        memoryKb,
        reply: text(reply),
        stdout: text(stdout),
        stderr: text(stderr),
      };
    });
  }
}

function slices(body: Buffer): (bytes: number) => Buffer {
  let offset = 0;
  return (bytes) => {
    offset += bytes;
    return body.subarray(offset - bytes, offset);
  };
}
