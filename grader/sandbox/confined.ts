import { ConfinedSession } from "./confined-session.ts";
import { HostProcess, type WarmPython } from "./host-process.ts";
import {
  ConfinementUnavailable,
  type Interaction,
  type Party,
  type Program,
  type Sandbox,
  SandboxError,
} from "./sandbox.ts";

/** Landlock, seccomp and resource limits. It keeps a warm host for each session that has been open at once. */
export class ConfinedSandbox implements Sandbox {
  readonly name = "landlock+seccomp";
  private readonly hosts = new Set<HostProcess>();
  private readonly idle: HostProcess[] = [];
  /** Hosts that were started ahead of need, and may not be ready yet. */
  private readonly starting: Promise<HostProcess>[] = [];
  private closed = false;

  private constructor(private readonly python: WarmPython) {}

  /** Throws `ConfinementUnavailable` if this machine cannot confine a program. It readies hosts for so many sessions. */
  static async start(python: WarmPython, sessions = 1): Promise<ConfinedSandbox> {
    if (process.platform !== "linux") throw new ConfinementUnavailable("linux", process.platform);
    const sandbox = new ConfinedSandbox(python);
    const first = sandbox.startHost();
    for (let count = 1; count < sessions; count++) sandbox.startAhead();
    sandbox.idle.push(await first);
    return sandbox;
  }

  async open(program: Program): Promise<ConfinedSession> {
    const host = this.takeIdle() ?? (await (this.starting.shift() ?? this.startHost()));
    return new ConfinedSession(host, program, {
      start: () => this.startHost(),
      keep: (host) => this.idle.push(host),
      drop: (host) => this.hosts.delete(host),
    });
  }

  async interact(first: Party, peer: Party): Promise<Interaction> {
    const session = await this.open(first.program);
    return session.interact(first, peer).finally(() => session.close());
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled(this.starting);
    await Promise.all([...this.hosts].map((host) => host.stop()));
  }

  private startAhead(): void {
    const host = this.startHost();
    // The session that takes it reports its failure.
    host.catch(() => {});
    this.starting.push(host);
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
