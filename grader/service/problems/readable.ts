import { accessTo, type ProblemAccess, type Standing, standingsOf, type Visitor } from "../assignments/access.ts";
import { refuse } from "../refusal.ts";
import type { Service } from "../service.ts";
import type { Served } from "./catalogue.ts";

export interface Readable extends Served {
  access: ProblemAccess;
}

export async function readableProblems(
  { catalogue }: Service,
  visitor: Visitor,
  standings: Standing[],
): Promise<Readable[]> {
  const all = (await catalogue.all()).map((served) => ({
    ...served,
    access: accessTo(served.problem, visitor.user, standings),
  }));
  return all.filter(({ access, removed }) => access.mayRead && (!removed || access.running.length > 0));
}

/** A deleted folder does not take a problem out of an assignment that is under way. */
export async function readableProblem({ db, catalogue }: Service, visitor: Visitor, id: string): Promise<Readable> {
  const served = await catalogue.find(id);
  const access = served && accessTo(served.problem, visitor.user, await standingsOf(db, visitor));
  if (access?.isElsewhere) throw refuse("forbidden", (say) => say.wrongAddress(visitor.address));
  if (!served || !access?.mayRead || (served.removed && access.running.length === 0))
    throw refuse("not-found", (say) => say.noProblem);
  return { ...served, access };
}
