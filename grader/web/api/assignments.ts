import * as z from "zod";
import {
  createAssignment,
  deleteAssignment,
  deletedAssignments,
  editAssignment,
  restoreAssignment,
} from "../../service/assignments/edit.ts";
import { extend, listExtensions, withdrawExtension } from "../../service/assignments/extensions.ts";
import type { Visitor } from "../../service/assignments/states.ts";
import { assignmentStatesOf } from "../../service/assignments/states.ts";
import { type AssignmentView, assignmentView } from "../../service/assignments/view.ts";
import { dropFormerSections, listFormerSections } from "../../service/courses/section-move.ts";
import { notFound } from "../../service/refusal.ts";
import type { Db } from "../../service/storage/database.ts";
import { api } from "../route.ts";
import { bySection, id, instant, phrase, sectionList, sectionName, text, typedInstant } from "./fields.ts";

const KEPT = "Left out, it stays as it was";

const addresses = z.array(text(60).trim()).max(500).default([]);

const schedule = z.strictObject({
  section: sectionName,
  opensAt: typedInstant.nullable().default(null),
  closesAt: typedInstant.nullable().default(null),
  room: phrase(200).nullable().default(null),
  addresses,
  password: phrase(100).nullable().default(null),
});

const amount = text(20).trim().optional();
const late = z.strictObject({
  flat: amount.describe("Such as 10%"),
  daily: amount.describe("For each day or part of one"),
  cap: amount.describe("The most that is lost"),
  grace: amount.describe("Such as 15m"),
  cutoff: amount.describe("Such as 3d. Nothing is taken after it"),
});

const review = z.strictObject({
  weight: z.number().min(0).max(100).describe("The percentage of each mark that comes from the review"),
  startsFrom: z.number().min(0).max(100).default(100).describe("The manual mark before any rubric item"),
  anonymous: z.boolean().default(false).describe("Graders see no names"),
});

const settings = z.strictObject({
  title: text(200).trim().min(1),
  problems: z.array(z.strictObject({ problem: id, weight: z.number().min(0).max(1_000_000).default(1) })).max(200),
  opensAt: typedInstant,
  closesAt: typedInstant,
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
  addresses: addresses.describe("Addresses and networks. Empty allows any"),
  ranking: z.enum(["none", "icpc", "ioi"]).default("none"),
  freezesAt: typedInstant.nullable().default(null),
  scale: z.number().positive().max(1_000_000).default(100).describe("The top grade"),
  lockdown: z.boolean().optional().describe(`An exam's student can reach nothing else, and has one session. ${KEPT}`),
  password: phrase(100).nullish().describe(`The room's, which students type to start. Only staff are told. ${KEPT}`),
  minutes: z.int().min(1).max(100_000).nullish().describe(`The time that each student has from their start. ${KEPT}`),
  publishes: z
    .boolean()
    .optional()
    .describe(`A closed exam shows its problems and its feedback. At first it is true. ${KEPT}`),
  sections: sectionList.optional().describe(`Those that it is for. Empty is all of them. ${KEPT}`),
  schedules: z
    .array(schedule)
    .max(200)
    .optional()
    .describe(`What differs by section. Only instructors are told. ${KEPT}`),
  room: phrase(200).nullish().describe(`For a student, that of their section. ${KEPT}`),
  teamSize: z
    .int()
    .min(1)
    .max(100)
    .optional()
    .describe(`The most students in a team. At first it is 1, for no teams. ${KEPT}`),
  late: late.nullish().describe(`The penalties for late work, as in a course file. Null takes none. ${KEPT}`),
  weight: z.number().min(0).max(1_000_000).optional().describe(`In the term's grade. At first it is 1. ${KEPT}`),
  review: review.nullish().describe(`Null for no review by hand. ${KEPT}`),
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
    reviewReleased: z.boolean(),
    hasPassword: z.boolean(),
    startedAt: instant.nullable().describe("When this student started it"),
    awaits: z
      .enum(["start", "release", "others"])
      .nullable()
      .describe(
        "What keeps this student from its problems: their start, the release of another session, or others' end",
      ),
    addresses: z.array(z.string()).optional().describe("For instructors only"),
    endsAt: instant.optional().describe("For instructors only: when the last extension ends"),
  })
  .meta({ id: "Assignment" });

const extension = z.object({ username: z.string(), name: z.string(), closesAt: instant });

async function allViews(db: Db, visitor: Visitor): Promise<AssignmentView[]> {
  // The states are read afresh, since this request may have changed an assignment.
  return (await assignmentStatesOf(db, { ...visitor })).map((assignmentState) =>
    assignmentView(assignmentState, visitor),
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
    needs: "take-part",
    inLockdown: "any",
    summary: "List assignments and contests. A student gets no problems of one that has not opened",
    answer: z.array(assignment),
    handle: ({ service, visitor }) => allViews(service.db, visitor),
  }),
  api({
    method: "post",
    path: "/assignments",
    needs: "run-assignments",
    summary: "Create an assignment, or a contest if it has a ranking",
    body: settings,
    status: 201,
    answer: assignment,
    creates: {
      table: "assignments",
      again: ({ service, visitor, newId }) => viewOf(service.db, visitor, { id: newId }),
    },
    handle: async ({ service: { db }, visitor, body, newId }) =>
      viewOf(db, visitor, await createAssignment(db, visitor, body, newId)),
  }),
  api({
    method: "get",
    path: "/assignments/:id",
    needs: "take-part",
    inLockdown: "any",
    summary: "One assignment",
    answer: assignment,
    handle: ({ service, visitor, param }) => viewOf(service.db, visitor, { id: param("id") }),
  }),
  api({
    method: "put",
    path: "/assignments/:id",
    needs: "run-assignments",
    summary: "Replace all the settings of an assignment",
    body: settings,
    answer: assignment,
    handle: async ({ service: { db }, visitor, param, body }) =>
      viewOf(db, visitor, await editAssignment(db, visitor, param("id"), body)),
  }),
  api({
    method: "delete",
    path: "/assignments/:id",
    needs: "run-assignments",
    summary: "Delete an assignment. It can be restored",
    query: z.object({
      withWork: z
        .enum(["true", "false"])
        .optional()
        .describe("Without this, one that has submissions or overrides gets 409"),
    }),
    status: 204,
    handle: ({ service, visitor, param, query }) =>
      deleteAssignment(service.db, visitor, param("id"), query.withWork === "true"),
  }),
  api({
    method: "get",
    path: "/deleted-assignments",
    needs: "run-assignments",
    summary: "List the assignments that can be restored",
    answer: z.array(z.object({ id: z.string(), title: z.string(), deletedAt: instant })),
    handle: ({ service, visitor }) => deletedAssignments(service.db, visitor),
  }),
  api({
    method: "post",
    path: "/assignments/:id/restore",
    needs: "run-assignments",
    summary: "Bring back a deleted assignment, with all its work, marks and questions",
    answer: assignment,
    handle: async ({ service: { db }, visitor, param }) =>
      viewOf(db, visitor, await restoreAssignment(db, visitor, param("id"))),
  }),
  api({
    method: "get",
    path: "/assignments/:id/extensions",
    needs: "run-assignments",
    summary: "List the students who have a later closing time",
    query: bySection,
    answer: z.array(extension),
    handle: ({ service, visitor, param }) => listExtensions(service.db, visitor, param("id")),
  }),
  api({
    method: "post",
    path: "/assignments/:id/extensions",
    needs: "run-assignments",
    summary: "Give a student a later closing time, or change theirs",
    body: z.strictObject({ username: id, closesAt: typedInstant }),
    answer: extension.extend({ adopted: z.int().describe("How many late submissions it turned from practice") }),
    handle: ({ service, visitor, param, body }) =>
      extend(service.db, visitor, param("id"), body.username, body.closesAt),
  }),
  api({
    method: "delete",
    path: "/assignments/:id/extensions/:username",
    needs: "run-assignments",
    summary: "Withdraw an extension",
    status: 204,
    handle: ({ service, visitor, param }) => withdrawExtension(service.db, visitor, param("id"), param("username")),
  }),
  api({
    method: "get",
    path: "/assignments/:id/former-sections",
    needs: "run-assignments",
    summary: "The students who changed section, and keep their former sections' times in it",
    query: bySection,
    answer: z.array(z.object({ username: z.string(), name: z.string(), sections: z.array(z.string()) })),
    handle: ({ service, visitor, param }) => listFormerSections(service.db, visitor, param("id")),
  }),
  api({
    method: "delete",
    path: "/assignments/:id/former-sections/:username",
    needs: "run-assignments",
    summary: "Give one of them the times of the sections that they are in now",
    status: 204,
    handle: ({ service, visitor, param }) => dropFormerSections(service.db, visitor, param("id"), param("username")),
  }),
];
