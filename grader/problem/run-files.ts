// The files that a run is given and must write. What is done with them is in kinds/files/, for every kind of task.

import type { Type } from "../values/type.ts";
import type { Value } from "../values/value.ts";

/** Files' contents by their paths. A byte that is not UTF-8 is held as `decodeBytes` holds it. */
export type FileTexts = Record<string, string>;

/** The files that a run leaves. Null is a file that is not there. */
export type WrittenTexts = Record<string, string | null>;

/** The folder of one input. */
export interface InputFolder<Earlier> {
  files: FileTexts;
  /** The files that are compared after the run. */
  writes: string[];
  /** The input that is run first. What the program leaves there is in this folder, under `files`. */
  earlier?: Earlier;
  /** For a generated input: the value that each declared file was written from, by the file's name. */
  values?: Record<string, Value>;
}

/** What problem.yaml's `files` and `writes` say of one task. */
export interface TaskFiles {
  files: DeclaredFile[];
  writes: DeclaredName[];
  /** For a task whose own values cannot be generated: those of its first example, which every generated input has. */
  fixedValues?: Value[];
  /** The key that says too little for inputs to be generated. The task is then judged on its cases alone. */
  lacks?: "files" | "writes";
}

export interface DeclaredName {
  /** The file's name in a generated input. */
  name: string;
  /** The parameter that passes its name, if that is not always the same. */
  param?: string;
}

/** A file that is generated as a value, and then written out. */
export interface DeclaredFile extends DeclaredName {
  type: Type;
  isJson: boolean;
  /** A first line that is always the same. */
  header?: string;
  /** What stands between items, from the outermost in. The last serves for any deeper. */
  separators: string[];
}
