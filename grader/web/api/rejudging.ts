import * as z from "zod";
import { problemStates } from "../../service/problems/states.ts";
import { rejudge } from "../../service/submissions/rejudge.ts";
import { api } from "../route.ts";
import { id } from "./fields.ts";

const selection = z
  .strictObject({
    submission: id.optional(),
    problem: id.optional(),
    only: z.enum(["outdated", "failed"]).optional().describe("Judged with an older version, or failed on by the judge"),
  })
  // An empty body is refused, as it is more likely a slip than a wish to judge everything again.
  .refine((given) => Object.keys(given).length > 0, { path: ["submission, problem, only"] });

const state = z.object({
  id: z.string(),
  title: z.record(z.string(), z.string()).nullable(),
  visibility: z.enum(["hidden", "statement", "open"]).nullable(),
  version: z.string().nullable().describe("The last that worked, which is in service"),
  fault: z.string().nullable().describe("What is wrong with its files as they are now"),
  removed: z.boolean(),
  isOwn: z.boolean().describe("It was written on the site, in this course"),
  submissions: z.int(),
  waiting: z.int(),
  outdated: z.int().describe("Judged with an older version"),
  failed: z.int().describe("The judge failed on their latest judging"),
});

export const rejudgingApi = [
  api({
    method: "get",
    path: "/problem-states",
    needs: "run-assignments",
    summary: "Every problem with its state, broken ones included",
    answer: z.array(state),
    handle: ({ service, visitor }) => problemStates(service, visitor),
  }),
  api({
    method: "post",
    path: "/rejudgings",
    needs: "run-assignments",
    summary: "Judge again the submissions that fit all the fields given. Each keeps its result until the new one is in",
    body: selection,
    status: 202,
    answer: z.object({ queued: z.int() }),
    handle: async ({ service, visitor, body }) => ({ queued: await rejudge(service, visitor, body) }),
  }),
];
