// The rules on how a submission is written.

/** Rules that hold for a function or a program, and for all of the student's code that it uses. */
export interface CodeRules {
  /** Names, `.methods`, imports, keywords and constructs that may not be used. */
  banned: string[];
  /** Constructs and keywords that must be used, and names that must be called. */
  require?: string[];
  recursion?: Demand;
  loops?: Demand;
  /** The most lines of code that the function may have, with its first. */
  lines?: number;
}

/** `allow` lifts, for one function, what the problem asks of all. */
export type Demand = "require" | "forbid" | "allow";

/** What one function answers to: its own rules, and those of the problem that it does not replace. */
export function combined(general: CodeRules, own: CodeRules | undefined): CodeRules {
  return {
    banned: [...general.banned, ...(own?.banned ?? [])],
    require: [...new Set([...(general.require ?? []), ...(own?.require ?? [])])],
    recursion: own?.recursion ?? general.recursion,
    loops: own?.loops ?? general.loops,
    lines: own?.lines ?? general.lines,
  };
}

/** Whether there is any rule besides `banned`. */
export function hasDemands({ require = [], recursion = "allow", loops = "allow", lines }: CodeRules): boolean {
  return require.length > 0 || recursion !== "allow" || loops !== "allow" || lines !== undefined;
}
