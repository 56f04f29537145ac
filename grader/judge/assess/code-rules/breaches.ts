// Checks one set of rules against the code that one function, class or program uses.

import type { Breach, RuleEntry } from "../../../findings/broken-rule.ts";
import type { Language } from "../../../languages/language.ts";
import { usesOf } from "../../../languages/syntax/banned.ts";
import { sortOfEntry } from "../../../languages/syntax/rule-entries.ts";
import { dotted } from "../../../languages/syntax/survey.ts";
import type { CodeRules } from "../../../problem/code-rules.ts";
import { type CallGraph, type CodePart, TRUST } from "./call-graph.ts";

/** What a set of rules is for. */
export interface Subject {
  /** Absent for a whole program. */
  name?: string;
  /** Where its code starts. */
  roots: CodePart[];
  /** The functions whose length `lines` limits. */
  measured: CodePart[];
  /** Statements that run before it and may do its work, though it never names them. */
  setUp: CodePart[];
}

export interface PlacedBreach {
  breach: Breach;
  part?: CodePart;
  /** Default: the part's first. */
  line?: number;
}

const LOOP: RuleEntry = { sort: "construct", text: "loop" };
const RECURSION: RuleEntry = { sort: "construct", text: "recursion" };

/** What is forbidden is told before what is lacking, because it has a line to point at. */
export function firstBreach(
  rules: CodeRules,
  subject: Subject,
  graph: CallGraph,
  language: Language,
): PlacedBreach | undefined {
  const entryOf = (text: string): RuleEntry => ({ sort: sortOfEntry(text, language.syntax), text });
  const forbidden = [...rules.banned.map(entryOf), ...(rules.loops === "forbid" ? [LOOP] : [])];
  const required = [
    ...(rules.recursion === "require" ? [RECURSION] : []),
    ...(rules.loops === "require" ? [LOOP] : []),
    // A function that the others must call need not call itself.
    ...(rules.require ?? []).filter((text) => language.functionName(text) !== subject.name).map(entryOf),
  ];
  return (
    forbiddenUse(forbidden, subject, graph) ??
    (rules.recursion === "forbid" ? forbiddenRecursion(subject, graph) : undefined) ??
    lacking(required, subject, graph, language) ??
    tooLong(rules.lines, subject)
  );
}

export function isStudents({ file }: CodePart): boolean {
  return file.owner === "student";
}

function forbiddenUse(entries: RuleEntry[], { roots, setUp }: Subject, graph: CallGraph): PlacedBreach | undefined {
  for (const part of graph.reachedFrom([...roots, ...setUp], TRUST.likely).filter(isStudents)) {
    const uses = entries.flatMap((entry) => linesUsing(entry, part).map((line) => ({ entry, line })));
    const [first] = uses.sort((one, other) => one.line - other.line);
    const inside = part.kind === "function" && !roots.includes(part) ? part.name : undefined;
    if (first) return { breach: { rule: "uses", entry: first.entry, inside }, part, line: first.line };
  }
  return undefined;
}

function linesUsing({ sort, text }: RuleEntry, part: CodePart): number[] {
  if (sort === "name") return usesOf(text, part.uses).map(({ line }) => line);
  return (sort === "keyword" ? part.keywords : part.constructs)
    .filter(([name]) => name === text)
    .map(([, line]) => line);
}

function forbiddenRecursion({ roots }: Subject, graph: CallGraph): PlacedBreach | undefined {
  for (const part of graph.reachedFrom(roots, TRUST.likely).filter(isStudents)) {
    const cycle = graph.cycleThrough(part, TRUST.sure);
    if (!cycle) continue;
    const others = cycle.slice(0, -1).map(({ to }) => to.name);
    return { breach: { rule: "recurses", cycle: [part.name, ...others] }, part, line: cycle[0]?.mention?.line };
  }
  return undefined;
}

function lacking(
  entries: RuleEntry[],
  subject: Subject,
  graph: CallGraph,
  language: Language,
): PlacedBreach | undefined {
  const reached = graph.reachedFrom(subject.roots, TRUST.possible).filter(isStudents);
  const has = (entry: RuleEntry) => (part: CodePart) => {
    if (entry === RECURSION) return graph.cycleThrough(part, TRUST.possible) !== undefined;
    return entry.sort === "name" ? calls(part, entry.text, language) : linesUsing(entry, part).length > 0;
  };
  const entry = entries.find((one) => !reached.some(has(one)));
  if (!entry) return undefined;
  const isElsewhere = graph.parts.filter(isStudents).some(has(entry)) || undefined;
  return { breach: { rule: "lacks", entry, isElsewhere }, part: subject.measured[0] };
}

/** A bare name is met by any function or method of that name, wherever it comes from: `sqrt` by `math.sqrt`. */
function calls({ uses, mentions }: CodePart, entry: string, language: Language): boolean {
  const names = [entry, language.functionName(entry)].map((name) => dotted(name).replace(/^\./, ""));
  const isMet = ({ name, receiver, isCall, locals }: CodePart["mentions"][number]): boolean =>
    (names.includes(name) && (isCall || (!locals && receiver === undefined))) || names.includes(`${receiver}.${name}`);
  const isFromLibrary = ({ path }: CodePart["uses"][number]): boolean =>
    !path.startsWith(".") && names.some((name) => path.endsWith(`.${name}`));
  return usesOf(entry, uses).length > 0 || uses.some(isFromLibrary) || mentions.some(isMet);
}

function tooLong(most: number | undefined, { measured }: Subject): PlacedBreach | undefined {
  if (most === undefined) return undefined;
  const part = measured.find(({ codeLines }) => codeLines > most);
  return part && { breach: { rule: "too-long", lines: part.codeLines, most }, part };
}
