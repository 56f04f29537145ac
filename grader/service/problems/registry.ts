import type { Judge } from "../../judge/judge.ts";
import type { Problem } from "../../problem/problem.ts";
import { type Example, examplesOf } from "../../statement/statement.ts";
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
  private readonly loaded = new Map<string, { version: string; problem: Promise<Problem> }>();
  private readonly examples = new WeakMap<Problem, Promise<Example[]>>();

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
    const known = this.examples.get(problem) ?? this.answerExamples(examplesOnly(problem));
    this.examples.set(problem, known);
    known.catch(() => this.examples.delete(problem));
    return known;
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
    let known = this.loaded.get(id);
    if (known?.version !== version) {
      known = { version, problem: this.versions.load(version) };
      this.loaded.set(id, known);
      known.problem.catch(() => this.loaded.delete(id));
    }
    return { problem: await known.problem, version, removed: row.removed === 1 };
  }
}

/**
 * The problem with its examples alone. They are all in the statement, so even an exam's student may see their runs
 * whole.
 */
export function examplesOnly(problem: Problem): Problem {
  return { ...problem, cases: problem.cases.filter(({ example }) => example), stress: undefined, exam: false };
}
