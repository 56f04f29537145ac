import type { Edit } from "./edits.ts";
import type { Node } from "./tree.ts";

/** How a language's programs are mended. */
export interface Repairs {
  /** The likeliest sort first, since a slow language gets through only the first few. */
  sorts: Repairer[];
  /** Those that change how an answer is printed. They come first if that seems to be the fault, and otherwise last. */
  ofWording: Repairer[];
  /** The types of node that are a function. */
  functions: string[];
  /** Whether a node names a variable, and not a function, a member or a type. */
  isVariable(node: Node): boolean;
}

/** What the judge knows of where a fault lies. */
export interface RepairHints {
  /** The names of the functions that are right, which are left alone. */
  sound: string[];
  isOfWording: boolean;
}

/** Proposes edits at one node, not counting those inside it. An edit need not compile. */
export type Repairer = (node: Node, around: Around) => Repair[];

/** The edit may reach outside its node, to the `start` or the `end` that is given. It counts as on the node's line. */
export interface Repair extends Edit {
  start?: number;
  end?: number;
}

export interface Around {
  source: string;
  /** Those of the node's function, and then those of the file. */
  variables: string[];
  /** The names of the file's functions. */
  functions: string[];
}
