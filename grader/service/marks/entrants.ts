import { group } from "../../classroom/group.ts";
import type { Assignment } from "../assignments/assignments.ts";
import type { Scope } from "../courses/course.ts";
import { byName } from "../courses/people.ts";
import type { Db } from "../storage/database.ts";
import type { ProblemHistory } from "./mark.ts";
import type { Participant } from "./participants.ts";
import { entrantIdOf, participantsOf } from "./participants.ts";

/** Who a ranking places and a grader reviews: a team, or a student who has none. */
export interface Entrant {
  id: string;
  name: string;
  members: Participant[];
  /** Those of all its members. */
  sections: string[];
  opensAt: string;
  /** One for each problem. A team's has only the overrides that were made for all its members at once. */
  histories: ProblemHistory[];
}

/** By name. */
export async function entrantsOf(db: Db, scope: Scope, assignment: Assignment): Promise<Entrant[]> {
  const participants = await participantsOf(db, scope, assignment);
  const entrants = [...group(participants.map((one) => [entrantIdOf(one), one] as const))].map(
    ([id, members]): Entrant => {
      const [first] = members as [Participant];
      const histories = first.histories.map(({ attempts, overrides }, index) => ({
        attempts,
        overrides: overrides.filter(({ at }) =>
          members.every((one) => one.histories[index]?.overrides.some((own) => own.at === at)),
        ),
      }));
      const sections = [...new Set(members.flatMap((one) => one.sections))];
      return {
        id,
        name: first.team?.name ?? first.name,
        members,
        sections,
        opensAt: first.assignment.opensAt,
        histories,
      };
    },
  );
  return entrants.sort((one, other) => byName.compare(one.name, other.name));
}
