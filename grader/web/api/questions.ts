import * as z from "zod";
import * as questions from "../../service/questions/questions.ts";
import { markRead } from "../../service/questions/reads.ts";
import { api } from "../route.ts";
import { bySection, id, newIdOf, phrase, sectionList } from "./fields.ts";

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
  sections: z.array(z.string()).describe("Those that it is told to, if it is for all. Empty is the whole course"),
  unread: z
    .boolean()
    .describe("An answer or an announcement that the student has not read; for staff, a waiting question"),
});

export const questionsApi = [
  api({
    method: "get",
    path: "/questions",
    needs: "take-part",
    inLockdown: "session",
    summary: "List questions and announcements, the latest first. A student gets their own and those for all",
    query: bySection,
    answer: z.array(question),
    handle: ({ service, visitor }) => questions.listQuestions(service, visitor),
  }),
  api({
    method: "post",
    path: "/questions",
    needs: "take-part",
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
    needs: "take-part",
    inLockdown: "session",
    inArchive: true,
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
    needs: "answer",
    summary: "Answer a question, for its asker or for all. An assistant's answer for all reaches their sections",
    body: z.object({
      text,
      forAll: z.boolean().default(false),
      replaces: z.iso
        .datetime()
        .nullish()
        .describe("The answeredAt that you saw. If it has changed since, you get 409"),
    }),
    status: 204,
    handle: ({ service, visitor, param, body }) => questions.answer(service, visitor, param("id"), body),
  }),
  api({
    method: "delete",
    path: "/questions/:id",
    needs: "announce",
    summary: "Delete a question or an announcement",
    status: 204,
    handle: ({ service, visitor, param }) => questions.removeQuestion(service.db, visitor, param("id")),
  }),
  api({
    method: "post",
    path: "/announcements",
    needs: "announce",
    summary: "Tell all students. One about a problem or an assignment appears once that is open",
    body: message.extend({ sections: sectionList.optional().describe("Tell only these") }),
    status: 201,
    answer: made,
    creates: { table: "questions", again: newIdOf },
    handle: (call) => questions.announce(call.service, call.visitor, call.body, call.newId).then(() => newIdOf(call)),
  }),
];
