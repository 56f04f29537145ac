import * as z from "zod";
import { VERDICTS } from "../../findings/verdict.ts";
import type { Action } from "../../service/courses/permissions.ts";
import { listSubmissions, readRun, readSubmission } from "../../service/submissions/read.ts";
import { receiptOf, runExamples, submit, unpackWork } from "../../service/submissions/submit.ts";
import { submitFor } from "../../service/submissions/submit-for.ts";
import { askWhy, readWhy } from "../../service/submissions/why.ts";
import { decodeText } from "../../support/encoding.ts";
import type { Call } from "../route.ts";
import { api } from "../route.ts";
import { bySection, file, id, newIdOf } from "./fields.ts";
import { filesOf, warnings, warningsOn, work, workForStudent, workOf } from "./work.ts";

const status = z.enum(["queued", "running", "done"]);
const result = z
  .looseObject({ schema: z.literal(1) })
  .meta({ id: "Result", description: "See docs/results.md" })
  .nullable();
const examplesSoFar = z
  .array(z.object({ name: z.string(), verdict: z.string() }))
  .describe("The examples that have run, while it is being judged");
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

export const submissionFilter = bySection.extend({
  username: id.optional(),
  problem: id.optional(),
  assignment: id.optional(),
  verdict: z.enum(VERDICTS).optional(),
  after: id.optional().describe("The id of the last submission on the page before"),
  limit: z.coerce.number().int().min(1).max(1000).optional(),
});

async function runReceipt({
  newId,
  body,
  lang,
}: Call<Action, z.output<typeof work>>): Promise<{ id: string; warnings: string[] }> {
  return { id: newId, warnings: warningsOn(body, lang) };
}

export const submissionsApi = [
  api({
    method: "post",
    path: "/decodings",
    needs: "take-part",
    inLockdown: "session",
    inArchive: true,
    summary: "Read a file as the judge would, whatever its encoding. Nothing is stored",
    body: z.object({ source: z.base64() }),
    answer: z.object({ text: z.string() }),
    handle: async ({ body }) => ({ text: decodeText(Buffer.from(body.source, "base64")) }),
  }),
  api({
    method: "post",
    path: "/unpackings",
    needs: "take-part",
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
    needs: "take-part",
    inLockdown: "session",
    summary: "Submit a file, several files or a zip. The answer comes once it is stored for good",
    body: work,
    status: 202,
    answer: z.object({
      id: z.string(),
      assignment: z.string().nullable().describe("Where it counts. Null for practice, such as work after a deadline"),
      notice: z.string().describe("The same in words, to be shown to the student"),
      warnings,
    }),
    creates: {
      table: "submissions",
      again: async ({ service, newId, body, lang }) => ({
        ...(await receiptOf(service.db, newId, lang)),
        warnings: warningsOn(body, lang),
      }),
    },
    handle: async ({ service, visitor, body, lang, newId }) => ({
      ...(await submit(service, visitor, workOf(body), lang, newId)),
      warnings: warningsOn(body, lang),
    }),
  }),
  api({
    method: "post",
    path: "/assignments/:id/submissions",
    needs: "set-marks",
    summary: "Submit for a student, with the time that counts. It is logged",
    body: workForStudent,
    status: 202,
    answer: z.object({ id: z.string() }),
    creates: { table: "submissions", again: newIdOf },
    async handle(call) {
      const { service, visitor, param, body, newId } = call;
      await submitFor(service, visitor, param("id"), { ...body, files: filesOf(body) }, newId);
      return newIdOf(call);
    },
  }),
  api({
    method: "get",
    path: "/submissions",
    needs: "take-part",
    inLockdown: "session",
    summary: "List submissions, the newest first. A student gets their own and their teams'",
    query: submissionFilter,
    answer: z.array(summary),
    handle: ({ service, visitor, query }) => listSubmissions(service.db, visitor, query),
  }),
  api({
    method: "get",
    path: "/submissions/:id",
    needs: "take-part",
    inLockdown: "session",
    summary: "A submission with its code and its result",
    answer: summary.extend({
      source: z.string(),
      files: z.array(file).describe("The entry first"),
      result,
      examplesSoFar,
    }),
    handle: ({ service, visitor, param, lang }) => readSubmission(service.db, visitor, param("id"), lang),
  }),
  api({
    method: "post",
    path: "/submissions/:id/why",
    needs: "take-part",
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
    needs: "take-part",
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
    needs: "take-part",
    inLockdown: "session",
    summary: "Run a solution on the examples, without spending an attempt",
    body: work,
    status: 202,
    answer: z.object({ id: z.string(), warnings }),
    creates: { table: "jobs", again: runReceipt },
    handle: (call) =>
      runExamples(call.service, call.visitor, workOf(call.body), call.newId).then(() => runReceipt(call)),
  }),
  api({
    method: "get",
    path: "/runs/:id",
    needs: "take-part",
    inLockdown: "session",
    summary: "A run of the examples. It is kept for two days",
    answer: z.object({ id: z.string(), status, result, examplesSoFar }),
    handle: ({ service, visitor, param, lang }) => readRun(service.db, visitor, param("id"), lang),
  }),
];
