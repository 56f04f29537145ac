import type { Files } from "../sandbox/sandbox.ts";

/** One file of code, as text. */
export interface SourceFile {
  /** Its path among the other files, with `/` between folders. */
  name: string;
  text: string;
  /** Only a student's lines are quoted back to them, and only their files answer to a problem's rules. */
  owner: "student" | "problem";
  /** Why the problem adds it to a program. Absent for the program's own files, be they a student's or a reference's. */
  role?: "provided" | "driver" | "case";
  /** Where it lies in the problem's folder, if that is not its name. */
  path?: string;
}

/** The files that are built into one program. */
export interface Sources {
  /** The file that starts the program, or that defines what is called. */
  entry: SourceFile;
  /** The modules, headers and other code that it is built with. No two files have the same name. */
  others: SourceFile[];
  /** Files that the compiler and every run find in the folder where they start, byte for byte. */
  data?: Files;
  /** For a problem's own code: the folder on disk in which an import is looked for that is not among these files. */
  folder?: string;
  /** The only folders from which such an import may be read, besides Juiz's own libraries. By default it is the nearest folder above that has an `IMPORT_FENCE`, or else the whole disk. */
  importRoots?: string[];
}

/** The name of a file whose folder the scripts below it cannot import out of. The site puts one above each problem written there. */
export const IMPORT_FENCE = ".import-fence";

/** A line of one of a program's sources. Lines count from 1. */
export interface Location {
  file: string;
  line: number;
}

export function singleFile(name: string, text: string, owner: SourceFile["owner"] = "student"): Sources {
  return { entry: { name, text, owner }, others: [] };
}

export function allFiles({ entry, others }: Sources): SourceFile[] {
  return [entry, ...others];
}

/** Whether there is nothing but the entry. */
export function isSingleFile({ others, data = {} }: Sources): boolean {
  return others.length === 0 && Object.keys(data).length === 0;
}

/** Files of code as the sandbox takes them, in UTF-8. */
export function asFiles(files: Pick<SourceFile, "name" | "text">[]): Files {
  return Object.fromEntries(files.map(({ name, text }) => [name, Buffer.from(text)]));
}

/** The student's files. Of a program that is all the problem's, such as a reference, its own files. */
export function quotableFiles(sources: Sources): SourceFile[] {
  const own = allFiles(sources).filter(({ owner }) => owner === "student");
  return own.length > 0 ? own : allFiles(sources).filter(({ role }) => !role);
}

/** The text of the file with this name; empty if there is no such file. */
export function textOf(sources: Sources, file: string): string {
  return allFiles(sources).find(({ name }) => name === file)?.text ?? "";
}

export function linesOf(sources: Sources, file: string): string[] {
  return textOf(sources, file).split("\n");
}
