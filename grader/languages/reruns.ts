/*
 * Runs a whole program many times in one process, where a process is slow to start. The runner gives each run fresh
 * state, or else declines it:
 *
 *   { load: …, rerun: { stdin, args, pieceEnds? } } → { status, printedAtWaits, raised? } | { isDeclined }
 *
 * `stdin` is in base64. The other keys mean what they do in a sandbox's `Execution` and `Measurement`.
 */

import * as z from "zod";
import type { Execution, Measurement, RunLimits, Session } from "../sandbox/sandbox.ts";
import { ProcessLost } from "../sandbox/sandbox.ts";
import { parseObject, requestLine } from "./protocol.ts";

/**
 * A run that needs more of its time limit is left to a process of its own. All but the first get little, because a
 * runtime that has warmed up is several times as fast as the new one that the limit is meant for.
 */
const SHARE_OF_TIME = { first: 0.5, later: 0.1 };
/** Each run that is left to a process of its own also ends the shared one, so after this many all are. */
const MOST_DECLINED = 3;

const REPLY = z.object({ status: z.int(), printedAtWaits: z.array(z.int().min(0)) });

export class Reruns {
  private declined = 0;
  private isWarm = false;
  private readonly load: object;

  constructor(
    private readonly session: Session,
    load: Buffer,
  ) {
    this.load = JSON.parse(load.toString());
  }

  /** To be told when the session is used for anything else, which ends the shared process. */
  noteEnded(): void {
    this.isWarm = false;
  }

  /** Measures the first executions as if each had been a process. It gives none if the first must have its own. */
  async execute(executions: Execution[], limits: RunLimits): Promise<Measurement[]> {
    if (this.declined >= MOST_DECLINED || executions.some(({ files }) => files)) return [];
    const requests = executions
      .slice(0, this.isWarm ? undefined : 1)
      .map(({ stdin, args = [], pieceEnds }) =>
        requestLine({ ...this.load, rerun: { stdin: stdin.toString("base64"), args, pieceEnds } }),
      );
    const share = SHARE_OF_TIME[this.isWarm ? "later" : "first"];
    const shorter = { ...limits, cpuMs: limits.cpuMs * share, idleMs: limits.idleMs * share };
    const measured = await this.session.run({ restart: false, requests, limits: shorter }).catch((error) => {
      if (error instanceof ProcessLost) return [];
      throw error;
    });
    const exits: Measurement[] = [];
    for (const [index, measurement] of measured.entries()) {
      const exit = asExit(measurement, executions[index] as Execution, shorter);
      if (!exit) break;
      exits.push(exit);
    }
    this.isWarm = measured.at(-1)?.ending === "replied";
    if (exits.length === 0) this.declined++;
    return exits;
  }
}

function asExit(measurement: Measurement, { lineByLine }: Execution, limits: RunLimits): Measurement | undefined {
  if (measurement.ending !== "replied" || measurement.cpuMs > limits.cpuMs) return undefined;
  const reply = REPLY.safeParse(parseObject(measurement.reply)).data;
  if (!reply) return undefined;
  const { status, printedAtWaits } = reply;
  return { ...measurement, ending: "exited", status, ...(lineByLine && { printedAtWaits }) };
}
