// What an instructor sees of a course's connections, and can do about them.

import type { Lang } from "../../messages/lang.ts";
import { allAssignments } from "../assignments/assignments.ts";
import { requireAssignment } from "../assignments/find.ts";
import { logChange } from "../changes/log-change.ts";
import type { Scope } from "../courses/course.ts";
import type { Member, Viewer } from "../courses/people.ts";
import { isInView, studentsOf } from "../courses/people.ts";
import type { Actor } from "../courses/permissions.ts";
import type { Provider } from "../providers/provider.ts";
import { allProviders } from "../providers/provider.ts";
import { notFound } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { now } from "../storage/tables.ts";
import { refusePlatform } from "./connections.ts";
import type { LeftOut } from "./roster.ts";
import type { Hold, Link } from "./scores.ts";
import { holdOn } from "./scores.ts";
import { hasten } from "./turns.ts";

export interface ConnectionStatus {
  id: string;
  platform: string;
  /** Nothing passes while an administrator has the platform turned off. */
  enabled: boolean;
  title: string;
  hasRoster: boolean;
  syncedAt: string | null;
  fault: string | null;
  leftOut: { name: string; reason: string }[];
  links: LinkStatus[];
}

export interface LinkStatus {
  id: string;
  assignment: string;
  title: string;
  hold: Hold | null;
  fault: string | null;
  sent: number;
  unsent: UnsentScore[];
}

export interface UnsentScore extends Pick<Member, "username" | "name"> {
  state: "waiting" | "refused";
  grade: number | null;
  fault: string | null;
}

export interface PlatformStatus {
  connections: ConnectionStatus[];
  /** The students whom no connected course has, so that their marks go nowhere. */
  unknown: Pick<Member, "username" | "name">[];
}

export async function platformStatus(db: Db, viewer: Viewer, lang: Lang): Promise<PlatformStatus> {
  const contexts = await db
    .selectFrom("ltiContexts")
    .selectAll()
    .where("courseId", "=", viewer.course.id)
    .orderBy("title")
    .execute();
  if (contexts.length === 0) return { connections: [], unknown: [] };
  const providers = await allProviders(db);
  const students = (await studentsOf(db, viewer)).filter((one) => !one.isGone && isInView(viewer, one));
  const connections: ConnectionStatus[] = [];
  for (const { id, providerId, title, rosterUrl, syncedAt, fault, leftOut } of contexts) {
    const { name: platform, enabled } = providers.find((one) => one.id === providerId) as Provider;
    connections.push({
      ...{ id, platform, enabled, title, hasRoster: rosterUrl !== null, syncedAt, fault },
      leftOut: JSON.parse(leftOut).map(({ name, reason }: LeftOut) => ({ name, reason: reason[lang] })),
      links: await linkStatuses(db, viewer, id, students),
    });
  }
  const members = await db
    .selectFrom("ltiMembers")
    .select("userId")
    .where(
      "contextId",
      "in",
      contexts.map(({ id }) => id),
    )
    .execute();
  const known = new Set(members.map(({ userId }) => userId));
  return {
    connections,
    unknown: students.filter(({ id }) => !known.has(id)).map(({ username, name }) => ({ username, name })),
  };
}

async function linkStatuses(db: Db, scope: Scope, contextId: string, students: Member[]): Promise<LinkStatus[]> {
  const links = await db.selectFrom("ltiLinks").selectAll().where("contextId", "=", contextId).orderBy("id").execute();
  const statuses: LinkStatus[] = [];
  for (const assignment of await allAssignments(db, scope))
    for (const link of links.filter(({ assignmentId }) => assignmentId === assignment.id)) {
      const rows = await db
        .selectFrom("ltiScores")
        .select(["userId", "state", "score", "fault"])
        .where("linkId", "=", link.id)
        .execute();
      const scores = new Map(rows.map((row) => [row.userId, row]));
      const unsent = students.flatMap(({ id, username, name }) => {
        const { state = "sent", score = "", fault = null } = scores.get(id) ?? {};
        return state === "sent" || state === "withheld"
          ? []
          : { username, name, state, grade: JSON.parse(score).grade, fault };
      });
      statuses.push({
        ...{ id: link.id, assignment: assignment.id, title: assignment.title, fault: link.fault },
        ...{ hold: holdOn(assignment, link) ?? null, unsent },
        sent: students.filter(({ id }) => scores.get(id)?.state === "sent").length,
      });
    }
  return statuses;
}

export async function askForSync(db: Db, { course }: Scope, id: string): Promise<void> {
  const own = db
    .selectFrom("ltiContexts")
    .select("id")
    .where((row) => row.and({ id, courseId: course.id }));
  if (!(await own.executeTakeFirst())) throw notFound();
  await hasten(db, "ltiContexts", id);
}

/** Sends every mark of the column again, now. For an exam that is over, this is what releases them. */
export function sendAll(db: Db, actor: Actor, id: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const link = await requireLink(tx, actor, id);
    const assignment = await requireAssignment(tx, actor, link.assignmentId);
    const hold = holdOn(assignment, link);
    if (hold && hold !== "exam") throw refusePlatform("conflict", (say) => say.holds[hold]);
    await tx
      .updateTable("ltiLinks")
      .set({ releasedUntil: assignment.exam ? assignment.endsAt : null, basis: "" })
      .where("id", "=", id)
      .execute();
    // A withheld score stays so, because a turn that is under way would send it before looking at the marks again.
    await tx
      .updateTable("ltiScores")
      .set({ state: "waiting", dueAt: now(), failures: 0 })
      .where("linkId", "=", id)
      .where("state", "<>", "withheld")
      .execute();
    await hasten(tx, "ltiLinks", id);
    await logChange(tx, actor, "marks-sent", { assignment: assignment.id });
  });
}

/** For a column that was deleted on the platform. One that is still there comes back. */
export async function forgetLink(db: Db, scope: Scope, id: string): Promise<void> {
  await requireLink(db, scope, id);
  await db.deleteFrom("ltiLinks").where("id", "=", id).execute();
}

async function requireLink(db: Db, { course }: Scope, id: string): Promise<Link> {
  const ofCourse = db.selectFrom("ltiContexts").select("id").where("courseId", "=", course.id);
  const link = await db
    .selectFrom("ltiLinks")
    .selectAll()
    .where("id", "=", id)
    .where("contextId", "in", ofCourse)
    .executeTakeFirst();
  if (!link) throw notFound();
  return link;
}
