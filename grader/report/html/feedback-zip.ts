import { type PassThrough, Readable } from "node:stream";
import { ZipFile } from "yazl";
import type { Student } from "../../classroom/intake/intake.ts";
import type { ClassResults, SourceOf } from "../../classroom/results.ts";
import type { Lang } from "../../messages/lang.ts";
import { feedbackPage, filenameOf } from "./feedback-page.ts";
import { recordsOf } from "./records.ts";

// Every entry has one fixed time, so that the same results give the same bytes.
const ENTRY = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true };

/** For Moodle's "Upload multiple feedback files in a zip"; undefined if no student came from Moodle. */
export function moodleFeedbackZip(
  graded: ClassResults,
  sourceOf: SourceOf,
  lang: Lang,
): AsyncIterable<Uint8Array> | undefined {
  const pathOf: PathOf = ({ moodle }) => moodle && `${entryFolder(moodle.folder)}/feedback.html`;
  return graded.students.some(({ moodle }) => moodle) ? feedbackZip(graded, sourceOf, lang, pathOf) : undefined;
}

/** A student with no path gets no page. */
type PathOf = (student: Student) => string | undefined;

export async function* feedbackZip(
  graded: ClassResults,
  sourceOf: SourceOf,
  lang: Lang,
  pathOf: PathOf = ({ id }) => filenameOf(id),
): AsyncIterable<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const fail = (error: Error): void => void output.destroy(error);
  zip.on("error", fail);
  for (const record of recordsOf(graded).values()) {
    const path = pathOf(record.student);
    if (!path) continue;
    // A page is made only when the archive reaches it.
    zip.addReadStreamLazy(path, ENTRY, (give) => {
      feedbackPage(record, graded, sourceOf, lang).then((page) => give(null, Readable.from([Buffer.from(page)])), fail);
    });
  }
  zip.end();
  yield* output;
}

/** One part of a path. Moodle finds the student by the number after the name, so the name may change. */
function entryFolder(folder: string): string {
  return folder.replace(/\/$/, "").replace(/[/\\:\p{Cc}]/gu, " ");
}
