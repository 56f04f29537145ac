// What a language knows of the ways in which one file of a program needs another.
import { posix } from "node:path";

/** A file of code among those that were handed in. Its name is its path, with `/` between folders. */
export interface CodeFile {
  readonly name: string;
  readonly text: string;
}

/** Each member takes any text, valid or not, and reads it in time linear in its size. */
export interface Linking {
  /** What a file offers to the others, and what it asks of them by name. */
  symbols(file: CodeFile): Symbols;
  /** The files that this one imports or includes. What it finds in none of them is left to the library. */
  imports(file: CodeFile, project: Project): Import[];
  /** How `user` reaches the names that `file` defines at its top level. Bans need this, so a language with a syntax has it. */
  reach?(file: CodeFile, user: CodeFile): Reach;
  /** The endings of files that are no code, but that code imports as if they were. */
  importedExtensions?: string[];
}

/** A name is written with dots after its package or its class, as in `shapes.Circle`. */
export interface Symbols {
  /** The names for which the file may be joined to a program, and which no other file of it may then define. */
  defines?: string[];
  /** The names for which it may be joined, and which other files may define too. */
  shares?: string[];
  /** The names that only a file which imports it can use. */
  locals?: string[];
  /** What it uses without defining it or saying in which file it is. */
  uses?: Use[];
  /** The names that its code mentions, other than by declaring them. Only a language with `mayBeIdle` gives them. */
  mentions?: string[];
  /** Whether running it as a whole program would do anything. */
  isRunnable: boolean;
}

export interface Reach {
  /** What an import calls the file, with dots between the parts. The empty name means that no import is needed. */
  modules: string[];
  /** The only names that can be reached. Default: all. */
  names?: string[];
}

export interface Use {
  /** The names that would serve, the likeliest first. */
  names: string[];
  /** The library has it too, so only a file right beside the one that uses it is meant. */
  isInLibrary?: boolean;
  /** The file may only declare it, so it is needed once some file of the program mentions it. */
  mayBeIdle?: boolean;
}

/** The files among which an import is looked for. */
export interface Project {
  /** By path, the nearest to the entry first. */
  files: ReadonlyMap<string, CodeFile>;
  /** The path of the file that is run or called. */
  entry: string;
  /** The entry is run as a whole program, and not imported. */
  isEntryRun: boolean;
}

export interface Import {
  path: string;
  /** The folder from which the import spells its path. The folders below it must keep their names. Default: any. */
  from?: string;
}

/** The ways to name a module at this path from the folders around it: `a.b.c`, `b.c` and `c`. */
export function dottedEndings(path: string): string[] {
  return path.split("/").map((_, index, parts) => parts.slice(index).join("."));
}

/** A path's folder, which is empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** A folder, then each one around it, up to the top. */
export function foldersUpFrom(folder: string): string[] {
  return folder === "" ? [""] : [folder, ...foldersUpFrom(folderOf(folder))];
}

/** The deepest folder that holds all of these folders. */
export function commonFolder(folders: string[]): string {
  const holds = (outer: string, inner: string): boolean => `${inner}/`.startsWith(`${outer}/`);
  return foldersUpFrom(folders[0] ?? "").find((outer) => folders.every((inner) => holds(outer, inner))) ?? "";
}

/** The way from a folder to a path. */
export function relativeTo(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`);
}

/** Where a relative path such as `../lib/calc.h` leads from a folder. */
export function followPath(folder: string, relative: string): Required<Import> {
  const climb = /^(\.\.(\/|$))*/.exec(posix.normalize(relative))?.[0] ?? "";
  const from = foldersUpFrom(folder)[climb.split("..").length - 1] ?? "";
  return { path: posix.join(folder, relative), from };
}
