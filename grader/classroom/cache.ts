import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Result } from "../judge/result/result.ts";
import { sha256 } from "../support/text.ts";

/** Results by a key that covers all that can change one. Each is saved as it comes, so a killed run resumes. */
export class ResultCache {
  constructor(
    private readonly folder: string,
    /** False judges everything again, and keeps the new results. */
    private readonly reads: boolean,
  ) {}

  get<Entry = Result>(key: string): Entry | undefined {
    if (!this.reads) return undefined;
    try {
      const [checksum, json = ""] = readFileSync(this.path(key), "utf8").split("\n");
      return checksum === sha256(key + json) ? JSON.parse(json) : undefined;
    } catch {
      return undefined;
    }
  }

  /** An entry that cannot be saved, or is cut short, only costs a judging. */
  set(key: string, entry: object): void {
    const json = JSON.stringify(entry);
    try {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(this.path(key), `${sha256(key + json)}\n${json}`);
    } catch {
      // The results themselves go to the same disk, and report what is wrong with it.
    }
  }

  private path(key: string): string {
    return join(this.folder, key);
  }
}
