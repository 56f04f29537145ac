import { folded } from "../../classroom/grades/names.ts";

export interface TeamPlan {
  name: string;
  /** Usernames. */
  members: string[];
}

interface KnownTeam {
  id: string;
  name: string;
  members: { username: string }[];
}

/**
 * The id of the team, and so of the work, that each plan carries on. That goes by who is in it, since a file may number
 * the same teams anew. A team with a member whom the plans leave out is carried on only under its own name.
 */
export function continuedTeams(plans: TeamPlan[], teams: KnownTeam[]): Map<TeamPlan, string> {
  const planOf = new Map(plans.flatMap((plan) => plan.members.map((username) => [username, plan] as const)));
  const matches = teams.flatMap(({ id, name, members }) => {
    const theirs = members.flatMap(({ username }) => planOf.get(username) ?? []);
    return [...new Set(theirs)]
      .map((plan) => ({
        ...{ plan, id },
        shared: theirs.filter((one) => one === plan).length,
        hasName: folded(plan.name) === folded(name),
      }))
      .filter(({ hasName }) => hasName || theirs.length === members.length);
  });
  matches.sort((one, other) => other.shared - one.shared || Number(other.hasName) - Number(one.hasName));
  const continued = new Map<TeamPlan, string>();
  const taken = new Set<string>();
  for (const { plan, id } of matches) {
    if (continued.has(plan) || taken.has(id)) continue;
    continued.set(plan, id);
    taken.add(id);
  }
  return continued;
}
