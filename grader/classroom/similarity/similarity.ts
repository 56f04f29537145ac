// Dolos's method: syntax-tree tokens, hashed k-grams, winnowing. Its index is not used, as it compares all pairs.

import { asOneText } from "../../judge/admission/listing.ts";
import { languageById } from "../../languages/languages.ts";
import type { Syntax } from "../../languages/syntax/syntax.ts";
import type { Tokens } from "../../languages/syntax/tokens.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { PromiseCache } from "../../support/promise-cache.ts";
import { sha256 } from "../../support/text.ts";
import type { SourceOf, StudentResult } from "../results.ts";
import { fragments } from "./fragments.ts";
import { byRank, type Link, linksAmong } from "./links.ts";
import type { SimilarPair } from "./pair.ts";
import { type Cohort, shapesOf } from "./shapes.ts";
import { starterKGrams, starterSources } from "./starter.ts";
import { tokeniser } from "./tokeniser.ts";

type Answer = Pick<StudentResult, "student" | "problem" | "language">;

interface Group<Of extends Answer = Answer> {
  problem: Problem;
  syntax: Syntax;
  results: Of[];
  starters: string[];
}

/** The pairs that are most alike, best first. docs/report.md states the rules. */
export async function findSimilar(
  results: Answer[],
  sourceOf: SourceOf,
  problems: Problem[],
  sandbox: Sandbox,
  onUnparsed?: (student: string, problem: string) => void,
): Promise<SimilarPair[]> {
  const found: { link: Link; pair: SimilarPair }[] = [];
  for (const group of await groupsOf(results, problems)) {
    const cohort = await cohortOf(group, sourceOf, sandbox);
    const passages = passageFinder(cohort);
    for (const link of linksAmong(
      await shapesOf({ ...cohort, onUnparsed: (student) => onUnparsed?.(student, group.problem.id) }),
    )) {
      const similarity = Math.floor(link.similarity * 1000) / 1000;
      const { students } = link;
      const pair = { problem: group.problem.id, students, similarity, fragments: await passages(link) };
      found.push({ link, pair });
    }
  }
  return found.sort((a, b) => byRank(a.link, b.link)).map(({ pair }) => pair);
}

/** Changes whenever the answer of `findSimilar` may, in one build of Juiz. It reads no submission. */
export async function similarityKey(results: StudentResult[], problems: Problem[]): Promise<string> {
  const facts = (await groupsOf(results, problems)).map(({ problem, syntax, starters, results }) => [
    [problem.id, syntax.id, starters],
    results.map(({ student, judgedWith }) => [student, judgedWith.sourceHash]),
  ]);
  return sha256(JSON.stringify(facts));
}

/** The answers to each problem in each language. A language with no syntax is not compared. */
async function groupsOf<Of extends Answer>(all: Of[], problems: Problem[]): Promise<Group<Of>[]> {
  const groups: Group<Of>[] = [];
  for (const problem of problems) {
    const answers = all.filter((result) => result.problem === problem.id);
    for (const language of new Set(answers.flatMap((result) => result.language ?? []))) {
      const results = answers.filter((result) => result.language === language);
      const syntax = languageById(language, problem)?.syntax;
      if (!syntax || results.length < 2) continue;
      groups.push({ problem, syntax, results, starters: await starterSources(problem, language) });
    }
  }
  return groups;
}

async function cohortOf(
  { problem, syntax, results, starters }: Group,
  sourceOf: SourceOf,
  sandbox: Sandbox,
): Promise<Cohort> {
  const tokenise = tokeniser(syntax, sandbox);
  return {
    tokenise,
    students: results.map(({ student }) => student),
    // A file that cannot be read is skipped, since its own result already says so.
    read: (student) => sourceOf({ student, problem: problem.id }).then(asOneText, () => undefined),
    starter: await starterKGrams(starters, tokenise),
  };
}

/** Finds the passages that a pair shares. A file is parsed once, though it may be in many pairs. */
function passageFinder({ tokenise, read, starter }: Cohort): (link: Link) => Promise<SimilarPair["fragments"]> {
  const parsed = new PromiseCache<string, Tokens | undefined>();
  const tokensOf = (student: string): Promise<Tokens | undefined> =>
    parsed.get(student, async () => tokenise((await read(student)) ?? "", true));
  return async ({ students }) => {
    const left = await tokensOf(students[0]);
    const right = await tokensOf(students[1]);
    return left && right ? fragments(left, right, starter) : [];
  };
}
