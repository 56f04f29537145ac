import type { Judge } from "../../judge/judge.ts";
import type { Problem } from "../../problem/problem.ts";
import { type Example, examplesOf } from "../../statement/statement.ts";
import { cacheForEach, PromiseCache } from "../../support/promise-cache.ts";
import type { Db } from "../storage/database.ts";
import { Outage } from "../storage/outage.ts";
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
  /** For each id, the problem in the version that was last asked for. */
  private readonly loaded = new Map<string, PromiseCache<string, Problem>>();
  private readonly examples = cacheForEach<Problem, void, Example[]>();

  constructor(
    private readonly db: Db,
    private readonly versions: Versions,
    private readonly judge: Judge,
  ) {}

  /** By id. One that cannot be loaded is left out, so that the others stay in service; `find` throws its error. */
  async all(): Promise<ServedProblem[]> {
    const rows = await this.db.selectFrom("problems").selectAll().orderBy("id").execute();
    const leftOut = (error: unknown) => (error instanceof Outage ? Promise.reject(error) : undefined);
    return (await Promise.all(rows.map((row) => this.served(row).catch(leftOut)))).filter((one) => one !== undefined);
  }

  async find(id: string): Promise<ServedProblem | undefined> {
    const row = await this.db.selectFrom("problems").selectAll().where("id", "=", id.normalize()).executeTakeFirst();
    return row && this.served(row);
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

  private async served(row: {
    id: string;
    version: string | null;
    removed: number;
  }): Promise<ServedProblem | undefined> {
    const { id, version } = row;
    if (version === null) return undefined;
    const loaded = this.loaded.get(id) ?? new PromiseCache<string, Problem>(1);
    this.loaded.set(id, loaded);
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
