// Works out what the platform's gradebook should hold, and queues what differs from what it was last given.

import { sha256 } from "../../support/text.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { marksOf } from "../marks/marks.ts";
import type { Participant } from "../marks/participants.ts";
import { hasWork, participantsOf } from "../marks/participants.ts";
import { tallyOf } from "../marks/standings.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";
import { now } from "../storage/tables.ts";
import type { Connection } from "./connections.ts";

export type Link = Tables["ltiLinks"];

/** A null grade takes back one that was sent. */
export interface Score {
  grade: number | null;
  scale: number;
  /** An override's note for the student. */
  comment?: string;
}

/** Why none of an assignment's marks are sent yet. */
export type Hold = "review" | "exam-running" | "exam";

/** A zero that falls due with no other change, or a student who has left, is noticed within this long. */
const LOOK_AGAIN_MS = 5 * 60_000;
const AT_A_TIME = 500;

export function holdOn({ review, reviewReleased, exam, endsAt }: Assignment, link: Link): Hold | undefined {
  if (exam && now() <= endsAt) return "exam-running";
  if (review && !reviewReleased) return "review";
  return exam && (link.releasedUntil ?? "") < endsAt ? "exam" : undefined;
}

/** It changes when the marks may have. It is cheap, while the marks of a large class are not. */
export async function basisOf(db: Db, assignment: Assignment, link: Link): Promise<string> {
  const members = db
    .selectFrom("ltiMembers")
    .select(({ fn }) => fn.countAll().as("count"))
    .where("contextId", "=", link.contextId);
  const moment = [Math.floor(Date.now() / LOOK_AGAIN_MS), assignment.closesAt < now()];
  return sha256(JSON.stringify([assignment, moment, await members.execute(), await tallyOf(db, assignment.id)]));
}

export async function queueScores(db: Db, connection: Connection, assignment: Assignment, link: Link): Promise<void> {
  const participants = new Map((await participantsOf(db, connection, assignment)).map((one) => [one.id, one]));
  const members = await db.selectFrom("ltiMembers").select("userId").where("contextId", "=", link.contextId).execute();
  const rows = await db
    .selectFrom("ltiScores")
    .select(["userId", "score", "state"])
    .where("linkId", "=", link.id)
    .execute();
  const queued = new Map(rows.map((row) => [row.userId, row]));
  const changed: { userId: string; score: string }[] = [];
  for (const { userId } of members) {
    const before = queued.get(userId);
    const wanted = scoreOf(participants.get(userId), assignment, before && JSON.parse(before.score));
    const score = JSON.stringify(wanted);
    if (wanted && (score !== before?.score || before.state === "withheld")) changed.push({ userId, score });
    if (!wanted && (before?.state === "waiting" || before?.state === "refused"))
      await db
        .updateTable("ltiScores")
        .set({ state: "withheld" })
        .where((row) => row.and({ linkId: link.id, userId }))
        .execute();
  }
  const waiting = { state: "waiting", dueAt: now(), failures: 0, fault: null } as const;
  for (let start = 0; start < changed.length; start += AT_A_TIME)
    await db
      .insertInto("ltiScores")
      .values(
        changed.slice(start, start + AT_A_TIME).map((row) => ({ ...row, ...waiting, linkId: link.id, stampedAt: "" })),
      )
      .onConflict((conflict) =>
        conflict.columns(["linkId", "userId"]).doUpdateSet((row) => ({ ...waiting, score: row.ref("excluded.score") })),
      )
      .execute();
}

/**
 * A grade goes when it counts in the gradebook here. While it is pending, or its owner is no longer the assignment's
 * student, the platform keeps what it has. But a zero is then taken back, so that work which waits for the judge never
 * shows as one.
 */
function scoreOf(
  participant: Participant | undefined,
  { scale }: Assignment,
  before: Score | undefined,
): Score | undefined {
  const takenBack = { grade: null, scale };
  if (participant && !hasWork(participant) && now() <= participant.closesAt) return before && takenBack;
  const { grade = null, override } = participant ? marksOf(participant, "student") : {};
  if (grade !== null) return { grade, scale, comment: override?.note };
  return before && !before.grade ? takenBack : undefined;
}
