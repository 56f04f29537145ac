import * as z from "zod";
import { assignmentStatesOf, type Visitor } from "../../service/assignments/access.ts";
import { createAssignment, deleteAssignment, editAssignment } from "../../service/assignments/edit.ts";
import { extend, listExtensions, withdrawExtension } from "../../service/assignments/extensions.ts";
import { type AssignmentView, assignmentView } from "../../service/assignments/view.ts";
import { notFound } from "../../service/refusal.ts";
import type { Db } from "../../service/storage/database.ts";
import { api } from "../route.ts";
import { id, phrase, text } from "./fields.ts";

const time = text(40).describe("Such as 2027-03-05T23:59, in the assignment's time zone unless it has an offset");
const instant = z.iso.datetime();

const KEPT = "Left out, it stays as it was";

const settings = z.strictObject({
  title: text(200).trim().min(1),
  problems: z.array(z.strictObject({ problem: id, weight: z.number().min(0).max(1_000_000).default(1) })).max(200),
  opensAt: time,
  closesAt: time,
  timeZone: text(100).trim().describe("Such as Europe/Lisbon"),
  maxAttempts: z.int().min(1).max(1_000_000).nullable().default(null).describe("For each problem"),
  counts: z.enum(["best", "last"]).default("best"),
  exam: z.boolean().default(false).describe("Students see verdicts only, until it has closed for all"),
  why: z
    .boolean()
    .optional()
    .describe(
      "Students may ask where their code goes wrong, but never in an exam. Left out, it stays as it was; at first it is on unless there is a ranking",
    ),
  addresses: z.array(text(60).trim()).max(500).default([]).describe("Addresses and networks. Empty allows any"),
  ranking: z.enum(["none", "icpc", "ioi"]).default("none"),
  freezesAt: time.nullable().default(null),
  scale: z.number().positive().max(1_000_000).default(100).describe("The top grade"),
  lockdown: z.boolean().optional().describe(`An exam's student can reach nothing else, and has one session. ${KEPT}`),
  password: phrase(100).nullish().describe(`The room's, which students type to start. Only staff are told. ${KEPT}`),
  minutes: z.int().min(1).max(100_000).nullish().describe(`The time that each student has from their start. ${KEPT}`),
  publishes: z
    .boolean()
    .optional()
    .describe(`A closed exam shows its problems and its feedback. At first it is true. ${KEPT}`),
  revision: z.int().optional().describe("It goes up with each edit. An edit that names an older one gets 409"),
});

const assignment = z
  .object({
    ...settings.shape,
    id: z.string(),
    phase: z.enum(["upcoming", "running", "closed"]),
    opensAt: instant,
    closesAt: instant.describe("For a student, with their extension, their timer and their extra time"),
    freezesAt: instant.nullable(),
    unfrozen: z.boolean(),
    hasPassword: z.boolean(),
    startedAt: instant.nullable().describe("When this student started it"),
    awaits: z
      .enum(["start", "release", "others"])
      .nullable()
      .describe(
        "What keeps this student from its problems: their start, the release of another session, or others' end",
      ),
    addresses: z.array(z.string()).optional().describe("For staff only"),
    endsAt: instant.optional().describe("For staff only: when the last extension ends"),
  })
  .meta({ id: "Assignment" });

const extension = z.object({ username: z.string(), name: z.string(), closesAt: instant });

async function allViews(db: Db, visitor: Visitor): Promise<AssignmentView[]> {
  return (await assignmentStatesOf(db, visitor)).map((assignmentState) =>
    assignmentView(assignmentState, visitor.user),
  );
}

async function viewOf(db: Db, visitor: Visitor, wanted: { id: string }): Promise<AssignmentView> {
  const found = (await allViews(db, visitor)).find((view) => view.id === wanted.id);
  if (!found) throw notFound();
  return found;
}

export const assignmentsApi = [
  api({
    method: "get",
    path: "/assignments",
    role: "student",
    inLockdown: "any",
    summary: "List assignments and contests. A student gets no problems of one that has not opened",
    answer: z.array(assignment),
    handle: ({ service, visitor }) => allViews(service.db, visitor),
  }),
  api({
    method: "post",
    path: "/assignments",
    role: "instructor",
    summary: "Create an assignment, or a contest if it has a ranking",
    body: settings,
    status: 201,
    answer: assignment,
    creates: {
      table: "assignments",
      again: ({ service, visitor, newId }) => viewOf(service.db, visitor, { id: newId }),
    },
    handle: async ({ service: { db }, visitor, body, newId }) =>
      viewOf(db, visitor, await createAssignment(db, body, newId)),
  }),
  api({
    method: "get",
    path: "/assignments/:id",
    role: "student",
    inLockdown: "any",
    summary: "One assignment",
    answer: assignment,
    handle: ({ service, visitor, param }) => viewOf(service.db, visitor, { id: param("id") }),
  }),
  api({
    method: "put",
    path: "/assignments/:id",
    role: "instructor",
    summary: "Replace all the settings of an assignment",
    body: settings,
    answer: assignment,
    handle: async ({ service: { db }, visitor, param, body }) =>
      viewOf(db, visitor, await editAssignment(db, param("id"), body)),
  }),
  api({
    method: "delete",
    path: "/assignments/:id",
    role: "instructor",
    summary: "Delete an assignment that has no submissions and no overrides",
    status: 204,
    handle: ({ service, param }) => deleteAssignment(service.db, param("id")),
  }),
  api({
    method: "get",
    path: "/assignments/:id/extensions",
    role: "instructor",
    summary: "List the students who have a later closing time",
    answer: z.array(extension),
    handle: ({ service, param }) => listExtensions(service.db, param("id")),
  }),
  api({
    method: "post",
    path: "/assignments/:id/extensions",
    role: "instructor",
    summary: "Give a student a later closing time, or change theirs",
    body: z.strictObject({ username: id, closesAt: time }),
    answer: extension.extend({ adopted: z.int().describe("How many late submissions it turned from practice") }),
    handle: ({ service, param, body }) => extend(service.db, param("id"), body.username, body.closesAt),
  }),
  api({
    method: "delete",
    path: "/assignments/:id/extensions/:username",
    role: "instructor",
    summary: "Withdraw an extension",
    status: 204,
    handle: ({ service, param }) => withdrawExtension(service.db, param("id"), param("username")),
  }),
];
