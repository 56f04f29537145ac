// The verdicts of a job's examples, on their way from its worker to the page of the student who is waiting.

import type { ExampleVerdict } from "../../judge/run/case-run.ts";
import type { Db } from "../storage/database.ts";

/** Verdicts are gathered for this long before they are stored, so that a quick judging costs the database nothing. */
const GATHER_MS = 200;

export class ExamplesSoFar {
  private readonly byName = new Map<string, ExampleVerdict>();
  private timer?: NodeJS.Timeout;
  private stored: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly db: Db,
    private readonly jobId: string,
  ) {}

  add(example: ExampleVerdict): void {
    this.byName.set(example.name, example);
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      // A write that fails is dropped, because the result will say it all.
      this.stored = this.stored.then(() => this.store()).catch(() => {});
    }, GATHER_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private store(): Promise<unknown> {
    return this.db
      .updateTable("jobs")
      .set({ examplesSoFar: JSON.stringify([...this.byName.values()]) })
      .where("id", "=", this.jobId)
      .where("finishedAt", "is", null)
      .execute();
  }
}

/** Reads a job's `examplesSoFar`. */
export function examplesIn(stored: string | null): ExampleVerdict[] {
  return JSON.parse(stored ?? "[]");
}
