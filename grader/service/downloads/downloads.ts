import { setImmediate as pause } from "node:timers/promises";
import { Teammates } from "../../classroom/similarity/teammates.ts";
import type { Lang } from "../../messages/lang.ts";
import { junitXml } from "../../report/ci/junit.ts";
import { gradesCsv } from "../../report/gradebook/grades-csv.ts";
import { classReport } from "../../report/html/class-report.ts";
import { feedbackZip } from "../../report/html/feedback-zip.ts";
import { resultsJson } from "../../report/outputs.ts";
import { requireAssignment } from "../assignments/find.ts";
import type { Viewer } from "../courses/people.ts";
import { refuseUnreleased } from "../reviews/released.ts";
import type { Service } from "../service.ts";
import type { Db } from "../storage/database.ts";
import { fromStored } from "../storage/stored-files.ts";
import type { AssignmentGrades } from "./class-results.ts";
import { assignmentGradesOf, sourceReader, withResults, withReviews } from "./class-results.ts";
import { compareApart } from "./similarity.ts";
import type { ZipEntry } from "./zip.ts";
import { filesUnder, pathPart, zipOf } from "./zip.ts";

export const DOWNLOADS = {
  "grades.csv": "text/csv; charset=utf-8",
  "results.json": "application/json",
  "junit.xml": "application/xml",
  "index.html": "text/html; charset=utf-8",
  "feedback.zip": "application/zip",
  "submissions.zip": "application/zip",
};

export type Download = keyof typeof DOWNLOADS;

interface Options {
  lang: Lang;
  excel: boolean;
}

type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** One of the files of `juiz grade`, in pieces. Other requests are served between them. */
export async function download(service: Service, viewer: Viewer, id: string, file: Download, options: Options) {
  return paced(await piecesOf(service, viewer, id, file, options));
}

async function piecesOf(
  service: Service,
  viewer: Viewer,
  id: string,
  file: Download,
  { lang, excel }: Options,
): Promise<Pieces> {
  const assignment = await requireAssignment(service.db, viewer, id);
  if (file === "feedback.zip") refuseUnreleased(assignment);
  const book = await assignmentGradesOf(service, viewer, assignment);
  if (file === "grades.csv") return [gradesCsv(book.graded, { lang, excel })];
  if (file === "submissions.zip") return zipOf(countedCode(service.db, book));
  const graded = await withReviews(service.db, book, await withResults(service, book, lang));
  const sourceOf = sourceReader(service, book);
  if (file === "junit.xml") return junitXml(graded, lang);
  if (file === "feedback.zip") return feedbackZip(graded, sourceOf, lang);
  const teammates = new Teammates(graded.students);
  const { pairs, skipped } = await compareApart(
    teammates.oneCopyEach(graded.results),
    sourceOf,
    book.problems,
    service.judge.sandboxName,
  );
  if (skipped.length > 0) service.log("warn", "not-compared", { assignment: id, skipped });
  const whole = { ...graded, similarity: teammates.withoutOwnPairs(pairs) };
  return file === "results.json" ? resultsJson(whole) : classReport(whole, sourceOf, lang);
}

/** Under STUDENT/PROBLEM/, which `juiz grade` reads. Each member of a team has the team's. */
async function* countedCode(db: Db, { counted }: AssignmentGrades): AsyncIterable<ZipEntry> {
  for (const { student, problem, id } of counted) {
    const stored = await db
      .selectFrom("submissions")
      .select(["filename", "source", "others"])
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    yield* filesUnder(`${pathPart(student)}/${pathPart(problem)}`, fromStored(stored));
  }
}

async function* paced(pieces: Pieces): AsyncIterable<Uint8Array> {
  for await (const piece of pieces) {
    yield Buffer.from(piece);
    await pause();
  }
}
