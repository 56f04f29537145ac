import * as z from "zod";
import { VERDICTS } from "../../findings/verdict.ts";
import { listSubmissions, readRun, readSubmission } from "../../service/submissions/read.ts";
import { type NewSubmission, receiptOf, runExamples, submit, unpackWork } from "../../service/submissions/submit.ts";
import { askWhy, readWhy } from "../../service/submissions/why.ts";
import { decodeText } from "../../support/encoding.ts";
import { api } from "../route.ts";
import { file, id, newIdOf } from "./fields.ts";

/** More than the judge takes, because some may be junk. */
const MOST_FILES = 2000;

const work = z
  .object({
    problem: id,
    ...file.partial().shape,
    files: z
      .array(file)
      .min(1)
      .max(MOST_FILES)
      .optional()
      .describe("In place of filename and source. A filename may be a path, such as src/Main.java"),
    encoding: z
      .enum(["text", "base64"])
      .default("text")
      .describe("Of every source. With base64, a file may be in any encoding, or be a zip"),
    assignment: id.optional().describe("By default, the first to close. Work is refused if the one named has closed"),
    practice: z
      .boolean()
      .optional()
      .describe("It must count in no assignment. It is refused if one has the problem now"),
  })
  .superRefine((body, context) => {
    const { files, source, encoding, assignment, practice } = body;
    if (practice && assignment !== undefined)
      context.addIssue({ code: "unrecognized_keys", keys: ["assignment"], path: ["practice"] });
    for (const key of ["filename", "source"] as const) {
      if (!files && body[key] === undefined)
        context.addIssue({ code: "invalid_type", expected: "string", input: undefined, path: [key] });
      if (files && body[key] !== undefined)
        context.addIssue({ code: "unrecognized_keys", keys: [key], path: ["files"] });
    }
    for (const [index, one] of (files ?? [{ source }]).entries())
      if (encoding === "base64" && !z.base64().safeParse(one.source).success)
        context.addIssue({ code: "custom", path: files ? ["files", index, "source"] : ["source"] });
  });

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

function workOf({ filename = "", source = "", files, encoding, ...rest }: z.output<typeof work>): NewSubmission {
  const decoded = (files ?? [{ filename, source }]).map((one) => ({
    filename: one.filename,
    source: Buffer.from(one.source, encoding === "text" ? "utf8" : "base64"),
  }));
  return { ...rest, files: decoded };
}

export const submissionsApi = [
  api({
    method: "post",
    path: "/decodings",
    role: "student",
    inLockdown: "session",
    summary: "Read a file as the judge would, whatever its encoding. Nothing is stored",
    body: z.object({ source: z.base64() }),
    answer: z.object({ text: z.string() }),
    handle: async ({ body }) => ({ text: decodeText(Buffer.from(body.source, "base64")) }),
  }),
  api({
    method: "post",
    path: "/unpackings",
    role: "student",
    inLockdown: "session",
    summary:
      "Read several files or a zip as a submission would, and give their code, the entry first. Nothing is stored",
    body: work,
    answer: z.object({ language: z.string(), files: z.array(file) }),
    handle: ({ service, visitor, body }) => unpackWork(service, visitor, workOf(body)),
  }),
  api({
    method: "post",
    path: "/submissions",
    role: "student",
    inLockdown: "session",
    summary: "Submit a file, several files or a zip. The answer comes once it is stored for good",
    body: work,
    status: 202,
    answer: z.object({
      id: z.string(),
      assignment: z.string().nullable().describe("Where it counts. Null for practice, such as work after a deadline"),
      notice: z.string().describe("The same in words, to be shown to the student"),
    }),
    creates: { table: "submissions", again: ({ service, newId, lang }) => receiptOf(service.db, newId, lang) },
    handle: ({ service, visitor, body, lang, newId }) => submit(service, visitor, workOf(body), lang, newId),
  }),
  api({
    method: "get",
    path: "/submissions",
    role: "student",
    inLockdown: "session",
    summary: "List submissions, the newest first. A student gets their own",
    query: submissionFilter,
    answer: z.array(summary),
    handle: ({ service, visitor, query }) => listSubmissions(service.db, visitor, query),
  }),
  api({
    method: "get",
    path: "/submissions/:id",
    role: "student",
    inLockdown: "session",
    summary: "A submission with its code and its result",
    answer: summary.extend({ source: z.string(), files: z.array(file).describe("The entry first"), result }),
    handle: ({ service, visitor, param, lang }) => readSubmission(service.db, visitor, param("id"), lang),
  }),
  api({
    method: "post",
    path: "/submissions/:id/why",
    role: "student",
    summary: "Ask where a submission goes wrong. It spends no attempt, and asking again does nothing",
    status: 202,
    answer: z.object({ id: z.string() }),
    async handle({ service, visitor, param, lang }) {
      await askWhy(service, visitor, param("id"), lang);
      return { id: param("id") };
    },
  }),
  api({
    method: "get",
    path: "/submissions/:id/why",
    role: "student",
    summary: "Where a submission goes wrong, once it has been asked. The answer is kept for two days",
    answer: z.object({ status, why: z.looseObject({}).nullable().describe("See docs/why.md") }),
    async handle({ service, visitor, param, lang }) {
      const view = await readWhy(service, visitor, param("id"), lang);
      return { status: view.status, why: view.result?.why ?? null };
    },
  }),
  api({
    method: "post",
    path: "/runs",
    role: "student",
    inLockdown: "session",
    summary: "Run a solution on the examples, without spending an attempt",
    body: work,
    status: 202,
    answer: z.object({ id: z.string() }),
    creates: { table: "jobs", again: newIdOf },
    handle: (call) => runExamples(call.service, call.visitor, workOf(call.body), call.newId).then(() => newIdOf(call)),
  }),
  api({
    method: "get",
    path: "/runs/:id",
    role: "student",
    inLockdown: "session",
    summary: "A run of the examples. It is kept for two days",
    answer: z.object({ id: z.string(), status, result }),
    handle: ({ service, visitor, param, lang }) => readRun(service.db, visitor, param("id"), lang),
  }),
];
