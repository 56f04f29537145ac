// The routes of a whole assignment's review: its rubric, its graders and its release.

import { z } from "zod";
import { divideReviews } from "../../service/reviews/divide.ts";
import { releaseReviews, reviewTasks, withoutEntrant } from "../../service/reviews/queue.ts";
import {
  addRubricItem,
  changeRubricItem,
  deleteRubricItem,
  reviewedAssignment,
  rubricOf,
} from "../../service/reviews/rubric.ts";
import { api } from "../route.ts";
import { bySection, id, newIdOf, phrase } from "./fields.ts";

const wording = {
  text: phrase(500),
  points: z.number().min(-100).max(100).describe("Out of 100. Below 0 it takes points off"),
};

export const rubricItem = z.object({
  id: z.string(),
  problem: z.string().nullable(),
  text: z.string(),
  points: z.number(),
});

const task = z.object({
  submission: z.string().describe("The one whose review holds, or else the one that counts"),
  counted: z.string().describe("The one that counts"),
  problem: z.string(),
  name: z.string().describe("Where names are hidden, a label"),
  status: z.enum(["waiting", "started", "done"]),
  judged: z.number().nullable(),
  score: z.number().nullable().describe("The review's, as far as it has got"),
  grader: z.string().nullable().describe("Whose share it is"),
  secondLook: z.boolean().describe("A student waits for one"),
});

export const rubricApi = [
  api({
    method: "get",
    path: "/assignments/:id/rubric",
    needs: "review",
    summary: "List the items of an assignment's rubric",
    answer: z.array(rubricItem),
    handle: async ({ service: { db }, visitor, param }) =>
      rubricOf(db, (await reviewedAssignment(db, visitor, param("id"))).id),
  }),
  api({
    method: "post",
    path: "/assignments/:id/rubric",
    needs: "set-marks",
    summary: "Add an item to the rubric",
    body: z.strictObject({ ...wording, problem: id.nullable().default(null).describe("Null for every problem") }),
    status: 201,
    answer: z.object({ id: z.string() }),
    creates: { table: "rubricItems", again: newIdOf },
    handle: (call) =>
      addRubricItem(call.service.db, call.visitor, call.param("id"), { ...call.body, id: call.newId }).then(() =>
        newIdOf(call),
      ),
  }),
  api({
    method: "put",
    path: "/assignments/:id/rubric/:item",
    needs: "set-marks",
    summary: "Change an item, and with it every mark that has it",
    body: z.strictObject(wording),
    status: 204,
    handle: ({ service, visitor, param, body }) =>
      changeRubricItem(service.db, visitor, param("id"), { ...body, id: param("item") }),
  }),
  api({
    method: "delete",
    path: "/assignments/:id/rubric/:item",
    needs: "set-marks",
    summary: "Delete an item that no review has",
    status: 204,
    handle: ({ service, visitor, param }) => deleteRubricItem(service.db, visitor, param("id"), param("item")),
  }),
  api({
    method: "get",
    path: "/assignments/:id/reviews",
    needs: "review",
    summary: "What there is to review, by problem. An assistant gets their sections'",
    query: bySection,
    answer: z.array(task),
    handle: async ({ service: { db }, visitor, param }) =>
      (await reviewTasks(db, visitor, await reviewedAssignment(db, visitor, param("id")))).map(withoutEntrant),
  }),
  api({
    method: "patch",
    path: "/assignments/:id/reviews",
    needs: "set-marks",
    summary: "Release the finished reviews to students, or hide them again",
    body: z.strictObject({ released: z.boolean() }),
    status: 204,
    handle: ({ service, visitor, param, body }) => releaseReviews(service.db, visitor, param("id"), body.released),
  }),
  api({
    method: "put",
    path: "/assignments/:id/graders",
    needs: "set-marks",
    summary: "Divide what is left to review among these graders",
    query: bySection,
    body: z.strictObject({ graders: z.array(id).max(200).describe("Usernames. With none, the work is nobody's") }),
    answer: z.object({
      shares: z.record(z.string(), z.int()),
      leftOver: z.int().describe("Those in the sections of none of the graders"),
    }),
    handle: ({ service, visitor, param, body }) => divideReviews(service.db, visitor, param("id"), body.graders),
  }),
];
