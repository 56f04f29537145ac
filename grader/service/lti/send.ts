// Sends queued scores through Assignment and Grade Services.
//
// An older mark never lands over a newer one. A student has one row, with their latest score, and one server sends a column
// at a time. Each try also has a later timestamp than the last, so the platform refuses a request that was overtaken.

import { requireAssignment } from "../assignments/find.ts";
import type { Db } from "../storage/database.ts";
import { fromNow, now } from "../storage/tables.ts";
import { SCOPES } from "./claims.ts";
import { PlatformClient, PlatformFault } from "./client.ts";
import type { Connection } from "./connections.ts";
import { findConnection } from "./connections.ts";
import type { Link, Score } from "./scores.ts";
import { basisOf, holdOn, queueScores } from "./scores.ts";
import type { Renew } from "./turns.ts";
import { retryTime } from "./turns.ts";

const SCORE_TYPE = "application/vnd.ims.lis.v1.score+json";
/** A turn ends after so many, so that the marks are worked out afresh and other columns get their turn. */
const MOST_IN_A_TURN = 100;
/** Working the marks out holds up the server, so it rests this many times as long before doing that again. */
const REST_FACTOR = 100;
const MOST_REST_MS = 15_000;
const IDLE_MS = 2000;
/** A refusal may pass too, such as Canvas's for an assignment that is not published yet. */
const REFUSED_MS = 3_600_000;

type Due = Awaited<ReturnType<typeof dueScores>>[number];

/** Gives the milliseconds until the link's next turn. */
export async function sendMarks(db: Db, id: string, renew: Renew): Promise<number> {
  const link = await db.selectFrom("ltiLinks").selectAll().where("id", "=", id).executeTakeFirst();
  const connection = link && (await findConnection(db, link.contextId));
  if (!connection) return 0;
  const assignment = await requireAssignment(db, connection, link.assignmentId);
  if (holdOn(assignment, link)) return IDLE_MS;
  const basis = await basisOf(db, assignment, link);
  const began = performance.now();
  if (basis !== link.basis) {
    await queueScores(db, connection, assignment, link);
    await db.updateTable("ltiLinks").set({ basis }).where("id", "=", id).execute();
  }
  const restMs = Math.min((performance.now() - began) * REST_FACTOR, MOST_REST_MS);
  const client = new PlatformClient(db, connection.platform);
  const scores = await dueScores(db, connection, link);
  for (const due of scores) {
    if (!(await renew()) || holdOn(await requireAssignment(db, connection, assignment.id), link)) break;
    await sendScore(db, client, link, due);
  }
  return Math.max(restMs, scores.length < MOST_IN_A_TURN ? IDLE_MS : 0);
}

/** Those that have failed least come first, so that one which always fails holds up no other. */
function dueScores(db: Db, { platform, context }: Connection, link: Link) {
  return db
    .selectFrom("ltiScores")
    .innerJoin("identities", "identities.userId", "ltiScores.userId")
    .select(["ltiScores.userId", "subject", "score", "stampedAt", "failures"])
    .where((row) => row.and({ linkId: link.id, issuer: platform.issuer }))
    .where("state", "in", ["waiting", "refused"])
    .where("ltiScores.userId", "in", db.selectFrom("ltiMembers").select("userId").where("contextId", "=", context.id))
    .where("dueAt", "<=", now())
    .orderBy("failures")
    .limit(MOST_IN_A_TURN)
    .execute();
}

/** It throws if the whole platform may be down, which ends the turn. A 409 or a 500 may be this one student's alone. */
async function sendScore(db: Db, client: PlatformClient, link: Link, due: Due): Promise<void> {
  const { userId, score, stampedAt } = due;
  const row = db.updateTable("ltiScores").where((one) => one.and({ linkId: link.id, userId, score }));
  // Moodle compares whole seconds.
  const timestamp = new Date(Math.max(Date.now(), (Date.parse(stampedAt) || 0) + 1000)).toISOString();
  await row.set({ stampedAt: timestamp }).execute();
  try {
    await client.post(
      link.lineItem.replace(/\/?(\?|$)/, "/scores$1"),
      SCOPES.score,
      SCORE_TYPE,
      messageOf(due, timestamp),
    );
    await row.set({ state: "sent", failures: 0, fault: null }).execute();
  } catch (error) {
    if (!(error instanceof PlatformFault)) throw error;
    const failures = due.failures + 1;
    const state = error.isFinal ? "refused" : "waiting";
    await row
      .set({ state, failures, fault: error.message, dueAt: error.isFinal ? fromNow(REFUSED_MS) : retryTime(failures) })
      .execute();
    if (!error.isFinal && error.status !== 409 && error.status !== 500) throw error;
  }
}

function messageOf({ subject: userId, score }: Due, timestamp: string): object {
  const { grade, scale, comment }: Score = JSON.parse(score);
  const progress =
    grade === null
      ? { activityProgress: "Initialized", gradingProgress: "NotReady" }
      : { activityProgress: "Completed", gradingProgress: "FullyGraded", scoreGiven: grade };
  // Canvas would otherwise take each score for a submission made now, which may be late or past the attempts that it allows.
  const onlyAGrade = { "https://canvas.instructure.com/lti/submission": { new_submission: false } };
  return { userId, timestamp, scoreMaximum: scale, comment, ...progress, ...onlyAGrade };
}
