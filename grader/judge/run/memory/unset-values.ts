/*
 * No sanitizer of GCC's sees a value that was never set. So the checked build fills such memory with a pattern, and a
 * twin of it fills it with zeros. If each always gives its own answer, and the two differ, the answer hangs on the fill.
 */

import type { MemoryChecks, MemoryFault } from "../../../languages/memory-fault.ts";
import type { Observation } from "../../../languages/observation.ts";
import type { Request } from "../../../languages/request.ts";
import type { CheckedSessions } from "./checked-sessions.ts";

/** A program that tosses a coin gets through this many rounds once in eight million tries. */
const ROUNDS = 12;
const MOST_FALSE_LEADS = 3;
/** Matches the start of an int that is made of the stack's pattern or of the heap's. */
const PATTERN = /-1684\d{4}|-15158\d{5}/;

const outcomeOf = ({ event, printed, folder }: Observation): string =>
  JSON.stringify([event, printed, folder?.written.map((name) => folder.files.get(name)?.toString("latin1"))]);

/** Whether a checked run looks as if it had used a value that was never set. */
export function hintsAtUnset(plain: Observation, checked: Observation): boolean {
  const outcome = outcomeOf(checked);
  return outcome !== outcomeOf(plain) || PATTERN.test(outcome);
}

/** Tells whether the answers of one program depend on memory that it never set. */
export class UnsetValues {
  private isProved = false;
  private falseLeads = 0;

  constructor(private readonly sessions: CheckedSessions) {}

  async faultIn(request: Request, checks: MemoryChecks): Promise<MemoryFault | undefined> {
    if (!this.isProved && this.falseLeads >= MOST_FALSE_LEADS) return undefined;
    if (!(await this.differsSteadily(request, checks))) return void this.falseLeads++;
    this.isProved = true;
    const { suspected } = await this.sessions.builds.with({ ...checks, unset: "find" });
    return suspected ?? { cause: "unset", frames: [] };
  }

  private async differsSteadily(request: Request, checks: MemoryChecks): Promise<boolean> {
    const seen = [new Set<string>(), new Set<string>()] as const;
    for (let round = 0; round < (this.isProved ? 1 : ROUNDS); round++) {
      const runs = [
        await this.sessions.run(checks, request),
        await this.sessions.run({ ...checks, unset: "zero" }, request),
      ];
      if (runs.some(({ event }) => event.kind === "limit")) return false;
      const [filled = "", zeroed = ""] = runs.map(outcomeOf);
      if (filled === zeroed || seen[0].add(filled).size > 1 || seen[1].add(zeroed).size > 1) return false;
    }
    return true;
  }
}
