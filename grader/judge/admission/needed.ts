// Finds the files that a program needs, starting from its entry. No other file is built, so none can cost a mark.
import { posix } from "node:path";
import type { Language } from "../../languages/language.ts";
import {
  type CodeFile,
  commonFolder,
  folderOf,
  foldersUpFrom,
  type Project,
  relativeTo,
  type Use,
} from "../../languages/linking.ts";
import { isProvided } from "../../languages/provided.ts";
import type { Problem } from "../../problem/problem.ts";
import { topLevelSignatures } from "../../problem/signature.ts";
import { fold, isCopyOfPrelude, isLeftover, isTest, originalOf } from "./file-names.ts";
import { givenFor } from "./given.ts";
import { byMerits, isPartOf, type PoolFile, poolFile, stepsUp, symbolsOf, tasksDefined } from "./pool.ts";

export interface Needed {
  /** The student's files, the entry first. */
  files: PoolFile[];
  /** The folder that holds them all, and that the program does not name. */
  root: string;
  /** Each file that was joined for a name that it defines, with those that it imports. Such a file may be a mistake. */
  guesses: PoolFile[][];
}

export function neededFiles(entry: PoolFile, pool: PoolFile[], language: Language, problem: Problem): Needed {
  return new Search(entry, pool, language, problem).run();
}

class Search {
  private readonly project: Project;
  /** The student's files that may be joined, the nearest first. */
  private readonly pool: PoolFile[];
  private readonly provided: CodeFile[];
  private readonly joined = new Set<CodeFile>();
  /** The folders from which imports spell their paths. */
  private readonly folders: string[] = [];
  private readonly guesses: CodeFile[][] = [];
  /** The names that the joined files offer, and those of them that no other file may define. */
  private readonly offered = new Set<string>();
  private readonly taken = new Set<string>();
  private readonly unmet: { use: Use; by: CodeFile }[] = [];
  private readonly mentioned = new Set<string>();
  private readonly onlyDeclared = new Map<string, { use: Use; by: CodeFile }>();
  private offering?: Map<string, PoolFile[]>;

  constructor(
    private readonly entry: PoolFile,
    pool: PoolFile[],
    private readonly language: Language,
    private readonly problem: Problem,
  ) {
    const { provided, runsEntry } = givenFor(problem, language);
    const usable = pool.filter(
      ({ name }) =>
        name !== entry.name &&
        isPartOf(language, name, problem) &&
        !this.isCopyOfProvided(name) &&
        !isCopyOfPrelude(name, problem),
    );
    this.pool = byMerits(usable, ({ name }) => this.nearness(name));
    this.provided = provided.map(({ name, text }) => ({ name: posix.join(folderOf(entry.name), name), text }));
    const files = new Map<string, CodeFile>();
    for (const file of [entry, ...this.provided, ...this.pool, ...standIns(this.pool)])
      if (!files.has(file.name)) files.set(file.name, file);
    this.project = { files, entry: entry.name, isEntryRun: runsEntry };
  }

  run(): Needed {
    const { callers } = givenFor(this.problem, this.language);
    for (const file of [this.entry, ...this.provided]) this.join(file);
    for (const { name, text } of callers) this.follow({ name: posix.join(folderOf(this.entry.name), name), text });
    this.meetUses();
    for (const { name } of topLevelSignatures(this.problem.needs)) this.joinDefinerOf(name);
    const files = studentsOnly([...this.joined]);
    const root = commonFolder([...files.map(({ name }) => folderOf(name)), ...this.folders]);
    return { files, root, guesses: this.guesses.map(studentsOnly) };
  }

  /** Joins a file with all that it imports. */
  private join(file: CodeFile, isImported = true): void {
    if (this.joined.has(file)) return;
    this.joined.add(file);
    const { defines = [], shares = [], locals = [] } = symbolsOf(file, this.language);
    for (const name of defines) this.taken.add(name);
    for (const name of [...defines, ...shares, ...(isImported ? locals : [])]) this.offered.add(name);
    this.follow(file);
  }

  private follow(file: CodeFile): void {
    this.noteUses(file);
    for (const { path, from } of this.language.linking.imports(file, this.project)) {
      const imported = this.project.files.get(path) as CodeFile;
      if (from !== undefined && "submitted" in imported) this.folders.push(from);
      this.join(imported);
    }
  }

  /** A header often declares functions that were never written, or that only an older version beside it has. */
  private noteUses(by: CodeFile): void {
    const { uses = [], mentions = [] } = symbolsOf(by, this.language);
    for (const name of mentions) {
      this.mentioned.add(name);
      const waiting = this.onlyDeclared.get(name);
      if (waiting && this.onlyDeclared.delete(name)) this.unmet.push(waiting);
    }
    for (const use of uses) {
      const [name = ""] = use.names;
      if (use.mayBeIdle && !this.mentioned.has(name)) this.onlyDeclared.set(name, { use, by });
      else this.unmet.push({ use, by });
    }
  }

  private guess(file: PoolFile): void {
    const before = this.joined.size;
    this.join(file, false);
    this.guesses.push([...this.joined].slice(before));
  }

  /** A name that several files may share comes last, because a file that is joined for another name often has it. */
  private meetUses(): void {
    const last: typeof this.unmet = [];
    while (this.unmet.length + last.length > 0) {
      const isLast = this.unmet.length === 0;
      for (const wanted of isLast ? last.splice(0, 1) : this.unmet.splice(0)) {
        const file = this.bestFor(wanted.use, wanted.by);
        if (!file) continue;
        const { defines = [] } = symbolsOf(file, this.language);
        if (isLast || wanted.use.names.some((name) => defines.includes(name))) this.guess(file);
        else last.push(wanted);
      }
    }
  }

  private bestFor({ names, isInLibrary }: Use, by: CodeFile): PoolFile | undefined {
    if (names.some((name) => this.offered.has(name))) return undefined;
    const isBeside = (file: PoolFile): boolean => !file.isForeign && folderOf(file.name) === folderOf(by.name);
    for (const name of names) {
      const files = this.filesOffering(name).filter((file) => !isInLibrary || isBeside(file));
      const best = this.bestOf(files, [name.slice(name.lastIndexOf(".") + 1), stemOf(by.name)]);
      if (best) return best;
    }
    return undefined;
  }

  /** A file that also defines a task which the program has already is another version of it, and not a part. */
  private joinDefinerOf(task: string): void {
    const tasksOf = (file: CodeFile): string[] => tasksDefined(file, this.language, this.problem);
    const done = new Set(studentsOnly([...this.joined]).flatMap(tasksOf));
    if (done.has(task)) return;
    const isPart = (tasks: string[]): boolean => tasks.includes(task) && !tasks.some((one) => done.has(one));
    const files = this.pool.filter((file) => !file.isForeign && !isTest(file.name) && isPart(tasksOf(file)));
    const best = this.bestOf(files, [task]);
    if (!best) return;
    this.guess(best);
    this.meetUses();
  }

  /** A file with a main of its own that defines a name again is a rival program. `stems` are the likeliest file names. */
  private bestOf(files: PoolFile[], stems: string[]): PoolFile | undefined {
    const clashes = (file: PoolFile): boolean =>
      (symbolsOf(file, this.language).defines ?? []).some((name) => this.taken.has(name));
    const runs = (file: PoolFile): boolean => symbolsOf(file, this.language).isRunnable;
    const isNamed = ({ name }: CodeFile): boolean => stems.some((stem) => fold(stem) === fold(stemOf(name)));
    const parts = files.filter((file) => !this.joined.has(file) && !(clashes(file) && runs(file)));
    return byMerits(parts, (file) => [
      ...this.nearness(file.name).slice(0, 2),
      isNamed(file),
      !clashes(file),
      !isTest(file.name),
      !runs(file),
    ])[0];
  }

  private filesOffering(name: string): PoolFile[] {
    if (!this.offering) {
      this.offering = new Map();
      for (const file of this.pool) {
        const { defines = [], shares = [] } = symbolsOf(file, this.language);
        for (const one of new Set([...defines, ...shares]))
          this.offering.set(one, [...(this.offering.get(one) ?? []), file]);
      }
    }
    return this.offering.get(name) ?? [];
  }

  private nearness(path: string): (number | boolean)[] {
    const apart = path.slice(commonFolder([folderOf(this.entry.name), folderOf(path)]).length);
    return [!isLeftover(apart), -stepsUp(this.entry.name, path), -apart.split("/").length, -path.length];
  }

  /** A header is a copy wherever it lies. Any other file in a folder of its own may be a module of the same name. */
  private isCopyOfProvided(path: string): boolean {
    const isHeader = this.language.headerExtensions?.includes(posix.extname(path));
    return foldersUpFrom(folderOf(isHeader ? path : this.entry.name)).some((folder) =>
      isProvided(this.problem, relativeTo(folder, path)),
    );
  }
}

/** Each copy under its original's name, the latest first. Canvas renames `calc.py` to `calc-1.py` when it is sent again. */
function standIns(pool: PoolFile[]): PoolFile[] {
  return pool
    .toSorted((a, b) => b.name.localeCompare(a.name, "en", { numeric: true }))
    .flatMap(({ name, submitted }) => {
      const original = originalOf(name);
      return original ? poolFile(submitted, original) : [];
    });
}

function studentsOnly(files: CodeFile[]): PoolFile[] {
  return files.filter((file): file is PoolFile => "submitted" in file);
}

function stemOf(path: string): string {
  return posix.parse(path).name;
}
