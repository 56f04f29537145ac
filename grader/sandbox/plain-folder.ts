import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  type Stats,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { sum } from "../support/arithmetic.ts";
import {
  type Files,
  type Measurement,
  type Program,
  type RunLimits,
  SandboxError,
  withWriteLimits,
} from "./sandbox.ts";

/** What is placed in a folder is dated long ago, so that any write changes its date. */
const FIRST_DATE_SECONDS = 1e9;

/** The folder in which one process of the portable sandbox starts. */
export class PlainFolder {
  readonly path: string;
  /** By path, each file that was put there. */
  private readonly placed = new Map<string, { data: Buffer; seconds: number }>();
  /** Each file gets a date of its own, because a copy or a move may bring another's date with it. */
  private lastSeconds = FIRST_DATE_SECONDS;
  private givenBytes = 0;
  private givenEntries = 0;

  constructor(
    parent: string,
    private readonly program: Program,
    runFiles: Files = {},
  ) {
    this.path = mkdtempSync(join(parent, "work-"));
    if (program.renewsFolder) this.renew(runFiles);
    else this.place([...Object.entries(program.files ?? {}), ...Object.entries(runFiles)]);
  }

  /** Leaves in it the program's files and these, which replace any of the same name, and nothing else. */
  renew(runFiles: Files): void {
    const wanted = new Map(Object.entries({ ...this.program.files, ...runFiles }));
    const kept = new Set<string>();
    for (const { path, stats } of entriesUnder(this.path)) {
      const name = this.nameOf(path);
      const isWanted = stats.isDirectory()
        ? [...wanted.keys()].some((other) => other.startsWith(`${name}/`))
        : this.isIntact(path, stats) && wanted.get(name)?.equals(this.placed.get(path)?.data as Buffer);
      if (isWanted) kept.add(stats.isDirectory() ? `${name}/` : name);
      else rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    }
    for (const path of this.placed.keys()) if (!kept.has(this.nameOf(path))) this.placed.delete(path);
    this.place([...wanted].filter(([name]) => !kept.has(name)));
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

  /** What a measurement says of it. A file with a second name is left out, since it may lie anywhere. */
  report(): Pick<Measurement, "files" | "removedFiles"> {
    const { renewsFolder, files: own = {} } = this.program;
    const present = [...entriesUnder(this.path)].filter(({ stats }) => stats.isFile() && stats.nlink === 1);
    const files = present
      .filter(({ path, stats }) => !(renewsFolder ? this.isIntact(path, stats) : Object.hasOwn(own, this.nameOf(path))))
      .flatMap(({ path }) => unlessOutOfReach(() => [[this.nameOf(path), readFileSync(path)] as const]));
    const removed = [...this.placed.keys()].filter((placed) => !present.some(({ path }) => path === placed));
    const removedFiles = removed.map((path) => this.nameOf(path));
    return { files: Object.fromEntries(files), ...(renewsFolder && { removedFiles }) };
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
  }

  private nameOf(path: string): string {
    return relative(this.path, path).replaceAll(sep, "/");
  }

  private isIntact(path: string, { mtimeMs }: Stats): boolean {
    return this.placed.get(path)?.seconds === mtimeMs / 1000;
  }

  private place(files: [name: string, data: Buffer][]): void {
    for (const [name, data] of files) this.write(name, data);
    this.givenBytes = sum([...this.placed.values()].map(({ data }) => data.length));
    this.givenEntries = [...entriesUnder(this.path)].length;
  }

  private write(name: string, data: Buffer): void {
    const path = resolve(this.path, name);
    if (!path.startsWith(this.path + sep)) throw new SandboxError(`${name} is not a path inside the program's folder`);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, data, { mode: 0o700, flag: "wx" });
      const seconds = ++this.lastSeconds;
      utimesSync(path, seconds, seconds);
      this.placed.set(path, { data, seconds });
    } catch (error) {
      throw new SandboxError((error as Error).message);
    }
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
