import * as z from "zod";
import { requireAssignment } from "../../service/assignments/find.ts";
import { ODDITIES, SITTING_STATUSES, watchStudents } from "../../service/sittings/invigilation.ts";
import { releaseSession, setExtraTime } from "../../service/sittings/staff.ts";
import { startSitting } from "../../service/sittings/start.ts";
import { api } from "../route.ts";
import { bySection, instant, password } from "./fields.ts";

const watched = z.object({
  username: z.string(),
  name: z.string(),
  sections: z.array(z.string()),
  room: z.string().nullable(),
  status: z.enum(SITTING_STATUSES),
  startedAt: instant.nullable().describe("Where there is no Start to press, the time of their first submission"),
  closesAt: instant,
  extraMinutes: z.int(),
  address: z.string().nullable(),
  seenAt: instant.nullable().describe("When one of their pages was last heard from"),
  submissions: z.int(),
  oddities: z.array(z.object({ kind: z.enum(ODDITIES), addresses: z.array(z.string()), at: instant.nullable() })),
});

export const sittingsApi = [
  api({
    method: "post",
    path: "/assignments/:id/start",
    needs: "take-part",
    inLockdown: "any",
    summary: "Start an assignment that has a timer, a room password or lockdown, or resume it after a release",
    body: z.strictObject({ password: password.default("") }),
    status: 204,
    handle: ({ service, visitor, param, body }) => startSitting(service.db, visitor, param("id"), body.password),
  }),
  api({
    method: "get",
    path: "/assignments/:id/sittings",
    needs: "run-assignments",
    summary: "For each student: whether they have started, from where, when their time ends, and anything odd",
    query: bySection,
    answer: z.array(watched),
    handle: async ({ service: { db }, visitor, param }) =>
      watchStudents(db, visitor, await requireAssignment(db, visitor, param("id"))),
  }),
  api({
    method: "put",
    path: "/assignments/:id/sittings/:username/extra-time",
    needs: "run-assignments",
    summary: "Set a student's extra time. 0 withdraws it",
    body: z.strictObject({ minutes: z.int().min(0).max(100_000) }),
    status: 204,
    handle: ({ service, visitor, param, body }) =>
      setExtraTime(service.db, visitor, param("id"), param("username"), body.minutes),
  }),
  api({
    method: "delete",
    path: "/assignments/:id/sittings/:username/session",
    needs: "run-assignments",
    summary: "Sign out the session that has a student's exam, so that they can resume it in another",
    status: 204,
    handle: ({ service, visitor, param }) => releaseSession(service.db, visitor, param("id"), param("username")),
  }),
];
