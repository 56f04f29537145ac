import { isStaff } from "../accounts/users.ts";
import { standingsOf, type Visitor } from "../assignments/access.ts";
import { entrantsOf } from "../marks/efforts.ts";
import { notFound, refuse } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { frozenSince, type Ranked, rank } from "./rank.ts";

export interface Ranking {
  title: string;
  kind: "icpc" | "ioi";
  timeZone: string;
  /** For students: `frozen` stops at `freezesAt`, and an exam's is `withheld`. Staff always get the live rows. */
  state: "live" | "frozen" | "withheld";
  freezesAt: string | null;
  unfrozen: boolean;
  problems: string[];
  rows: (Omit<Ranked<never>, "who"> & { name: string; you: boolean })[];
}

export async function readRanking(db: Db, visitor: Visitor, id: string): Promise<Ranking> {
  const { user, at, address } = visitor;
  const standing = (await standingsOf(db, visitor)).find(({ assignment }) => assignment.id === id);
  if (!standing || (standing.phase === "upcoming" && !isStaff(user))) throw notFound();
  const { assignment } = standing;
  const { title, ranking: kind, timeZone, freezesAt, unfrozen, exam } = assignment;
  if (kind === "none") throw notFound();
  if (standing.isElsewhere) throw refuse("forbidden", (say) => say.wrongAddress(address));
  const since = frozenSince(assignment, at);
  const state = since === undefined ? "live" : exam ? "withheld" : "frozen";
  const entrants = state === "withheld" && !isStaff(user) ? [] : await entrantsOf(db, assignment);
  const rows = rank(entrants, assignment, isStaff(user) ? undefined : since).map(({ who, ...row }) => ({
    name: who.name,
    you: who.id === user.id,
    ...row,
  }));
  return {
    title,
    kind,
    timeZone,
    state,
    freezesAt,
    unfrozen,
    problems: assignment.problems.map((one) => one.problem),
    rows,
  };
}
