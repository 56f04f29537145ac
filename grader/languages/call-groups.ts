import type { Limits } from "../problem/problem.ts";
import type { Measurement, Session } from "../sandbox/sandbox.ts";
import { sum } from "../support/arithmetic.ts";
import type { Build } from "./build.ts";
import type { Observation } from "./observation.ts";
import type { Request } from "./request.ts";
import { runLimits } from "./run-limits.ts";

/*
 * Sends many quick calls to a runner as one line, since relaying and measuring such a call costs more than making it.
 *
 * The sandbox then measures the group as a whole. So a group counts only if nothing in it needs telling apart: all its
 * calls together stayed far below the limits of one, and none printed or touched a file. Any other group is void, and
 * its sequence is run again, a call at a time.
 */

const SEPARATOR = "\t";
const LEAST_CALLS = 4;
const MOST_BYTES = 64 * 1024;
const MOST_REPLY_BYTES = 2 ** 20;
/** A group may take this long. It is planned to take a fifth of that, since inputs grow and machines slow down. */
const MOST_MS = 200;
const PLANNED_MS = MOST_MS / 5;
/** No more groups are made after calls that took this long in all, because a void group means making those again. */
const MOST_AT_STAKE_MS = 1000;
/** A longer request is sent alone, as it may be much slower than those before it. */
const LONGEST_CALL_BYTES = 2048;

/** Chooses the groups of one session, by how its calls have gone. */
export class CallGroups {
  private isOn: boolean;
  private atStakeMs = 0;
  private paceMs = 0;

  constructor(
    build: Build,
    private readonly limits: Limits,
  ) {
    this.isOn = build.takesGroups === true && limits.timeMs >= 2 * MOST_MS;
  }

  /** Takes note of the latest calls of a sequence. `areFirst` if it has just begun. */
  note(observations: Observation[], areFirst: boolean): void {
    const spentMs = sum(observations.map((one) => one.spentMs));
    this.atStakeMs = spentMs + (areFirst ? 0 : this.atStakeMs);
    this.paceMs = spentMs / observations.length;
    if (observations.some(({ printed }) => printed !== "")) this.isOn = false;
  }

  /** The first of these requests, as many as are worth sending as a group. That may be none. */
  pick(requests: readonly Request[]): Request[] {
    if (!this.isOn || this.atStakeMs > MOST_AT_STAKE_MS) return [];
    const group: Request[] = [];
    let bytes = 0;
    for (const request of requests) {
      const { length } = request.payload();
      bytes += length;
      const isFull = bytes > MOST_BYTES || group.length * this.paceMs > PLANNED_MS;
      if (isFull || length > LONGEST_CALL_BYTES || request.files || request.keepsOutput) break;
      group.push(request);
    }
    return group.length >= LEAST_CALLS ? group : [];
  }

  /** A measurement for each call, with an equal share of the time. Undefined if the group is void. */
  async run(session: Session, group: Request[]): Promise<Measurement[] | undefined> {
    const limits = { ...runLimits(this.limits, group), cpuMs: MOST_MS, idleMs: MOST_MS, replyBytes: MOST_REPLY_BYTES };
    const [whole] = await session.run({ restart: false, requests: [oneLine(group)], limits });
    const replies = whole && isUneventful(whole) ? whole.reply.split(SEPARATOR) : [];
    this.isOn = replies.length === group.length;
    if (!whole || !this.isOn) return undefined;
    const shared = { ...whole, cpuMs: whole.cpuMs / group.length, idleMs: whole.idleMs / group.length };
    return replies.map((reply) => ({ ...shared, reply }));
  }
}

/** Puts the separator in place of each line's end but the last. JSON has no bare tab of its own. */
function oneLine(group: Request[]): Buffer {
  const line = Buffer.concat(group.map((request) => request.payload()));
  let end = 0;
  for (const request of group.slice(0, -1)) {
    end += request.payload().length;
    line.write(SEPARATOR, end - 1);
  }
  return line;
}

function isUneventful({ ending, cpuMs, stdout, files = {}, removedFiles, isCluttered }: Measurement): boolean {
  const touchedFiles = Object.keys(files).length > 0 || removedFiles !== undefined || isCluttered === true;
  return ending === "replied" && cpuMs <= MOST_MS && stdout === "" && !touchedFiles;
}
