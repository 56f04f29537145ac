import type { ClassReader } from "./classes.ts";
import type { Edit } from "./edits.ts";
import type { OutlineReader } from "./outline-reader.ts";
import type { Repairs } from "./repairer.ts";
import type { NameReader } from "./survey.ts";
import type { Node } from "./tree.ts";

/**
 * How to read one language's syntax tree. A language's folder exports it from `syntax/index.ts`, where the build finds
 * it for the confined parser. So it may import nothing that reads files, and must keep no state between calls.
 */
export interface Syntax {
  /** The id of its language. */
  id: string;
  /** The name of a grammar in the package `@vscode/tree-sitter-wasm`. */
  grammar: string;
  /** Finds the names that a file uses and does not define, for `rules.banned`. */
  names: NameReader;
  keywords: Keywords;
  /** Finds a file's functions, calls and constructs, for the other rules on code. */
  outline: OutlineReader;
  tokens: TokenRules;
  mutators: Mutators;
  /** Reads the structure of classes. Absent in a language that has none. */
  classes?: ClassReader;
  /**
   * For an entry of `rules.banned` that misses what students write in this language, the entry that would catch it:
   * `.sort` for `list.sort`. Undefined if the entry is sound, or means nothing here.
   */
  betterBan(entry: string): string | undefined;
}

/** The keywords that `rules.banned` can name. */
export interface Keywords {
  /** These are never a name, so one counts even where the parser was lost and took it for a name. */
  reserved: string[];
  /** These count only where the grammar reads them as keywords. */
  contextual: string[];
  /** These never count, because the same entry bans a function of another language, and no program here does without them. */
  unbannable: string[];
  /** The types of node in which no word is a keyword: comments, the text of strings, and type annotations. */
  notCode: string[];
  /** What to read in place of a node's children, where those mislead. A string is a word on the node's line. */
  partsOf?(node: Node): (Node | string)[] | undefined;
}

/** Which nodes count when two programs are compared. Each member lists types of node. */
export interface TokenRules {
  /** Left out with all that they hold, like punctuation: comments, and what a formatter or an annotation adds. */
  dropped: string[];
  /** Only what they hold counts. */
  wrappers: string[];
  /** Only what they hold counts, and then their end. */
  blocks: string[];
  /** Each is one token, whatever it holds. */
  strings: string[];
}

/** The small mistakes that can be planted in a program. */
export interface Mutators {
  /** The changes to make at one node, not counting those inside it. A change need not compile. */
  editsAt(node: Node): Edit[];
  /** Whether no change inside the node could alter an answer, as in a type, an import or the wording of an error. */
  isLeftAlone(node: Node): boolean;
  /** The small edits that may mend a student's program, these among them. */
  repairs: Repairs;
  /** The names that a top-level statement defines. Absent if a reference in this language draws no pictures. */
  definedBy?(statement: Node): string[];
}
