// Dolos's method: syntax-tree tokens, hashed k-grams, winnowing. Its index is not used, as it compares all pairs.
import type { Problem } from "../../problem/problem.ts";
import { sha256 } from "../../support/text.ts";
import type { SourceOf, StudentResult } from "../results.ts";
import { fragments } from "./fragments.ts";
import { byRank, type Link, linksAmong } from "./links.ts";
import type { SimilarPair } from "./pair.ts";
import { type Cohort, shapesOf } from "./shapes.ts";
import { starterKGrams, starterSources } from "./starter.ts";
import { tokenise } from "./tokens.ts";

type Answer = Pick<StudentResult, "student" | "problem" | "language">;

interface Group<Of extends Answer = Answer> {
  problem: Problem;
  language: string;
  results: Of[];
  starters: string[];
}

/** The pairs that are most alike, best first. docs/report.md states the rules. */
export async function findSimilar(
  results: Answer[],
  sourceOf: SourceOf,
  problems: Problem[],
  onTooSlow?: (student: string, problem: string) => void,
): Promise<SimilarPair[]> {
  const found: { link: Link; pair: SimilarPair }[] = [];
  for (const group of await groupsOf(results, problems)) {
    const cohort = await cohortOf(group, sourceOf);
    for (const link of linksAmong(
      await shapesOf({ ...cohort, onTooSlow: (student) => onTooSlow?.(student, group.problem.id) }),
    )) {
      const similarity = Math.floor(link.similarity * 1000) / 1000;
      const { students } = link;
      const pair = { problem: group.problem.id, students, similarity, fragments: await passages(link, cohort) };
      found.push({ link, pair });
    }
  }
  return found.sort((a, b) => byRank(a.link, b.link)).map(({ pair }) => pair);
}

/** Changes whenever the answer of `findSimilar` may, in one build of Juiz. It reads no submission. */
export async function similarityKey(results: StudentResult[], problems: Problem[]): Promise<string> {
  const facts = (await groupsOf(results, problems)).map(({ problem, language, starters, results }) => [
    [problem.id, language, starters],
    results.map(({ student, judgedWith }) => [student, judgedWith.sourceHash]),
  ]);
  return sha256(JSON.stringify(facts));
}

async function groupsOf<Of extends Answer>(all: Of[], problems: Problem[]): Promise<Group<Of>[]> {
  const groups: Group<Of>[] = [];
  for (const problem of problems) {
    const answers = all.filter((result) => result.problem === problem.id);
    for (const language of new Set(answers.flatMap((result) => result.language ?? []))) {
      const results = answers.filter((result) => result.language === language);
      if (results.length < 2) continue;
      groups.push({ problem, language, results, starters: await starterSources(problem, language) });
    }
  }
  return groups;
}

async function cohortOf({ problem, language, results, starters }: Group, sourceOf: SourceOf): Promise<Cohort> {
  return {
    language,
    students: results.map(({ student }) => student),
    // A file that cannot be read is skipped, since its own result already says so.
    read: (student) => sourceOf({ student, problem: problem.id }).catch(() => undefined),
    starter: await starterKGrams(starters, language),
  };
}

async function passages({ students }: Link, { language, read, starter }: Cohort): Promise<SimilarPair["fragments"]> {
  const left = await tokenise(language, (await read(students[0])) ?? "", true);
  const right = await tokenise(language, (await read(students[1])) ?? "", true);
  return left && right ? fragments(left, right, starter) : [];
}
