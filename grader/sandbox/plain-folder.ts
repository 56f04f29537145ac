import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { type Files, type RunLimits, SandboxError, withWriteLimits } from "./sandbox.ts";

/** The folder in which one process of the portable sandbox starts. */
export class PlainFolder {
  readonly path: string;
  private readonly programPaths: Set<string>;
  private readonly givenBytes: number;
  private readonly givenEntries: number;

  constructor(parent: string, programFiles: Files = {}, runFiles: Files = {}) {
    this.path = mkdtempSync(join(parent, "work-"));
    this.programPaths = new Set(Object.entries(programFiles).map(([name, data]) => this.write(name, data)));
    for (const [name, data] of Object.entries(runFiles)) this.write(name, data);
    const given = [...Object.values(programFiles), ...Object.values(runFiles)];
    this.givenBytes = given.reduce((sum, { length }) => sum + length, 0);
    this.givenEntries = [...entriesUnder(this.path)].length;
  }

  /** Whether it has grown past the limits. */
  isOver(limits: RunLimits): boolean {
    const { writtenBytes, writtenFiles } = withWriteLimits(limits);
    let spareBytes = this.givenBytes + writtenBytes;
    let spareEntries = this.givenEntries + writtenFiles;
    for (const { stats } of entriesUnder(this.path)) {
      spareBytes -= stats.isFile() ? stats.size : 0;
      spareEntries -= 1;
      if (spareBytes < 0 || spareEntries < 0) return true;
    }
    return false;
  }

  /** Reads all but the program's own files. One with a second name is left out, since it may lie anywhere. */
  collect(): Files {
    const files = [...entriesUnder(this.path)]
      .filter(({ path, stats }) => stats.isFile() && stats.nlink === 1 && !this.programPaths.has(path))
      .flatMap(({ path }) =>
        unlessOutOfReach(() => [[relative(this.path, path).replaceAll(sep, "/"), readFileSync(path)] as const]),
      );
    return Object.fromEntries(files);
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
  }

  private write(name: string, data: Buffer): string {
    const path = resolve(this.path, name);
    if (!path.startsWith(this.path + sep)) throw new SandboxError(`${name} is not a path inside the program's folder`);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, data, { mode: 0o700, flag: "wx" });
    } catch (error) {
      throw new SandboxError((error as Error).message);
    }
    return path;
  }
}

/** Everything under a folder, following no link. */
function* entriesUnder(folder: string): Generator<{ path: string; stats: Stats }> {
  for (const name of unlessOutOfReach(() => readdirSync(folder))) {
    const path = join(folder, name);
    for (const stats of unlessOutOfReach(() => [lstatSync(path)])) {
      yield { path, stats };
      if (stats.isDirectory()) yield* entriesUnder(path);
    }
  }
}

/** Gives nothing for a path that the program has just removed, or has shut its owner out of. */
function unlessOutOfReach<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch (error) {
    if (/^(ENOENT|ENOTDIR|EISDIR|EACCES|EPERM|ENAMETOOLONG)$/.test((error as NodeJS.ErrnoException).code ?? ""))
      return [];
    throw error;
  }
}
