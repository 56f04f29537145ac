import * as z from "zod";
import { VERDICTS } from "../../findings/verdict.ts";
import { listSubmissions, readRun, readSubmission } from "../../service/submissions/read.ts";
import { type NewSubmission, runExamples, submit } from "../../service/submissions/submit.ts";
import { decodeText } from "../../support/encoding.ts";
import { api } from "../route.ts";
import { id, text } from "./fields.ts";

const work = z
  .object({
    problem: id,
    filename: text(255).min(1),
    source: z.string(),
    encoding: z.enum(["text", "base64"]).default("text").describe("With base64, a file may be in any encoding"),
    assignment: id.optional().describe("By default, the first to close. Work is refused if the one named has closed"),
  })
  .refine(({ encoding, source }) => encoding === "text" || z.base64().safeParse(source).success, { path: ["source"] });

const status = z.enum(["queued", "running", "done"]);
const result = z
  .looseObject({ schema: z.literal(1) })
  .meta({ id: "Result", description: "See docs/results.md" })
  .nullable();
const summary = z.object({
  id: z.string(),
  problem: z.string(),
  assignment: z.string().nullable(),
  username: z.string(),
  name: z.string(),
  filename: z.string(),
  receivedAt: z.iso.datetime(),
  status,
  verdict: z.enum(VERDICTS).nullable(),
  score: z.number().nullable(),
});

export const submissionFilter = z.object({
  username: id.optional(),
  problem: id.optional(),
  assignment: id.optional(),
  verdict: z.enum(VERDICTS).optional(),
  after: id.optional().describe("The id of the last submission on the page before"),
  limit: z.coerce.number().int().min(1).max(1000).optional(),
});

function workOf({ source, encoding, ...rest }: z.output<typeof work>): NewSubmission {
  return { ...rest, source: Buffer.from(source, encoding === "text" ? "utf8" : "base64") };
}

export const submissionsApi = [
  api({
    method: "post",
    path: "/decodings",
    role: "student",
    summary: "Read a file as the judge would, whatever its encoding. Nothing is stored",
    body: z.object({ source: z.base64() }),
    answer: z.object({ text: z.string() }),
    handle: async ({ body }) => ({ text: decodeText(Buffer.from(body.source, "base64")) }),
  }),
  api({
    method: "post",
    path: "/submissions",
    role: "student",
    summary: "Submit a file. The answer comes once it is stored for good",
    body: work,
    status: 202,
    answer: z.object({
      id: z.string(),
      assignment: z.string().nullable().describe("Where it counts. Null for practice, such as work after a deadline"),
      notice: z.string().describe("The same in words, to be shown to the student"),
    }),
    handle: ({ service, visitor, body, lang }) => submit(service, visitor, workOf(body), lang),
  }),
  api({
    method: "get",
    path: "/submissions",
    role: "student",
    summary: "List submissions, the newest first. A student gets their own",
    query: submissionFilter,
    answer: z.array(summary),
    handle: ({ service, visitor, query }) => listSubmissions(service.db, visitor, query),
  }),
  api({
    method: "get",
    path: "/submissions/:id",
    role: "student",
    summary: "A submission with its code and its result",
    answer: summary.extend({ source: z.string(), result }),
    handle: ({ service, visitor, param, lang }) => readSubmission(service.db, visitor, param("id"), lang),
  }),
  api({
    method: "post",
    path: "/runs",
    role: "student",
    summary: "Run a file on the examples, without spending an attempt",
    body: work,
    status: 202,
    answer: z.object({ id: z.string() }),
    handle: async ({ service, visitor, body }) => ({ id: await runExamples(service, visitor, workOf(body)) }),
  }),
  api({
    method: "get",
    path: "/runs/:id",
    role: "student",
    summary: "A run of the examples. It is kept for two days",
    answer: z.object({ id: z.string(), status, result }),
    handle: ({ service, visitor, param, lang }) => readRun(service.db, visitor, param("id"), lang),
  }),
];
