import * as z from "zod";
import * as questions from "../../service/questions/questions.ts";
import { markRead } from "../../service/questions/reads.ts";
import { api } from "../route.ts";
import { id, newIdOf, phrase } from "./fields.ts";

const text = phrase(questions.MOST_CHARACTERS);
const message = z.object({ text, problem: id.nullish(), assignment: id.nullish() });
const made = z.object({ id: z.string() });
const question = made.extend({
  kind: z.enum(["question", "announcement"]),
  asker: z.object({ username: z.string(), name: z.string() }).nullable().describe("Only for staff and the asker"),
  problem: z.string().nullable(),
  assignment: z.string().nullable(),
  text: z.string(),
  askedAt: z.iso.datetime(),
  answer: z.string().nullable(),
  answeredAt: z.iso.datetime().nullable(),
  forAll: z.boolean(),
  unread: z
    .boolean()
    .describe("An answer or an announcement that the student has not read; for staff, a waiting question"),
});

export const questionsApi = [
  api({
    method: "get",
    path: "/questions",
    role: "student",
    inLockdown: "session",
    summary: "List questions and announcements, the latest first. A student gets their own and those for all",
    answer: z.array(question),
    handle: ({ service, visitor }) => questions.listQuestions(service, visitor),
  }),
  api({
    method: "post",
    path: "/questions",
    role: "student",
    inLockdown: "session",
    summary: "Ask the instructors a question",
    body: message,
    status: 201,
    answer: made,
    creates: { table: "questions", again: newIdOf },
    handle: (call) => questions.ask(call.service, call.visitor, call.body, call.newId).then(() => newIdOf(call)),
  }),
  api({
    method: "post",
    path: "/questions/reads",
    role: "student",
    inLockdown: "session",
    summary: "Mark questions and announcements as read",
    body: z.object({
      read: z
        .array(z.object({ id, toldAt: z.iso.datetime().describe("Its answeredAt, or else its askedAt") }))
        .max(2000),
    }),
    status: 204,
    handle: ({ service, visitor, body }) => markRead(service, visitor, body.read),
  }),
  api({
    method: "put",
    path: "/questions/:id/answer",
    role: "instructor",
    summary: "Answer a question, for its asker or for all",
    body: z.object({
      text,
      forAll: z.boolean().default(false),
      replaces: z.iso
        .datetime()
        .nullish()
        .describe("The answeredAt that you saw. If it has changed since, you get 409"),
    }),
    status: 204,
    handle: ({ service, visitor, param, body }) => questions.answer(service.db, visitor.user, param("id"), body),
  }),
  api({
    method: "delete",
    path: "/questions/:id",
    role: "instructor",
    summary: "Delete a question or an announcement",
    status: 204,
    handle: ({ service, param }) => questions.removeQuestion(service.db, param("id")),
  }),
  api({
    method: "post",
    path: "/announcements",
    role: "instructor",
    summary: "Tell all students. One about a problem or an assignment appears once that is open",
    body: message,
    status: 201,
    answer: made,
    creates: { table: "questions", again: newIdOf },
    handle: (call) => questions.announce(call.service, call.visitor, call.body, call.newId).then(() => newIdOf(call)),
  }),
];
