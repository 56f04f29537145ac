import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync, mkdtempSync, openSync, readFileSync, readSync, rmSync, writeFileSync } from "node:fs";
import { constants, getPriority } from "node:os";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { decodeBytes } from "../support/bytes.ts";
import { setSessionNiceness } from "./priority.ts";
import {
  type Ending,
  type Execution,
  type Measurement,
  type Program,
  type RunLimits,
  SandboxError,
} from "./sandbox.ts";

const POLL_MS = 10;
const DRAIN_MS = 200;
const HAS_GROUPS = process.platform !== "win32";
const START_LIMITS: RunLimits = {
  cpuMs: 60_000,
  idleMs: 60_000,
  memoryBytes: Number.POSITIVE_INFINITY,
  outputBytes: 2 ** 20,
  replyBytes: 100,
  keptBytes: 0,
};

export interface Surroundings {
  /** Removed with all in it when the grader ends. */
  folder: string;
  /** See portable.ts. */
  reaper: Writable;
}

/** One unconfined process of the portable sandbox. Its time is wall time, and its memory is seen on Linux alone. */
export class PlainChild {
  private readonly process: ChildProcess;
  private readonly folder: string;
  private readonly ended: Promise<unknown>;
  // A file and not a pipe, so that all that was printed before a reply can be read the moment the reply comes.
  private readonly stdout: number;
  private stdoutRead = 0;
  private stderr = "";
  private reply: Buffer[] = [];
  private baselineKb = 0;
  private queuedMs = 0;
  private running = true;
  /** Ended by the sandbox, and its folder removed. */
  cleaned = false;
  private wake?: () => void;

  private constructor(
    { command: [file = "", ...args], env, isTool }: Program,
    cwd: string,
    private readonly surroundings: Surroundings,
    execution?: Execution,
  ) {
    this.folder = mkdtempSync(join(surroundings.folder, "run-"));
    this.stdout = openSync(join(this.folder, "stdout"), "a+");
    writeFileSync(join(this.folder, "stdin"), execution?.stdin ?? "");
    const stdin = openSync(join(this.folder, "stdin"), "r");
    // Node's own spawn: execa would refuse a file's descriptor here, and wait for grandchildren that hold a pipe.
    this.process = spawn(file, [...args, ...(execution?.args ?? [])], {
      cwd,
      env: isTool ? { ...env, TMPDIR: cwd } : env,
      stdio: [stdin, this.stdout, isTool ? this.stdout : "pipe", "pipe", "pipe"],
      detached: HAS_GROUPS,
      windowsHide: true,
    });
    closeSync(stdin);
    setSessionNiceness(this.process, getPriority());
    if (this.target) surroundings.reaper.write(`+${this.target}\n`);
    this.listen();
    const drained = new Promise((resolve) => this.process.once("close", resolve));
    this.ended = once(this.process, "exit")
      // Its last words may still be in the pipes, which a grandchild can hold open for ever.
      .then(() => Promise.race([drained, delay(DRAIN_MS, undefined, { ref: false })]))
      .catch((error: Error) => {
        this.stderr = error.message;
      })
      .then(() => {
        this.running = false;
        this.wake?.();
      });
  }

  static async start(program: Program, cwd: string, around: Surroundings, run?: Execution): Promise<PlainChild> {
    const child = new PlainChild(program, cwd, around, run);
    if (run && !run.request && child.target) return child;
    const ready = await child.ask(Buffer.alloc(0), START_LIMITS);
    if (ready.ending !== "replied")
      throw new SandboxError(`${program.command[0]} did not start (${ready.ending}). ${ready.stderr}`);
    child.baselineKb = ready.memoryKb;
    return child;
  }

  async ask(request: Buffer, limits: RunLimits, until: "reply" | "exit" = "reply"): Promise<Measurement> {
    const isAnswered = (): boolean => until === "reply" && this.reply.at(-1)?.at(-1) === 0x0a;
    const started = this.clockMs();
    (this.process.stdio[3] as Writable | null)?.write(request);
    let memoryKb = 0;
    let ending: Ending | undefined;
    while (!ending) {
      if (this.running && !isAnswered()) await this.pause();
      memoryKb = Math.max(memoryKb, this.peakKb() - this.baselineKb);
      ending = this.ending(limits, this.clockMs() - started, memoryKb, isAnswered());
    }
    const cpuMs = Math.max(0, this.clockMs() - started);
    const reply = Buffer.concat(this.reply.splice(0)).toString();
    const stdout = this.takeStdout(limits.keptBytes);
    const { exitCode, signalCode } = this.process;
    if (ending !== "replied") await this.end();
    if (ending === "signalled" && (signalCode === "SIGKILL" || signalCode === "SIGTERM"))
      throw new SandboxError("the program was killed from outside; the machine may be out of memory");
    const status = signalCode ? constants.signals[signalCode] : (exitCode ?? 0);
    return {
      ending,
      status,
      cpuMs,
      idleMs: 0,
      memoryKb,
      reply,
      stdout,
      stderr: ending === "replied" ? "" : this.stderr,
    };
  }

  async end(): Promise<void> {
    if (this.cleaned) return;
    this.cleaned = true;
    try {
      if (this.target) process.kill(this.target, "SIGKILL");
    } catch {
      // It has ended already.
    }
    await this.ended;
    if (this.surroundings.reaper.writable) this.surroundings.reaper.write(`-${this.target}\n`);
    for (const stream of this.process.stdio) stream?.destroy();
    closeSync(this.stdout);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** What to signal: the child's own process group where there are groups, so that its children end too. */
  private get target(): number | undefined {
    const { pid } = this.process;
    return pid && HAS_GROUPS ? -pid : pid;
  }

  private listen(): void {
    // A child that dies mid-request breaks its pipes; its exit is what gets reported.
    for (const stream of this.process.stdio) stream?.on("error", () => {});
    this.process.stderr?.on("data", (chunk: Buffer) => {
      this.stderr = (this.stderr + chunk).slice(-4096);
    });
    this.process.stdio[4]?.on("data", (chunk: Buffer) => {
      this.reply.push(chunk);
      this.wake?.();
    });
  }

  private ending(limits: RunLimits, elapsedMs: number, memoryKb: number, isAnswered: boolean): Ending | undefined {
    if (fstatSync(this.stdout).size - this.stdoutRead > limits.outputBytes) return "output";
    if (memoryKb * 1024 > limits.memoryBytes) return "memory";
    if (this.reply.reduce((sum, chunk) => sum + chunk.length, 0) > limits.replyBytes) return "reply";
    if (isAnswered) return "replied";
    if (!this.running) return this.process.signalCode ? "signalled" : "exited";
    return elapsedMs > limits.cpuMs ? "cpu" : undefined;
  }

  private pause(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, POLL_MS);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  /** Wall time, less the time spent waiting for a core where Linux tells it. */
  private clockMs(): number {
    this.queuedMs = Math.max(this.queuedMs, this.fromProc("schedstat", /^\d+ (\d+)/) / 1e6);
    return performance.now() - this.queuedMs;
  }

  private peakKb(): number {
    return this.fromProc("status", /^VmHWM:\s*(\d+)/m);
  }

  private fromProc(file: string, figure: RegExp): number {
    if (process.platform !== "linux" || !this.running) return 0;
    try {
      return Number(figure.exec(readFileSync(`/proc/${this.process.pid}/${file}`, "latin1"))?.[1] ?? 0);
    } catch {
      return 0;
    }
  }

  private takeStdout(keptBytes: number): string {
    const { size } = fstatSync(this.stdout);
    const kept = Buffer.alloc(Math.max(0, Math.min(size - this.stdoutRead, keptBytes)));
    if (kept.length > 0) readSync(this.stdout, kept, 0, kept.length, this.stdoutRead);
    this.stdoutRead = size;
    return decodeBytes(kept);
  }
}
