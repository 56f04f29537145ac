import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { PlainChild } from "./plain-child.ts";
import { type Batch, type Measurement, type Program, type Sandbox, SandboxError, type Session } from "./sandbox.ts";

const SLICE_MS = 250;

// Outlives a killed grader just long enough to end its children and remove their folder. It reads "+PID" and "-PID".
const REAPER = `
const pids = new Set();
require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => (line[0] === "+" ? pids.add(line.slice(1)) : pids.delete(line.slice(1))))
  .on("close", () => {
    for (const pid of pids) try { process.kill(Number(pid), "SIGKILL"); } catch {}
    require("fs").rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 5 });
  });`;

/** Plain children with limits and no confinement, for machines without Landlock. */
export class PortableSandbox implements Sandbox {
  readonly name = "portable";
  private readonly folder = mkdtempSync(join(tmpdir(), "juiz-"));
  private readonly reaper = execa(process.execPath, ["-e", REAPER, this.folder], {
    detached: true,
    reject: false,
    stdout: "ignore",
    stderr: "ignore",
  });

  async open(program: Program): Promise<Session> {
    let child: PlainChild | undefined;
    let closed = false;
    const run = async ({ restart, requests, limits }: Batch): Promise<Measurement[]> => {
      if (closed || this.reaper.stdin.writableEnded) throw new SandboxError("the session has been closed");
      // A child that died between batches is asked all the same, so that its end is reported and not hidden.
      if (restart || !child || child.cleaned) {
        await child?.end();
        child = await PlainChild.start(program, this.folder, (line) => this.reaper.stdin.write(line));
      }
      const measurements: Measurement[] = [];
      const until = performance.now() + SLICE_MS;
      for (const request of requests) {
        const measurement = await child.ask(request, limits);
        measurements.push(measurement);
        if (measurement.ending !== "replied" || performance.now() > until) break;
      }
      return measurements;
    };
    const close = async (): Promise<void> => {
      closed = true;
      await child?.end();
    };
    return { run, close };
  }

  async close(): Promise<void> {
    this.reaper.stdin.end();
    await this.reaper;
  }
}
