import type { CodeFile } from "../../languages/linking.ts";
import { allFiles } from "../../languages/sources.ts";
import type { Problem } from "../../problem/problem.ts";
import { admit, type Submission } from "../submission.ts";
import { poolFile } from "./pool.ts";

/** A submission's code as it is shown and compared: the text of its one file, or its files, the entry first. */
export type Listing = string | CodeFile[];

/** The files that were judged, under the names that the result gives them. */
export function listingOf(submission: Submission, problem: Problem): Listing {
  if (!submission.others?.length) return poolFile(submission).text;
  const admission = admit(submission, problem);
  const files = admission.refusal
    ? [submission, ...submission.others].map((file) => poolFile(file))
    : allFiles(admission.sources);
  return files.map(({ name, text }) => ({ name, text }));
}

/** The files as one text, whose lines are those that a report shows. A blank file has none. */
export function asOneText(listing: Listing): string {
  if (typeof listing === "string") return listing;
  return listing.map(({ text }) => (text.trim() === "" ? "" : text.replace(/\n?$/, "\n"))).join("");
}
