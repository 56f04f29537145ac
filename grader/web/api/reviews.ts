// The routes of one submission's review.

import { posix } from "node:path";
import { z } from "zod";
import { refuseStaffInExam } from "../../service/assignments/other-exams.ts";
import { can } from "../../service/courses/permissions.ts";
import type { TextFile } from "../../service/drafts/draft.ts";
import type { ReviewDesk } from "../../service/reviews/desk.ts";
import { reviewDesk } from "../../service/reviews/desk.ts";
import { answerSecondLook, askSecondLook, requireReleased } from "../../service/reviews/released.ts";
import type { StoredReview } from "../../service/reviews/stored.ts";
import { addComment, changeReview, deleteComment, setItem } from "../../service/reviews/write.ts";
import { namedFiles } from "../../service/submissions/work.ts";
import { api } from "../route.ts";
import { file, id, instant, newIdOf, phrase, text } from "./fields.ts";
import { rubricItem } from "./rubric.ts";

export const MOST_REVIEW_CHARACTERS = 4000;

const said = phrase(MOST_REVIEW_CHARACTERS);
const alsoFor = z
  .array(id)
  .max(5000)
  .optional()
  .describe("Other submissions that get the same, such as those of `sameMistake`");
const made = z.object({ id: z.string() });

const review = z.object({
  done: z.boolean(),
  score: z.number().describe("Out of 100"),
  items: z.array(rubricItem.omit({ problem: true })),
  adjustment: z.number(),
  summary: z.string(),
  comments: z.array(
    z.object({ id: z.string(), file: z.string().nullable(), line: z.int().nullable(), text: z.string() }),
  ),
  secondLooks: z.array(
    z.object({
      id: z.string(),
      text: z.string(),
      askedAt: instant,
      answer: z.string().nullable(),
      answeredAt: instant.nullable(),
    }),
  ),
  files: z.array(file).optional().describe("For graders"),
  sameMistake: z
    .array(z.object({ name: z.string().nullable(), submissions: z.array(z.string()) }))
    .optional()
    .describe("For graders"),
  bank: z.array(z.string()).optional().describe("For graders: comments used before"),
});

function shown(
  { done, items, adjustment, summary, comments, secondLooks }: StoredReview,
  score: number,
): z.output<typeof review> {
  return {
    done,
    score,
    items,
    adjustment,
    summary,
    secondLooks,
    comments: comments.map(({ isShared, ...comment }) => comment),
  };
}

export const reviewsApi = [
  api({
    method: "get",
    path: "/submissions/:id/review",
    needs: "take-part",
    summary: "A submission's review. Its student gets it once it is finished and released",
    answer: review,
    async handle({ service: { db }, visitor, param, lang }) {
      if (!can(visitor, "review"))
        return requireReleased(db, visitor, param("id"), lang).then((own) => shown(own, own.score));
      await refuseStaffInExam(db, visitor);
      const { written, score, code, sameMistake, bank } = await reviewDesk(db, visitor, param("id"), lang);
      return { ...shown(written, score), files: reviewedFiles(code), sameMistake, bank };
    },
  }),
  api({
    method: "patch",
    path: "/submissions/:id/review",
    needs: "review",
    summary: "Finish a review or reopen it, or set its summary or its points beside the rubric",
    body: z
      .strictObject({
        done: z.boolean(),
        adjustment: z.number().min(-100).max(100),
        summary: text(MOST_REVIEW_CHARACTERS).trim(),
      })
      .partial(),
    status: 204,
    handle: ({ service, visitor, param, body }) => changeReview(service.db, visitor, param("id"), body),
  }),
  api({
    method: "put",
    path: "/submissions/:id/review/items/:item",
    needs: "review",
    summary: "Apply a rubric item, or take it off",
    body: z.strictObject({ applied: z.boolean(), alsoFor }),
    status: 204,
    handle: ({ service, visitor, param, body }) => setItem(service.db, visitor, param("id"), param("item"), body),
  }),
  api({
    method: "post",
    path: "/submissions/:id/review/comments",
    needs: "review",
    summary: "Comment on a line, or on the whole submission",
    body: z.strictObject({
      text: said,
      file: text(1000).nullish().describe("Where there are several"),
      line: z.int().min(1).nullish(),
      alsoFor,
    }),
    status: 201,
    answer: made,
    creates: { table: "reviewComments", again: newIdOf },
    handle: (call) =>
      addComment(call.service.db, call.visitor, call.param("id"), call.body, call.newId).then(() => newIdOf(call)),
  }),
  api({
    method: "delete",
    path: "/submissions/:id/review/comments/:comment",
    needs: "review",
    summary: "Delete a comment",
    query: z.object({
      everywhere: z.enum(["true", "false"]).optional().describe("Also from the others that got it at the same time"),
    }),
    status: 204,
    handle: ({ service, visitor, param, query }) =>
      deleteComment(service.db, visitor, param("id"), param("comment"), query.everywhere === "true"),
  }),
  api({
    method: "post",
    path: "/submissions/:id/review/second-looks",
    needs: "take-part",
    summary: "A student asks for a second look at a released review",
    body: z.strictObject({ text: said }),
    status: 201,
    answer: made,
    creates: { table: "secondLooks", again: newIdOf },
    handle: (call) =>
      askSecondLook(call.service.db, call.visitor, call.param("id"), call.body.text, call.newId).then(() =>
        newIdOf(call),
      ),
  }),
  api({
    method: "put",
    path: "/submissions/:id/review/second-looks/:look/answer",
    needs: "review",
    summary: "Answer a request for a second look. Change the review first, if it is to change",
    body: z.strictObject({ text: said }),
    status: 204,
    handle: ({ service, visitor, param, body }) =>
      answerSecondLook(service.db, visitor, param("id"), param("look"), body.text),
  }),
];

/** The name of a lone file is left out, because no comment needs it and it is often its author's. */
function reviewedFiles({ filename, files, result }: ReviewDesk["code"]): TextFile[] {
  return namedFiles(filename, files, result).map(({ name, text }) => ({
    filename: files.length > 1 ? name : `main${posix.extname(name)}`,
    source: text,
  }));
}
