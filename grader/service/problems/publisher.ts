import { rm } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import type { Judge } from "../../judge/judge.ts";
import { loadProblem } from "../../load/load.ts";
import { problemsById, repeatedIdError } from "../../problem/find.ts";
import { ProblemError } from "../../problem/problem.ts";
import { checkStatement } from "../../statement/assets.ts";
import type { Log } from "../log.ts";
import type { Db } from "../storage/database.ts";
import { now, type Tables } from "../storage/tables.ts";
import type { Holdings } from "./holdings.ts";
import { pathsOf, type Snapshot, stampOf, takeSnapshot } from "./snapshot.ts";
import { storeVersion, type Versions } from "./versions.ts";

interface Seen {
  paths: string[];
  stamp: string;
}

/** Puts the problems of a folder in service as they are edited. A version goes in only once it has worked. */
export class Publisher {
  private readonly seen = new Map<string, Seen>();

  constructor(
    private readonly db: Db,
    private readonly versions: Versions,
    private readonly judge: Judge,
    private readonly folder: string,
    private readonly holdings: Holdings,
    private readonly log: Log,
  ) {}

  /** Publishes what has changed since the last look. */
  async look(): Promise<void> {
    const found = problemsById(this.folder);
    for (const [id, folders] of found) {
      const looked = folders.length > 1 ? this.refuseRepeated(id, folders) : this.lookAt(id, folders[0] as string);
      await looked.catch((error) => this.log("error", "publish", { id, error }));
    }
    for (const id of [...this.seen.keys()].filter((known) => !found.has(known))) {
      await this.holdings.release(id);
      this.seen.delete(id);
    }
  }

  /** Withdraws the problems that were deleted while no server ran. A server with no problems of its own keeps all. */
  async withdrawMissing(): Promise<void> {
    const ids = [...problemsById(this.folder).keys()];
    if (ids.length === 0) return;
    for (const id of await this.holdings.problems()) if (!ids.includes(id)) await this.holdings.release(id);
  }

  /** None of the folders is published, and a version that is in service stays so. */
  private async refuseRepeated(id: string, folders: string[]): Promise<void> {
    const { message } = repeatedIdError(folders);
    if (this.seen.get(id)?.stamp === message) return;
    await this.recordFault(id, message);
    this.seen.set(id, { paths: [], stamp: message });
  }

  private async recordFault(id: string, fault: string): Promise<void> {
    this.log("warn", "problem-fault", { problem: id, fault });
    await this.record(id, { fault: fault.replaceAll("\0", ""), removed: 0 });
    await this.holdings.hold(id, "");
  }

  private async lookAt(id: string, folder: string): Promise<void> {
    const before = this.seen.get(id);
    if (before && before.stamp === (await stampOf(folder, before.paths))) return;
    const paths = await pathsOf(folder, this.judge.sandbox);
    const stamp = await stampOf(folder, paths);
    try {
      await this.publish(id, folder, await takeSnapshot(folder, paths));
    } catch (error) {
      // Any other failure is the machine's, and the next look tries again.
      if (!(error instanceof ProblemError)) throw error;
      await this.recordFault(id, error.message);
    }
    this.seen.set(id, { paths, stamp });
  }

  private async publish(id: string, folder: string, snapshot: Snapshot): Promise<void> {
    const version = snapshot.hash;
    // Files that this server has published before are not published again, or a restart would undo another server's
    // edit.
    if (await this.holdings.has(id, version)) return this.record(id, { removed: 0 });
    const inService = this.db.selectFrom("problems").select("id").where("version", "=", version);
    if (!(await inService.executeTakeFirst())) await this.prove(snapshot, folder);
    await this.record(id, { version, fault: null, removed: 0 });
    await this.holdings.hold(id, version);
  }

  private async prove(snapshot: Snapshot, folder: string): Promise<void> {
    const copy = await this.versions.unpack(snapshot);
    try {
      const problem = loadProblem(join(copy, snapshot.problem));
      checkStatement(problem);
      await this.judge.answerKey(problem).finally(() => this.judge.forget(problem));
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      await rm(copy, { recursive: true, force: true });
      // The error is made to name the instructor's own files, and not the copy.
      error.message = error.message.replaceAll(copy + sep, dirname(resolve(folder)) + sep);
      throw error;
    }
    await storeVersion(this.db, snapshot);
  }

  private async record(id: string, change: Partial<Tables["problems"]>): Promise<void> {
    const changes = { ...change, changedAt: now() };
    await this.db
      .insertInto("problems")
      .values({ id, version: null, fault: null, removed: 0, courseId: null, ...changes })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(changes))
      .execute();
  }
}
