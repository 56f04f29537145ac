import type { Judge } from "../../judge/judge.ts";
import type { Problem } from "../../problem/problem.ts";
import { type Example, examplesOf } from "../../statement/statement.ts";
import { cacheForEach, PromiseCache } from "../../support/promise-cache.ts";
import type { Scope } from "../courses/course.ts";
import type { Db } from "../storage/database.ts";
import { Outage } from "../storage/outage.ts";
import type { OfferedProblem } from "./offered.ts";
import { offeredProblems } from "./offered.ts";
import type { Versions } from "./versions.ts";

/** A problem as it is in service. It holds the hidden cases, so never send it whole. */
export interface ServedProblem {
  problem: Problem;
  version: string;
  /** Its folder is gone: it takes no new work, and its old submissions can still be read and judged. */
  removed: boolean;
}

/** The problems in service, read once for each version. */
export class ProblemRegistry {
  /** For each of the folder's problems, and each of a course's own, the version that was last asked for. */
  private readonly loaded = new Map<string, PromiseCache<string, Problem>>();
  private readonly examples = cacheForEach<Problem, void, Example[]>();

  constructor(
    private readonly db: Db,
    private readonly versions: Versions,
    private readonly judge: Judge,
  ) {}

  /** The course's, by id. One that cannot be loaded is left out, so that the others stay in service; `find` throws. */
  async all(scope: Scope): Promise<ServedProblem[]> {
    const rows = await offeredProblems(this.db, scope);
    const leftOut = (error: unknown) => (error instanceof Outage ? Promise.reject(error) : undefined);
    return (await Promise.all(rows.map((row) => this.served(scope, row).catch(leftOut)))).filter(
      (one) => one !== undefined,
    );
  }

  async find(scope: Scope, id: string): Promise<ServedProblem | undefined> {
    const [row] = await offeredProblems(this.db, scope, id);
    return row && this.served(scope, row);
  }

  examplesOf(problem: Problem): Promise<Example[]> {
    return this.examples(problem).get(undefined, () => this.answerExamples(examplesOnly(problem)));
  }

  private async answerExamples(problem: Problem): Promise<Example[]> {
    try {
      return await examplesOf(await this.judge.answerKey(problem, { stress: false }));
    } finally {
      await this.judge.forget(problem);
    }
  }

  private async served({ course }: Scope, row: OfferedProblem): Promise<ServedProblem | undefined> {
    const { id, version, isOwn } = row;
    if (version === null) return undefined;
    const key = isOwn ? `${course.id}/${id}` : id;
    const loaded = this.loaded.get(key) ?? new PromiseCache<string, Problem>(1);
    this.loaded.set(key, loaded);
    return {
      problem: await loaded.get(version, () => this.versions.load(version)),
      version,
      removed: row.removed === 1,
    };
  }
}

/**
 * The problem with its examples alone. They are all in the statement, so even an exam's student may see their runs
 * whole.
 */
export function examplesOnly(problem: Problem): Problem {
  return {
    ...problem,
    cases: problem.cases.filter(({ example }) => example),
    stress: undefined,
    explaining: undefined,
    exam: false,
  };
}
