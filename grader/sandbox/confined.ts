import { HostProcess, type WarmPython } from "./host-process.ts";
import {
  type Batch,
  ConfinementUnavailable,
  type Ending,
  type Measurement,
  ProcessLost,
  type Program,
  type Sandbox,
  SandboxError,
  type Session,
} from "./sandbox.ts";

/** What the supervisor reports for a request; the last three are the sizes of its blocks of bytes. */
type Row = [Ending, status: number, cpuMs: number, idleMs: number, memoryKb: number, number, number, number];

const PATIENCE_MS = 180_000;

/** Landlock, seccomp and resource limits. It keeps a warm host for each session that has been open at once. */
export class ConfinedSandbox implements Sandbox {
  readonly name = "landlock+seccomp";
  private readonly hosts = new Set<HostProcess>();
  private readonly idle: HostProcess[] = [];
  private closed = false;

  private constructor(private readonly python: WarmPython) {}

  /** Throws `ConfinementUnavailable` if this machine cannot confine a program. */
  static async start(python: WarmPython): Promise<ConfinedSandbox> {
    if (process.platform !== "linux") throw new ConfinementUnavailable("linux", process.platform);
    const sandbox = new ConfinedSandbox(python);
    sandbox.idle.push(await sandbox.startHost());
    return sandbox;
  }

  async open(program: Program): Promise<Session> {
    let host = this.takeIdle() ?? (await this.startHost());
    // Once released, the host may be serving another submission.
    let released = false;
    const release = async (): Promise<void> => {
      if (released) return;
      released = true;
      try {
        await host.ask({ op: "close" }, [], PATIENCE_MS);
        this.idle.push(host);
      } catch {
        this.hosts.delete(host);
        await host.stop();
      }
    };
    // Only the first batch carries the program: the supervisor keeps it.
    const confined: Program = {
      ...program,
      command: program.confinedCommand ?? program.command,
      confinedCommand: undefined,
    };
    let unsent: Program | undefined = confined;
    const run = async (batch: Batch): Promise<Measurement[]> => {
      if (released) throw new SandboxError("the session has been closed");
      if (!host.alive) {
        if (!batch.restart) throw new ProcessLost("the sandbox's host ended between two batches");
        this.hosts.delete(host);
        host = await this.startHost();
        unsent = confined;
      }
      const measurements = await runBatch(host, unsent, batch);
      unsent = undefined;
      return measurements;
    };
    return { run, close: release };
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.hosts].map((host) => host.stop()));
  }

  private takeIdle(): HostProcess | undefined {
    for (let host = this.idle.pop(); host; host = this.idle.pop()) {
      if (host.alive) return host;
      this.hosts.delete(host);
    }
    return undefined;
  }

  private async startHost(): Promise<HostProcess> {
    const host = await HostProcess.start(this.python);
    this.hosts.add(host);
    if (!this.closed) return host;
    await host.stop();
    throw new SandboxError("the sandbox has been closed");
  }
}

async function runBatch(
  host: HostProcess,
  program: Program | undefined,
  { restart, requests, limits }: Batch,
): Promise<Measurement[]> {
  // Longer than the supervisor's own patience with a starved child.
  const timeoutMs = PATIENCE_MS + 50 * (limits.cpuMs + limits.idleMs);
  const { header, body } = await host.ask<{ rows: Row[] }>(
    { op: "run", program, restart, limits },
    requests,
    timeoutMs,
  );
  let offset = 0;
  const text = (bytes: number): string => {
    offset += bytes;
    return bytes === 0 ? "" : body.toString("utf8", offset - bytes, offset);
  };
  return header.rows.map(([ending, status, cpuMs, idleMs, memoryKb, reply, stdout, stderr]) => {
    return { ending, status, cpuMs, idleMs, memoryKb, reply: text(reply), stdout: text(stdout), stderr: text(stderr) };
  });
}
