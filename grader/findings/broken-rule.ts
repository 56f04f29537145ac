/** A rule on how code is written, which the student's code does not keep. */
export type BrokenRule = Breach & {
  kind: "rule";
  /** The function, class or method that the rule is for. Absent for a whole program. */
  subject?: string;
  /** Where it is broken. For something that is lacking, where the subject starts. */
  file?: string;
  line?: number;
  /** The text of that line, for something that must not be there. */
  code?: string;
};

export type Breach =
  | { rule: "uses"; entry: RuleEntry /** The helper that uses it. */; inside?: string }
  | { rule: "lacks"; entry: RuleEntry /** Only code that the subject never reaches has it. */; isElsewhere?: true }
  /** `cycle` names the functions that call each other, from the one with the line. */
  | { rule: "recurses"; cycle: string[] }
  | { rule: "too-long"; lines: number; most: number }
  | { rule: "undefined" };

/** What a rule names. A construct is one of `CONSTRUCTS`, or else `recursion`. */
export interface RuleEntry {
  sort: "construct" | "keyword" | "name";
  text: string;
}
