// The requests of walk-requests.ts for signing in through other systems. Connections are stored directly, and are never due,
// so that no roster changes the course during the walk.
import { randomUUID } from "node:crypto";
import { afterAll } from "vitest";
import { fromNow } from "../../grader/service/storage/tables.ts";
import { startPlatform } from "../support/platform.ts";
import { COURSE, make, other, released, site, users } from "./walk-world.ts";

const { db } = site.service;
const root = users.admin.in();
const platform = await startPlatform(site.url);
afterAll(platform.close);

const settings = () => ({ ...platform.settings, clientId: randomUUID() });
const provider = async () => ({ id: await make("/providers", settings(), root), body: settings() });
const key = async () => ({ id: await make("/signing-keys", undefined, root) });
const { id: providerId } = await provider();
const NOT_DUE = { dueAt: fromNow(86_400_000), holder: "the walk", failures: 0, fault: null };

async function connection() {
  const row = { id: randomUUID(), providerId, courseId: COURSE, title: "MARK-course", leftOut: "[]" };
  await db
    .insertInto("ltiContexts")
    .values({ ...row, ...NOT_DUE })
    .execute();
  return { id: row.id };
}

async function link() {
  const row = { id: randomUUID(), contextId: (await connection()).id, assignmentId: released, lineItem: platform.url };
  await db
    .insertInto("ltiLinks")
    .values({ ...row, basis: "", ...NOT_DUE })
    .execute();
  return { id: row.id };
}

/** It is another's, so each role is refused it. lti-launch.slow.test.ts has a user's own. */
async function othersLaunch(body = undefined) {
  const message = JSON.stringify({ role: "instructor", deployment: "1", context: { id: "1", title: "MARK-work" } });
  const row = { id: randomUUID(), providerId, userId: other.id, message, entered: 1, at: fromNow(0) };
  await db.insertInto("launches").values(row).execute();
  return { id: row.id, body };
}

export const platformRequests = ({ student, staff, admin }) => ({
  "GET /api/v1/providers": admin(),
  "POST /api/v1/providers": admin([() => ({ body: settings() })]),
  "PUT /api/v1/providers/:id": admin([provider]),
  "DELETE /api/v1/providers/:id": admin([provider]),
  "POST /api/v1/registration-links": admin(),
  "PUT /api/v1/passwords": admin([{ body: { on: true } }]),
  "DELETE /api/v1/people/:username/identities": admin([() => site.user(randomUUID())]),
  "GET /api/v1/signing-keys": admin(),
  "POST /api/v1/signing-keys": admin(),
  "POST /api/v1/signing-keys/:id/choice": admin([{ id: "first" }]),
  "DELETE /api/v1/signing-keys/:id": admin([key]),
  "POST /api/v1/launches/:id/connection": student([], [() => othersLaunch({ course: COURSE })]),
  "POST /api/v1/launches/:id/choice": student([], [() => othersLaunch({ assignment: null })]),
  "GET /api/v1/connections": staff([link]),
  "POST /api/v1/connections/:id/syncs": staff([connection]),
  "DELETE /api/v1/connections/:id": staff([connection]),
  "POST /api/v1/gradebook-links/:id/sendings": staff([link]),
  "DELETE /api/v1/gradebook-links/:id": staff([link]),
  "GET /admin/sign-in": admin(),
  "GET /admin/sign-in/:id": admin([{ id: providerId }]),
  "GET /launches/:id": student([], [() => othersLaunch()]),
  "GET /manage/platforms": staff([link]),
});
