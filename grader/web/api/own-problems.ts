// Writing a problem on the site.

import { z } from "zod";
import { REFERENCE_LANGUAGES } from "../../authoring/new/template.ts";
import { readChecks, startCheck } from "../../service/authoring/checks.ts";
import {
  createOwnProblem,
  ownProblems,
  problemZip,
  publicationsOf,
  requireOwnProblem,
  restoreVersion,
  setRemoved,
} from "../../service/authoring/own-problems.ts";
import { uploadProblems } from "../../service/authoring/upload.ts";
import { deleteFile, saveFile, workingContents, workingFiles } from "../../service/authoring/working-copy.ts";
import { notFound } from "../../service/refusal.ts";
import { CHECK_KINDS } from "../../service/storage/course-tables.ts";
import { decodeText } from "../../support/encoding.ts";
import { sha256 } from "../../support/text.ts";
import type { Call } from "../route.ts";
import { api } from "../route.ts";
import { attachment } from "./downloads.ts";
import { id, instant, text } from "./fields.ts";

const forAuthors = { needs: "write-problems" } as const;

const ownProblem = z.object({
  id: z.string(),
  version: z.string().nullable().describe("The one in service. Null until it is first published"),
  removed: z.boolean(),
  hasChanges: z.boolean().describe("Its files differ from those in service"),
});
const workingFile = z.object({ path: z.string(), hash: z.string(), size: z.int() });
const path = text(1000).min(1).describe("Inside the problem's folder, such as solutions/right.py");
const encoding = z.enum(["text", "base64"]).default("text");
const findings = z.array(z.looseObject({ level: z.string(), message: z.string() }));

const check = z.object({
  id: z.string(),
  kind: z.enum(CHECK_KINDS),
  status: z.enum(["queued", "running", "done"]),
  version: z.string(),
  progress: z.looseObject({ findings }),
  outcome: z
    .looseObject({ status: z.enum(["passed", "faulty", "failed"]), findings })
    .nullable()
    .describe("See docs/writing-on-the-site.md"),
});

const problemOf = ({ param }: Pick<Call, "param">): string => param("id").normalize();

export const ownProblemsApi = [
  api({
    method: "get",
    path: "/own-problems",
    ...forAuthors,
    summary: "List the problems that were written on the site, in this course",
    answer: z.array(ownProblem),
    handle: ({ service, visitor }) => ownProblems(service.db, visitor),
  }),
  api({
    method: "post",
    path: "/own-problems",
    ...forAuthors,
    summary: "Start a problem, from a template as `juiz new` does or as a copy of another",
    body: z.strictObject({
      id,
      reference: z.enum(REFERENCE_LANGUAGES).optional(),
      program: z.boolean().optional().describe("A whole program, and not a function"),
      copyOf: id.optional().describe("With its own id, the copy takes its place in this course once it is published"),
    }),
    status: 201,
    answer: z.object({ id: z.string() }),
    handle: async ({ service, visitor, body }) => ({ id: await createOwnProblem(service, visitor, body) }),
  }),
  api({
    method: "post",
    path: "/problem-uploads",
    ...forAuthors,
    isSlow: true,
    summary: "Upload a folder or a zip: problems of Juiz, or a package that `juiz import` reads. Nothing is published",
    body: z.strictObject({
      files: z
        .array(z.strictObject({ filename: text(1000).min(1), source: z.base64() }))
        .min(1)
        .max(5000),
      replace: z.boolean().default(false).describe("One of the course's own with the same id gets these files"),
    }),
    status: 201,
    answer: z.object({ problems: z.array(z.string()), notes: z.array(z.string()) }),
    handle: ({ service, visitor, body: { files, replace }, lang }) =>
      uploadProblems(
        service,
        visitor,
        { replace, files: files.map(({ filename, source }) => ({ filename, source: Buffer.from(source, "base64") })) },
        lang,
      ),
  }),
  api({
    method: "get",
    path: "/own-problems/:id",
    ...forAuthors,
    isQuick: true,
    summary: "One of them, with its files and the versions that have been published",
    answer: ownProblem.extend({
      files: z.array(workingFile),
      versions: z.array(z.object({ version: z.string(), author: z.string(), at: instant })),
    }),
    async handle(call) {
      const {
        service: { db },
        visitor,
      } = call;
      const found = await requireOwnProblem(db, visitor, problemOf(call));
      return {
        ...found,
        files: await workingFiles(db, visitor, found.id),
        versions: await publicationsOf(db, visitor, found.id),
      };
    },
  }),
  api({
    method: "delete",
    path: "/own-problems/:id",
    ...forAuthors,
    summary: "Take it out of service, which can be undone. One that was never published is deleted for good",
    status: 204,
    handle: (call) => setRemoved(call.service.db, call.visitor, problemOf(call), true),
  }),
  api({
    method: "post",
    path: "/own-problems/:id/restore",
    ...forAuthors,
    summary: "Put it back in service, or with `version` put that version's files in the editor",
    body: z.strictObject({ version: id.optional() }),
    status: 204,
    handle: ({ service, visitor, param, body: { version } }) =>
      version === undefined
        ? setRemoved(service.db, visitor, problemOf({ param }), false)
        : restoreVersion(service, visitor, problemOf({ param }), version),
  }),
  api({
    method: "get",
    path: "/own-problems/:id/file",
    ...forAuthors,
    isQuick: true,
    summary: "One file of its working copy",
    query: z.object({ path, encoding }),
    answer: workingFile.extend({ source: z.string() }),
    async handle(call) {
      const { service, visitor, query } = call;
      const [[found, data]] = [
        ...(await workingContents(service.db, visitor, problemOf(call), query.path.normalize())),
      ] as [[string, Buffer]];
      return {
        path: found,
        hash: sha256(data),
        size: data.length,
        source: query.encoding === "text" ? decodeText(data) : data.toString("base64"),
      };
    },
  }),
  api({
    method: "put",
    path: "/own-problems/:id/file",
    ...forAuthors,
    summary: "Save one file of its working copy. Students see nothing of it until it is published",
    body: z
      .strictObject({
        path,
        source: z.string().default(""),
        encoding,
        replaces: id
          .nullish()
          .describe(
            "The hash of the file that you edited, or null for a new one. If another is there now, you get 409",
          ),
      })
      .refine((body) => body.encoding === "text" || z.base64().safeParse(body.source).success, { path: ["source"] }),
    answer: workingFile,
    handle: ({ service, visitor, param, body }) =>
      saveFile(
        service.db,
        visitor,
        problemOf({ param }),
        body.path.normalize().trim(),
        Buffer.from(body.source, body.encoding === "text" ? "utf8" : "base64"),
        body.replaces,
      ),
  }),
  api({
    method: "delete",
    path: "/own-problems/:id/file",
    ...forAuthors,
    summary: "Delete one file of its working copy",
    query: z.object({ path }),
    status: 204,
    handle: (call) => deleteFile(call.service.db, call.visitor, problemOf(call), call.query.path.normalize()),
  }),
  api({
    method: "post",
    path: "/own-problems/:id/checks",
    ...forAuthors,
    summary: "Preview, verify, harden or publish its working copy. Publishing verifies it first",
    body: z.strictObject({ kind: z.enum(CHECK_KINDS) }),
    status: 202,
    answer: z.object({ id: z.string() }),
    handle: async (call) => ({
      id: await startCheck(call.service, call.visitor, problemOf(call), call.body.kind, call.lang),
    }),
  }),
  api({
    method: "get",
    path: "/own-problems/:id/checks/:check",
    ...forAuthors,
    isQuick: true,
    summary: "How far a check has got, and its outcome. It is kept for two days",
    answer: check,
    async handle(call) {
      const [found] = await readChecks(call.service.db, call.visitor, problemOf(call), call.param("check"));
      if (!found) throw notFound();
      return found;
    },
  }),
  api({
    method: "get",
    path: "/problems/:id/download",
    ...forAuthors,
    summary: "A problem as a zip of the folder that the command line reads",
    query: z.object({
      version: id.optional().describe("One that was published, or `working`. By default, the one in service"),
    }),
    answer: "application/zip",
    handle: async (call) =>
      attachment(
        `${problemOf(call)}.zip`,
        "application/zip",
        await problemZip(call.service, call.visitor, problemOf(call), call.query.version),
      ),
  }),
];
