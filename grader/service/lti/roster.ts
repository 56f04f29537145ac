// Keeps a course's members in step with the platform's, through Names and Role Provisioning Services.

import { setImmediate as pause } from "node:timers/promises";
import type { Translated } from "../../messages/lang.ts";
import { accountFor } from "../providers/identities.ts";
import type { Platform } from "../providers/provider.ts";
import { Refusal } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { now } from "../storage/tables.ts";
import type { Listed } from "./claims.ts";
import { listedIn, rosterPage, SCOPES } from "./claims.ts";
import { PlatformClient, PlatformFault } from "./client.ts";
import type { Connection } from "./enrolment.ts";
import { enrolListed, unenrolUnlisted } from "./enrolment.ts";

const MOST_MEMBERS = 5000;
/** So many are enrolled in one transaction, and other requests get in between. */
const AT_A_TIME = 20;

export interface LeftOut {
  name: string;
  reason: Required<Translated>;
}

export async function fetchRoster(db: Db, platform: Platform, url: string): Promise<Listed[]> {
  const type = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json";
  const listed: Listed[] = [];
  for await (const page of new PlatformClient(db, platform).pages(url, SCOPES.roster, type, rosterPage)) {
    listed.push(...listedIn(page, platform));
    if (listed.length > MOST_MEMBERS) throw new PlatformFault(`more than ${MOST_MEMBERS} members`);
  }
  return listed;
}

/** Nobody is removed unless the whole roster was read. An empty one is taken for a fault. */
export async function syncRoster(db: Db, connection: Connection): Promise<void> {
  const { context, platform } = connection;
  if (!context.rosterUrl) return;
  const listed = await fetchRoster(db, platform, context.rosterUrl);
  if (listed.length === 0) throw new PlatformFault("the roster is empty");
  const leftOut: LeftOut[] = [];
  for (let start = 0; start < listed.length; start += AT_A_TIME) {
    await pause();
    await db.transaction().execute(async (tx) => {
      for (const one of listed.slice(start, start + AT_A_TIME)) leftOut.push(...(await enrolOne(tx, connection, one)));
    });
  }
  await db.transaction().execute(async (tx) => {
    for (const userId of await unlisted(tx, connection, listed)) await unenrolUnlisted(tx, connection, userId);
    await tx
      .updateTable("ltiContexts")
      .set({ syncedAt: now(), leftOut: JSON.stringify(leftOut) })
      .where("id", "=", context.id)
      .execute();
  });
}

async function enrolOne(tx: Db, connection: Connection, { person, role }: Listed): Promise<LeftOut[]> {
  try {
    await enrolListed(tx, connection, await accountFor(tx, connection.platform, person, true), role);
    return [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [{ name: person.name ?? person.username ?? person.subject, reason: error.words }];
  }
}

/** Only those whom the roster once had. Someone who was added here, or who has only launched, is not its to remove. */
async function unlisted(tx: Db, { context, platform }: Connection, listed: Listed[]): Promise<string[]> {
  const subjects = new Set(listed.map(({ person }) => person.subject));
  const known = await tx
    .selectFrom("ltiMembers")
    .innerJoin("identities", "identities.userId", "ltiMembers.userId")
    .select(["ltiMembers.userId", "subject"])
    .where((row) => row.and({ contextId: context.id, issuer: platform.issuer }))
    .where("rosterRole", "is not", null)
    .execute();
  return known.filter(({ subject }) => !subjects.has(subject)).map(({ userId }) => userId);
}
