import { setImmediate as pause } from "node:timers/promises";
import type { Lang } from "../../messages/lang.ts";
import { junitXml } from "../../report/ci/junit.ts";
import { gradesCsv } from "../../report/gradebook/grades-csv.ts";
import { classReport } from "../../report/html/class-report.ts";
import { feedbackZip } from "../../report/html/feedback-zip.ts";
import { resultsJson } from "../../report/outputs.ts";
import { requireAssignment } from "../assignments/find.ts";
import type { Service } from "../service.ts";
import { assignmentGradesOf, sourceReader, withResults } from "./class-results.ts";
import { compareApart } from "./similarity.ts";

export const DOWNLOADS = {
  "grades.csv": "text/csv; charset=utf-8",
  "results.json": "application/json",
  "junit.xml": "application/xml",
  "index.html": "text/html; charset=utf-8",
  "feedback.zip": "application/zip",
};

export type Download = keyof typeof DOWNLOADS;

interface Options {
  lang: Lang;
  excel: boolean;
}

type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** One of the files of `juiz grade`, in pieces. Other requests are served between them. */
export async function download(service: Service, id: string, file: Download, options: Options) {
  return paced(await piecesOf(service, id, file, options));
}

async function piecesOf(service: Service, id: string, file: Download, { lang, excel }: Options): Promise<Pieces> {
  const book = await assignmentGradesOf(service, await requireAssignment(service.db, id));
  if (file === "grades.csv") return [gradesCsv(book.graded, { lang, excel })];
  const graded = await withResults(service, book, lang);
  const sourceOf = sourceReader(service, book);
  if (file === "junit.xml") return junitXml(graded, lang);
  if (file === "feedback.zip") return feedbackZip(graded, sourceOf, lang);
  const { pairs, skipped } = await compareApart(graded.results, sourceOf, book.problems, service.judge.sandboxName);
  if (skipped.length > 0) service.log("warn", "not-compared", { assignment: id, skipped });
  const whole = { ...graded, similarity: pairs };
  return file === "results.json" ? resultsJson(whole) : classReport(whole, sourceOf, lang);
}

async function* paced(pieces: Pieces): AsyncIterable<Uint8Array> {
  for await (const piece of pieces) {
    yield Buffer.from(piece);
    await pause();
  }
}
