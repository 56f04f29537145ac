import { ConfinedSession } from "./confined-session.ts";
import { HostProcess, type WarmPython } from "./host-process.ts";
import { ConfinementUnavailable, type Program, type Sandbox, SandboxError, type Session } from "./sandbox.ts";

/** Landlock, seccomp and resource limits. It keeps a warm host for each session that has been open at once. */
export class ConfinedSandbox implements Sandbox {
  readonly name = "landlock+seccomp";
  private readonly hosts = new Set<HostProcess>();
  private readonly idle: HostProcess[] = [];
  /** Started ahead of need, and perhaps not ready yet. */
  private readonly coming: Promise<HostProcess>[] = [];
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
    const host = this.takeIdle() ?? (await (this.coming.shift() ?? this.startHost()));
    return new ConfinedSession(host, program, {
      start: () => this.startHost(),
      keep: (host) => this.idle.push(host),
      drop: (host) => this.hosts.delete(host),
    });
  }

  foresee(sessions: number): void {
    while (this.hosts.size + this.coming.length < sessions) {
      const host = this.startHost();
      // The session that takes it reports its failure.
      host.catch(() => {});
      this.coming.push(host);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled(this.coming);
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
