import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, realpath, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { loadProblem } from "../../load/load.ts";
import type { Problem } from "../../problem/problem.ts";
import { isInside } from "../../sandbox/exposure.ts";
import { writeAtomically } from "../../support/atomic.ts";
import type { Db } from "../storage/database.ts";
import { bytesOf, now } from "../storage/tables.ts";
import { manifestOf, type Snapshot } from "./snapshot.ts";

/** Versions of problems, by content hash. The database holds them; the data folder has copies that can be deleted. */
export class Versions {
  private readonly folder: string;

  constructor(
    private readonly db: Db,
    data: string,
  ) {
    this.folder = resolve(data, "cache", "problems");
  }

  async load(hash: string): Promise<Problem> {
    const stored = this.db.selectFrom("problemVersions").selectAll().where("hash", "=", hash);
    const { problem, files } = await stored.executeTakeFirstOrThrow();
    if (!existsSync(join(this.folder, hash)))
      await this.unpack({ hash, files: await this.contents(JSON.parse(files)) });
    try {
      return loadProblem(join(this.folder, hash, problem));
    } catch {
      // Part of the copy may have been deleted. It is mended in place, because another process may be using it.
      for (const [name, data] of await this.contents(JSON.parse(files)))
        await writeAtomically(placeOf(name, join(this.folder, hash)), data);
      return loadProblem(join(this.folder, hash, problem));
    }
  }

  /** Gives the folder that stands for the folder of problems. It appears whole or not at all. */
  async unpack({ hash, files }: Pick<Snapshot, "hash" | "files">): Promise<string> {
    const target = join(this.folder, hash);
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const partial = await mkdtemp(join(this.folder, ".partial-"));
    try {
      for (const [name, data] of files) {
        const path = placeOf(name, partial);
        await mkdir(dirname(path), { recursive: true });
        await writeFile(path, data, { flush: true });
      }
      await rename(partial, target);
    } catch (error) {
      await rm(partial, { recursive: true, force: true });
      // A failure is ignored if the copy is there, because another process may have unpacked it first.
      if (!existsSync(target)) throw error;
    }
    return target;
  }

  /** By path from the folder of problems. */
  async files(hash: string): Promise<Snapshot["files"]> {
    const stored = this.db.selectFrom("problemVersions").select("files").where("hash", "=", hash);
    return this.contents(JSON.parse((await stored.executeTakeFirstOrThrow()).files));
  }

  /** Lends a copy that the task may change, as the folder that stands for the folder of problems. */
  async withScratchCopy<Answer>(hash: string, task: (folder: string) => Promise<Answer>): Promise<Answer> {
    const copy = await this.unpack({ hash: `scratch-${randomUUID()}`, files: await this.files(hash) });
    return task(await realpath(copy)).finally(() => rm(copy, { recursive: true, force: true }));
  }

  private async contents(manifest: Record<string, string>): Promise<Snapshot["files"]> {
    const files: Snapshot["files"] = new Map();
    for (const [path, hash] of Object.entries(manifest)) {
      const { data } = await this.db
        .selectFrom("blobs")
        .select("data")
        .where("hash", "=", hash)
        .executeTakeFirstOrThrow();
      files.set(path, bytesOf(data));
    }
    return files;
  }
}

export async function storeVersion(db: Db, { problem, hash, files }: Snapshot): Promise<void> {
  const manifest = manifestOf(files);
  // Blobs are stored in one order, or two servers that store different problems could each wait for the other.
  const blobs = [...files]
    .map(([path, data]) => ({ hash: manifest[path] as string, data }))
    .sort((a, b) => a.hash.localeCompare(b.hash));
  await db.transaction().execute(async (tx) => {
    for (const blob of blobs) {
      await tx
        .insertInto("blobs")
        .values(blob)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    const version = { hash, problem, files: JSON.stringify(manifest), createdAt: now() };
    await tx
      .insertInto("problemVersions")
      .values(version)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

function placeOf(name: string, folder: string): string {
  const path = join(folder, name);
  if (!isInside(path, folder)) throw new Error(`a problem's version has a file outside its folder: ${name}`);
  return path;
}
