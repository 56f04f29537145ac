// Keeps a course's members in step with the platform's, through Names and Role Provisioning Services.

import { setImmediate as pause } from "node:timers/promises";
import type { Translated } from "../../messages/lang.ts";
import { examUnderWay } from "../courses/courses.ts";
import { accountFor } from "../providers/identities.ts";
import type { Platform } from "../providers/provider.ts";
import { Refusal } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { now } from "../storage/tables.ts";
import type { Listed } from "./claims.ts";
import { listedIn, rosterPage, SCOPES } from "./claims.ts";
import { PlatformClient, PlatformFault } from "./client.ts";
import type { Connection } from "./connections.ts";
import { enrolListed, unenrolUnlisted } from "./enrolment.ts";
import type { Renew } from "./turns.ts";

const MOST_MEMBERS = 5000;
/** So many are enrolled in one transaction, and other requests get in between. */
const AT_A_TIME = 20;

export interface LeftOut {
  name: string;
  reason: Required<Translated>;
}

/** `goOn` is asked between pages, and throws to stop. */
export async function fetchRoster(
  db: Db,
  platform: Platform,
  url: string,
  goOn?: () => Promise<void>,
): Promise<Listed[]> {
  const type = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json";
  const listed: Listed[] = [];
  for await (const page of new PlatformClient(db, platform).pages(url, SCOPES.roster, type, rosterPage)) {
    listed.push(...listedIn(page, platform));
    if (listed.length > MOST_MEMBERS) throw new PlatformFault(`more than ${MOST_MEMBERS} members`);
    await goOn?.();
  }
  if (listed.length === 0) throw new PlatformFault("the roster is empty");
  return listed;
}

export async function syncRoster(db: Db, connection: Connection, renew: Renew): Promise<void> {
  const { context, platform } = connection;
  const { rosterUrl } = context;
  if (!rosterUrl) return;
  const goOn = async (): Promise<void> => {
    await pause();
    if (!(await renew())) throw new PlatformFault("the reading was interrupted");
  };
  const read = (): Promise<Listed[]> => fetchRoster(db, platform, rosterUrl, goOn);
  const listed = await read();
  const leftOut: LeftOut[] = [];
  for (let start = 0; start < listed.length; start += AT_A_TIME) {
    await goOn();
    await db.transaction().execute(async (tx) => {
      for (const one of listed.slice(start, start + AT_A_TIME)) leftOut.push(...(await enrolOne(tx, connection, one)));
    });
  }
  await removeMissing(db, connection, listed, read);
  await db
    .updateTable("ltiContexts")
    .set({ syncedAt: now(), leftOut: JSON.stringify(leftOut) })
    .where("id", "=", context.id)
    .execute();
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

/**
 * It takes two whole readings, since a roster that changes between two pages skips someone. Nobody is removed during an
 * exam. Nor is anyone who was added here and has never been in the roster.
 */
async function removeMissing(
  db: Db,
  connection: Connection,
  listed: Listed[],
  read: () => Promise<Listed[]>,
): Promise<void> {
  const { context, platform, course } = connection;
  const known = await db
    .selectFrom("ltiMembers")
    .innerJoin("identities", "identities.userId", "ltiMembers.userId")
    .select(["ltiMembers.userId", "subject"])
    .where((row) => row.and({ contextId: context.id, issuer: platform.issuer }))
    .where((row) => row.or([row("rosterRole", "is not", null), row("launchRole", "is not", null)]))
    .execute();
  const missing = notIn(listed, known);
  if (missing.length === 0 || (await examUnderWay(db, course))) return;
  for (const { userId } of notIn(await read(), missing))
    await db.transaction().execute((tx) => unenrolUnlisted(tx, connection, userId));
}

function notIn<Person extends { subject: string }>(listed: Listed[], people: Person[]): Person[] {
  const subjects = new Set(listed.map(({ person }) => person.subject));
  return people.filter(({ subject }) => !subjects.has(subject));
}
