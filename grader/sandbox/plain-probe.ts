import { readdirSync, readFileSync } from "node:fs";

/** What Linux tells about a running process. Elsewhere, and once it has ended, each answer is 0 or false. */
export class PlainProbe {
  constructor(private readonly pid: () => number | undefined) {}

  /** The time that it has spent waiting for a core. */
  queuedMs(): number {
    return Number(/^\d+ (\d+)/.exec(this.read("schedstat"))?.[1] ?? 0) / 1e6;
  }

  peakKb(): number {
    return Number(/^VmHWM:\s*(\d+)/m.exec(this.read("status"))?.[1] ?? 0);
  }

  /** Whether any of its threads is running, or waiting for a core or the disk. */
  isAwake(): boolean {
    const threads = this.attempt((folder) => readdirSync(`${folder}/task`)) ?? [];
    return threads.some((thread) => /^State:\s*[RD]/m.test(this.read(`task/${thread}/status`)));
  }

  private read(file: string): string {
    return this.attempt((folder) => readFileSync(`${folder}/${file}`, "latin1")) ?? "";
  }

  private attempt<Found>(read: (folder: string) => Found): Found | undefined {
    const pid = this.pid();
    if (process.platform !== "linux" || pid === undefined) return undefined;
    try {
      return read(`/proc/${pid}`);
    } catch {
      return undefined;
    }
  }
}
