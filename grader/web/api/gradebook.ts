import { z } from "zod";
import { DOWNLOADS } from "../../service/downloads/downloads.ts";
import type { Worksheet } from "../../service/downloads/gradebook.ts";
import { fillWorksheet, gradebookCsv, moodleFeedback } from "../../service/downloads/gradebook.ts";
import type { AssignmentGrade, TermBook } from "../../service/marks/gradebook.ts";
import { ownGradebook, termGradebook } from "../../service/marks/gradebook.ts";
import type { ApiRoute } from "../route.ts";
import { api } from "../route.ts";
import { attachment, excelQuery } from "./downloads.ts";
import { bySection, phrase } from "./fields.ts";
import { studentMarks } from "./marks.ts";

const termBook = z.object({
  scale: z.number().describe("The top grade of the term"),
  assignments: z.array(z.object({ id: z.string(), title: z.string(), scale: z.number(), weight: z.number() })),
  students: z.array(
    studentMarks.pick({ username: true, name: true, email: true, sections: true, override: true }).extend({
      grade: z.number().nullable().describe("Null while nothing counts yet, or a grade that counts is pending"),
      grades: z
        .record(
          z.string(),
          studentMarks
            .pick({ grade: true, override: true })
            .extend({ counts: z.boolean().describe("It has closed for them, or they have work in it") }),
        )
        .describe("By assignment; absent for one that is not for them, or has not opened"),
    }),
  ),
});

function shown({ students, ...headings }: TermBook): z.output<typeof termBook> {
  const brief = ([id, { grade, override, counts }]: [string, AssignmentGrade]) => [
    id,
    { grade, override: override ?? null, counts },
  ];
  return {
    ...headings,
    students: students.map(({ id, override, grades, ...student }) => ({
      ...student,
      override: override ?? null,
      grades: Object.fromEntries(Object.entries(grades).map(brief)),
    })),
  };
}

const worksheet = z.strictObject({
  filename: phrase(255).default("worksheet.csv"),
  file: z.base64().describe("Moodle's grading worksheet, or Canvas's gradebook export"),
  column: phrase(500).optional().describe("The assignment's, in a Canvas gradebook that has several"),
});

const sheetOf = ({ filename, file, column }: z.output<typeof worksheet>): Worksheet => ({
  filename,
  column,
  bytes: Buffer.from(file, "base64"),
});

/** A path with no `:id` is for the term. */
function worksheetRoute(path: string, what: string): ApiRoute {
  return api({
    method: "post",
    path,
    needs: "export-marks",
    onlyReads: true,
    summary: `Fill Moodle's or Canvas's own file with ${what}. Nothing is stored`,
    query: bySection,
    body: worksheet,
    answer: z.object({
      filename: z.string(),
      file: z.base64(),
      notes: z.array(z.string()).describe("What was left alone, and why"),
    }),
    handle: ({ service, visitor, param, body, lang }) =>
      fillWorksheet(service, visitor, param("id") || null, sheetOf(body), lang),
  });
}

export const gradebookApi = [
  api({
    method: "get",
    path: "/gradebook",
    needs: "export-marks",
    summary: "Each student's grade in each assignment, and in the term",
    query: bySection,
    answer: termBook,
    handle: async ({ service, visitor }) => shown(await termGradebook(service.db, visitor, { mayBeKept: true })),
  }),
  api({
    method: "get",
    path: "/gradebook/export",
    needs: "export-marks",
    summary: "The same as a CSV file",
    query: excelQuery,
    answer: "text/csv",
    handle: async ({ service, visitor, query, lang }) =>
      attachment("gradebook.csv", DOWNLOADS["grades.csv"], [
        gradebookCsv(await termGradebook(service.db, visitor), { lang, excel: query.excel === "true" }),
      ]),
  }),
  api({
    method: "get",
    path: "/grades",
    needs: "take-part",
    summary: "A student's own grades. An assignment's /marks says how each was reached",
    answer: termBook,
    handle: async ({ service, visitor }) => shown(await ownGradebook(service.db, visitor)),
  }),
  worksheetRoute("/gradebook/worksheet", "the term's grades"),
  worksheetRoute("/assignments/:id/worksheet", "an assignment's grades"),
  api({
    method: "post",
    path: "/assignments/:id/moodle-feedback",
    needs: "export-marks",
    onlyReads: true,
    summary: "The feedback pages as the zip that Moodle takes, for the students in its worksheet. Nothing is stored",
    query: bySection,
    body: worksheet,
    answer: "application/zip",
    handle: async ({ service, visitor, param, body, lang }) =>
      attachment(
        "moodle-feedback.zip",
        "application/zip",
        await moodleFeedback(service, visitor, param("id"), sheetOf(body), lang),
      ),
  }),
];
