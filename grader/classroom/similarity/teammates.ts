import type { Student } from "../intake/intake.ts";
import type { StudentResult } from "../results.ts";
import type { SimilarPair } from "./pair.ts";

/** Keeps teammates out of the similar pairs, since their work is meant to be the same. */
export class Teammates {
  private readonly teamOf: Map<string, string>;

  constructor(students: Student[]) {
    this.teamOf = new Map(students.map(({ id, team }) => [id, team === undefined ? `alone ${id}` : `team ${team}`]));
  }

  /** A file that teammates share stands once, under the first of them. */
  oneCopyEach(results: StudentResult[]): StudentResult[] {
    const seen = new Set<string>();
    return results.filter(({ student, problem, judgedWith }) => {
      const key = JSON.stringify([this.teamOf.get(student), problem, judgedWith.sourceHash]);
      return !seen.has(key) && seen.add(key);
    });
  }

  withoutOwnPairs(pairs: SimilarPair[]): SimilarPair[] {
    return pairs.filter(({ students: [one, other] }) => this.teamOf.get(one) !== this.teamOf.get(other));
  }
}
