import { existsSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import type { ClassResults, SourceOf } from "../classroom/results.ts";
import type { Lang } from "../messages/lang.ts";
import { writeAtomically } from "../support/atomic.ts";
import { junitXml } from "./ci/junit.ts";
import { gradesCsv } from "./gradebook/grades-csv.ts";
import { classReport } from "./html/class-report.ts";
import { feedbackPages } from "./html/feedback-page.ts";
import { moodleFeedbackZip } from "./html/feedback-zip.ts";
import { requireWritableFile } from "./writable.ts";

export interface OutputOptions {
  lang?: Lang;
  /** Writes grades.csv as Excel expects it in Portugal. */
  excel?: boolean;
}

const PAGE_LIST = ".pages";

const FILES = [
  "results.json",
  "grades.csv",
  "junit.xml",
  "index.html",
  "moodle-feedback.zip",
  join("feedback", PAGE_LIST),
];

/** Refuses a folder in which `writeOutputs` would fail. */
export function requireWritableOutputs(out: string): void {
  for (const file of FILES) requireWritableFile(join(out, file));
}

/** Writes a graded class's files. Each appears whole or not at all. */
export async function writeOutputs(
  out: string,
  graded: ClassResults,
  sourceOf: SourceOf,
  { lang = "en", excel = false }: OutputOptions,
): Promise<void> {
  await writeAtomically(join(out, "results.json"), resultsJson(graded));
  await writeAtomically(join(out, "grades.csv"), gradesCsv(graded, { lang, excel }));
  await writeAtomically(join(out, "junit.xml"), junitXml(graded, lang));
  await writeAtomically(join(out, "index.html"), classReport(graded, sourceOf, lang));
  await writePages(join(out, "feedback"), feedbackPages(graded, sourceOf, lang));
  const zip = moodleFeedbackZip(graded, sourceOf, lang);
  if (zip) await writeAtomically(join(out, "moodle-feedback.zip"), zip);
}

/** A line for each item of each list, so that a large class is never one string, and two runs can be diffed. */
export function* resultsJson(graded: ClassResults): Generator<string> {
  for (const [index, [key, value]] of Object.entries(graded).entries()) {
    yield `${index === 0 ? "{" : ","}\n${JSON.stringify(key)}: `;
    if (!Array.isArray(value) || value.length === 0) {
      yield JSON.stringify(value);
      continue;
    }
    for (const [position, item] of value.entries()) yield `${position === 0 ? "[" : ","}\n${JSON.stringify(item)}`;
    yield "\n]";
  }
  yield "\n}\n";
}

/** Removes the pages that an earlier run wrote and this one did not, and nothing else that is in the folder. */
async function writePages(folder: string, pages: AsyncIterable<{ filename: string; html: string }>): Promise<void> {
  const list = join(folder, PAGE_LIST);
  const earlier = existsSync(list) ? readFileSync(list, "utf8").split("\n") : [];
  const written = new Set<string>();
  for await (const { filename, html } of pages) {
    await writeAtomically(join(folder, filename), html);
    written.add(filename);
  }
  const stale = earlier.filter((name) => name.endsWith(".html") && name === basename(name) && !written.has(name));
  for (const name of stale) await rm(join(folder, name), { force: true });
  await writeAtomically(list, [...written].join("\n"));
}
