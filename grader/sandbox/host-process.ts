import { type ChildProcess, spawn } from "node:child_process";
import { getPriority } from "node:os";
import { installed } from "../support/install.ts";
import { setSessionNiceness } from "./priority.ts";
import { ConfinementUnavailable, SandboxError } from "./sandbox.ts";

/** The Python that hosts run on, and the script that they keep warm. */
export interface WarmPython {
  /** The interpreter and its flags. */
  command: string[];
  script: string;
  env: Record<string, string>;
}

/** A JSON header and some blocks of bytes; host/channel.py has the layout. */
export interface Message<Header> {
  header: Header;
  body: Buffer;
}

const PREFIX_BYTES = 8;
const START_TIMEOUT_MS = 60_000;

/** The grader's end of one host. */
export class HostProcess {
  private readonly child: ChildProcess;
  private readonly ended: Promise<void>;
  private chunks: Buffer[] = [];
  private buffered = 0;
  private stderr = "";
  private failure?: SandboxError;
  private wake?: () => void;

  private constructor({ command: [python = "", ...flags], script, env }: WarmPython) {
    // The host is detached, so that Ctrl-C reaches the grader alone. It ends when its input does.
    // Its libraries are linked at the start, or else every fork would do some of that again.
    const options = { env: { ...env, LD_BIND_NOW: "1" }, cwd: "/", detached: true };
    this.child = spawn(python, [...flags, installed("grader/sandbox/host/main.py"), script], options);
    setSessionNiceness(this.child, getPriority());
    this.child.stdout?.on("data", (chunk: Buffer) => {
      this.chunks.push(chunk);
      this.buffered += chunk.length;
      this.wake?.();
    });
    this.child.stderr?.on("data", (chunk: Buffer) => {
      this.stderr = (this.stderr + chunk).slice(-2000);
    });
    // A write to a host that has ended is reported by its end.
    this.child.stdin?.on("error", () => {});
    this.ended = new Promise((resolve) => {
      this.child.on("error", resolve).on("close", (status, signal) => resolve(signal ?? status));
    }).then((cause) => this.fail(`the sandbox's host ended (${cause}). ${this.stderr}`));
  }

  static async start(python: WarmPython): Promise<HostProcess> {
    const host = new HostProcess(python);
    const { header } = await host.receive<{ missing?: "landlock"; detail: string }>(START_TIMEOUT_MS);
    if (!header.missing) return host;
    await host.stop();
    throw new ConfinementUnavailable(header.missing, header.detail);
  }

  get alive(): boolean {
    return this.failure === undefined;
  }

  /** Sends a message and waits for the answer. A host that takes longer than `timeoutMs` is given up on. */
  async ask<Header>(header: object, blocks: Buffer[], timeoutMs: number): Promise<Message<Header>> {
    if (this.failure) throw this.failure;
    const json = Buffer.from(JSON.stringify({ ...header, sizes: blocks.map((block) => block.length) }));
    const frame = Buffer.concat([Buffer.alloc(PREFIX_BYTES), json, ...blocks]);
    frame.writeUInt32LE(json.length, 0);
    frame.writeUInt32LE(frame.length - PREFIX_BYTES - json.length, 4);
    this.child.stdin?.write(frame);
    const answer = await this.receive<Header & { error?: string }>(timeoutMs);
    if (answer.header.error) throw new SandboxError(answer.header.error);
    return answer;
  }

  async stop(): Promise<void> {
    this.child.stdin?.end();
    await this.ended;
  }

  private async receive<Header>(timeoutMs: number): Promise<Message<Header>> {
    const timer = setTimeout(() => this.fail("the sandbox's host stopped answering"), timeoutMs);
    try {
      const prefix = await this.take(PREFIX_BYTES);
      const headerBytes = prefix.readUInt32LE(0);
      const frame = await this.take(headerBytes + prefix.readUInt32LE(4));
      return { header: JSON.parse(frame.toString("utf8", 0, headerBytes)), body: frame.subarray(headerBytes) };
    } finally {
      clearTimeout(timer);
    }
  }

  private async take(bytes: number): Promise<Buffer> {
    while (this.buffered < bytes) {
      if (this.failure) throw this.failure;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    const all = this.chunks.length === 1 ? (this.chunks[0] as Buffer) : Buffer.concat(this.chunks);
    this.chunks = all.length > bytes ? [all.subarray(bytes)] : [];
    this.buffered -= bytes;
    return all.subarray(0, bytes);
  }

  private fail(cause: string): void {
    this.failure ??= new SandboxError(cause.trim());
    this.child.kill("SIGKILL");
    this.wake?.();
  }
}
