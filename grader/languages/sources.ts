/** One file of code, as text. */
export interface SourceFile {
  /** Its path among the other files, with `/` between folders. */
  name: string;
  text: string;
  /** Only a student's lines are quoted back to them, and only their files answer to a problem's rules. */
  owner: "student" | "problem";
}

/** The files that are built into one program. */
export interface Sources {
  /** The file that starts the program, or that defines what is called. */
  entry: SourceFile;
  others: SourceFile[];
  /** For a problem's own code: the folder on disk in which an import is looked for that is not among these files. */
  folder?: string;
  /** The only folders from which such an import may be read, besides Juiz's own libraries. Default: the whole disk. */
  importRoots?: string[];
}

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

/** The student's files. Of a program that is all the problem's, such as a reference, every file. */
export function quotableFiles(sources: Sources): SourceFile[] {
  const own = allFiles(sources).filter(({ owner }) => owner === "student");
  return own.length > 0 ? own : allFiles(sources);
}

/** The lines of the file with this name; none if there is no such file. */
export function linesOf(sources: Sources, file: string): string[] {
  return (
    allFiles(sources)
      .find(({ name }) => name === file)
      ?.text.split("\n") ?? []
  );
}
