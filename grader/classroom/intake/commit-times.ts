// A repository's own config can make git run any program. So git is given an empty repository of ours, and of the
// student's only the objects.
import { execFile } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { readStart } from "./folder.ts";
import { MEGABYTE } from "./item.ts";

/** When each file was last committed, as an ISO time. None where git is missing or cannot tell. */
export async function commitTimes(repository: string, files: string[]): Promise<Map<string, string>> {
  const times = new Map<string, string>();
  let ours: string | undefined;
  try {
    const theirs = join(repository, ".git");
    const objects = join(theirs, "objects");
    if (!lstatSync(objects).isDirectory() || existsSync(join(objects, "info/alternates"))) return times;
    const head = headOf(theirs);
    if (realpathSync(theirs) !== theirs || !head) return times;
    ours = mkdtempSync(join(tmpdir(), "juiz-git-"));
    mkdirSync(join(ours, "refs"));
    writeFileSync(join(ours, "HEAD"), `${head}\n`);
    const shallow = textOf(theirs, "shallow");
    if (shallow) writeFileSync(join(ours, "shallow"), shallow);
    for (const file of new Set(files)) {
      const seconds = await lastCommit(ours, objects, file);
      if (seconds) times.set(file, new Date(seconds * 1000).toISOString());
    }
  } catch {
    // The files keep their own times.
  } finally {
    if (ours) rmSync(ours, { recursive: true, force: true });
  }
  return times;
}

async function lastCommit(gitDir: string, objects: string, file: string): Promise<number> {
  const env = {
    PATH: process.env.PATH,
    GIT_DIR: gitDir,
    GIT_OBJECT_DIRECTORY: objects,
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_LITERAL_PATHSPECS: "1",
  };
  const args = ["--bare", "log", "-1", "--format=%ct", "HEAD", "--", file];
  return Number((await promisify(execFile)("git", args, { cwd: gitDir, env, timeout: 5000 })).stdout);
}

function headOf(gitDir: string): string | undefined {
  const head = textOf(gitDir, "HEAD").trim();
  const ref = /^ref: (refs\/.+)$/.exec(head)?.[1];
  const packed = () =>
    textOf(gitDir, "packed-refs")
      .split("\n")
      .find((line) => line.slice(41) === ref);
  return /^[0-9a-f]{40}\b/.exec(ref ? textOf(gitDir, ref) || (packed() ?? "") : head)?.[0];
}

function textOf(gitDir: string, name: string): string {
  const path = join(gitDir, name);
  const isPlain = !name.includes("..") && existsSync(path) && realpathSync(path) === path;
  return isPlain ? readStart(path, MEGABYTE).toString() : "";
}
