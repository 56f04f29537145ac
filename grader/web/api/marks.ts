import { Readable } from "node:stream";
import * as z from "zod";
import { VERDICTS } from "../../findings/verdict.ts";
import { isStaff } from "../../service/accounts/users.ts";
import { requireAssignment } from "../../service/assignments/find.ts";
import { assignmentGradesOf, withMistakes } from "../../service/downloads/class-results.ts";
import { DOWNLOADS, type Download, download } from "../../service/downloads/downloads.ts";
import { classMarks, ownMarks, type StudentMarks } from "../../service/marks/marks.ts";
import { overrideLog, overrideMark } from "../../service/marks/overrides.ts";
import { notFound } from "../../service/refusal.ts";
import { api } from "../route.ts";
import { id, text } from "./fields.ts";

const mark = z.object({
  score: z.number().nullable().describe("Out of 100. Null while it is pending"),
  submission: z.string().nullable().describe("The one that counts, or that the mark waits for"),
  verdict: z.enum(VERDICTS).nullable(),
  judged: z.number().nullable().describe("That submission's own score"),
  attempts: z.int(),
  override: z.object({ reason: z.string().describe("Empty for a student") }).nullable(),
});

const studentMarks = z.object({
  username: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  closesAt: z.iso.datetime(),
  grade: z.number().nullable().describe("Null while a mark is pending"),
  marks: z.record(z.string(), mark).describe("By problem; absent when nothing was handed in"),
});

/** The API gives every field of a mark, with null for what it lacks. */
function withNulls({ marks, ...student }: StudentMarks): z.output<typeof studentMarks> {
  const whole = Object.entries(marks).map(([problem, one]) => [
    problem,
    { ...one, judged: one.judged ?? null, override: one.override ?? null },
  ]);
  return { ...student, marks: Object.fromEntries(whole) };
}

const override = z.strictObject({
  username: id,
  problem: id,
  score: z.number().min(0).max(100).nullable().describe("Null goes back to the judge's mark"),
  reason: text(2000).trim().min(1),
});
const logged = override.extend({ name: z.string(), author: z.string(), at: z.iso.datetime() });

export const marksApi = [
  api({
    method: "get",
    path: "/assignments/:id/marks",
    role: "student",
    inLockdown: "session",
    summary: "The marks and grade of each student. A student gets their own",
    answer: z.array(studentMarks),
    handle: async ({ service: { db }, visitor, param }) => {
      if (isStaff(visitor.user)) return (await classMarks(db, await requireAssignment(db, param("id")))).map(withNulls);
      const own = (await ownMarks(db, visitor)).get(param("id"));
      if (!own) throw notFound();
      return [withNulls(own)];
    },
  }),
  api({
    method: "get",
    path: "/assignments/:id/mistakes",
    role: "instructor",
    summary: "Groups of students whose work fails in the same way, as in results.json",
    answer: z.array(z.looseObject({ problem: z.string(), students: z.array(z.string()) })),
    handle: async ({ service, param, lang }) => {
      const book = await assignmentGradesOf(service, await requireAssignment(service.db, param("id")));
      return (await withMistakes(service, book, lang)).mistakes;
    },
  }),
  api({
    method: "get",
    path: "/assignments/:id/overrides",
    role: "instructor",
    summary: "The log of overrides, the newest first",
    answer: z.array(logged),
    handle: ({ service, param }) => overrideLog(service.db, param("id")),
  }),
  api({
    method: "post",
    path: "/assignments/:id/overrides",
    role: "instructor",
    summary: "Override a student's mark on a problem, or lift an override",
    body: override,
    status: 201,
    answer: logged,
    creates: {
      table: "overrides",
      again: async ({ service, param, newId }) => (await overrideLog(service.db, param("id"), newId))[0],
    },
    handle: ({ service, visitor, param, body, newId }) =>
      overrideMark(service.db, visitor.user, param("id"), body, newId),
  }),
  api({
    method: "get",
    path: "/assignments/:id/downloads/:file",
    role: "instructor",
    summary: `A file of juiz grade: ${Object.keys(DOWNLOADS).join(", ")}`,
    query: z.object({ excel: z.enum(["true", "false"]).optional().describe("For grades.csv, as --excel") }),
    answer: "application/octet-stream",
    handle: async ({ service, param, query, lang }) => {
      const file = param("file") as Download;
      if (!Object.hasOwn(DOWNLOADS, file)) throw notFound();
      const pieces = await download(service, param("id"), file, { lang, excel: query.excel === "true" });
      const headers = { "Content-Type": DOWNLOADS[file], "Content-Disposition": `attachment; filename="${file}"` };
      return new Response(Readable.toWeb(Readable.from(pieces)) as ReadableStream, { headers });
    },
  }),
];
