// What an instructor chooses after a launch: the course to connect, and the assignment that a new link will open.

import { randomUUID } from "node:crypto";
import type { User } from "../accounts/users.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { allAssignments } from "../assignments/assignments.ts";
import type { Visitor } from "../assignments/states.ts";
import type { Course } from "../courses/course.ts";
import { refuseDepartment } from "../courses/course.ts";
import type { NewCourse } from "../courses/courses.ts";
import { addCourse } from "../courses/courses.ts";
import { enrol } from "../courses/members.ts";
import type { Actor } from "../courses/permissions.ts";
import { actorIn, can } from "../courses/permissions.ts";
import { notFound, refuse } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { toolAddresses } from "./addresses.ts";
import { DEEP_LINKING, LTI, LTI_VERSION } from "./claims.ts";
import type { Connection } from "./connections.ts";
import { connect, contextIdOf, findConnection, refusePlatform } from "./connections.ts";
import { signed } from "./keys.ts";
import type { StoredLaunch } from "./launches.ts";
import { isListedInstructor, requireLaunch } from "./launches.ts";
import { noteLaunchedLink } from "./links.ts";

export type CourseChoice = { course: string } | NewCourse;

export function mayMakeCourse(actor: Actor, { platform }: StoredLaunch): boolean {
  return platform.makesCourses || can(actor, "administer");
}

export async function connectLaunch(db: Db, visitor: Visitor, id: string, choice: CourseChoice): Promise<void> {
  const { user } = visitor;
  const launch = await requireLaunch(db, user, id);
  const isConfirmed =
    "course" in choice || can(visitor, "administer") || (await isListedInstructor(db, launch.platform, launch));
  if (launch.role !== "instructor" || !isConfirmed) throw refusePlatform("forbidden", (say) => say.instructorsChoose);
  await db.transaction().execute(async (tx) => {
    const course =
      "course" in choice
        ? (await teaching(tx, user, choice.course)).course
        : await makeCourse(tx, visitor, launch, choice);
    await connect(tx, { user, course }, launch.platform, launch);
    const connection = (await findConnection(tx, contextIdOf(launch.platform, launch))) as Connection;
    await noteLaunchedLink(tx, connection, launch);
  });
}

async function makeCourse(tx: Db, visitor: Visitor, launch: StoredLaunch, given: NewCourse): Promise<Course> {
  if (!mayMakeCourse(visitor, launch)) throw refuse("forbidden", (say) => say.forbidden);
  const { user } = visitor;
  const course = await addCourse(tx, user, given);
  await enrol(tx, { user, course }, user.id, { role: "instructor" });
  return course;
}

async function teaching(db: Db, user: User, courseId: string): Promise<Actor> {
  const actor = await actorIn(db, user, courseId);
  if (!actor || !can(actor, "manage-people")) throw refusePlatform("forbidden", (say) => say.notYourCourse);
  if (actor.course.archived) throw refuseDepartment("conflict", (say) => say.isArchived);
  return actor;
}

export async function linkableAssignments(db: Db, user: User, { connection }: StoredLaunch): Promise<Assignment[]> {
  return allAssignments(db, await teaching(db, user, connection?.course.id ?? ""));
}

/** The signed message that the browser takes back to the platform. With no assignment, the link opens the course. */
export async function deepLinkReply(
  db: Db,
  user: User,
  id: string,
  assignmentId: string | null,
  siteUrl: string,
): Promise<string> {
  const launch = await requireLaunch(db, user, id);
  const { platform, deployment, deepLink, connection } = launch;
  if (!deepLink || !connection) throw notFound();
  const assignment = (await linkableAssignments(db, user, launch)).find((one) => one.id === assignmentId);
  if (assignmentId !== null && !assignment) throw notFound();
  const item = {
    ...{ type: "ltiResourceLink", url: toolAddresses(siteUrl).launch, title: (assignment ?? connection.course).title },
    ...(assignment && {
      custom: { assignment: assignment.id },
      lineItem: { scoreMaximum: assignment.scale, label: assignment.title, resourceId: assignment.id },
    }),
  };
  return signed(db, {
    ...{ iss: platform.clientId, aud: platform.issuer, nonce: randomUUID() },
    [`${LTI}/version`]: LTI_VERSION,
    [`${LTI}/message_type`]: "LtiDeepLinkingResponse",
    [`${LTI}/deployment_id`]: deployment,
    [`${DEEP_LINKING}/content_items`]: [item],
    [`${DEEP_LINKING}/data`]: deepLink.data,
  });
}
