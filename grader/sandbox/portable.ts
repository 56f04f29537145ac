import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import type { Surroundings } from "./plain-child.ts";
import { interactPlainly } from "./plain-interaction.ts";
import { PlainSession } from "./plain-session.ts";
import type { Interaction, Party, Program, Sandbox, Session } from "./sandbox.ts";

// A script that outlives a killed grader just long enough to end its children and remove their folder. It reads "+PID"
// when a child starts, and "-PID" when one has ended.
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
  private readonly surroundings: Surroundings = { folder: this.folder, reaper: this.reaper.stdin };

  async open(program: Program): Promise<Session> {
    return new PlainSession(program, this.surroundings);
  }

  interact(first: Party, peer: Party): Promise<Interaction> {
    return interactPlainly(first, peer, this.surroundings);
  }

  async close(): Promise<void> {
    this.reaper.stdin.end();
    await this.reaper;
  }
}
