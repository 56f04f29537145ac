import { existsSync } from "node:fs";
import { readSubmission, type Submission, type SubmittedFiles } from "../../judge/submission.ts";
import type { Problem } from "../../problem/problem.ts";

/** Whether a file of this name is judged as it is, and not unpacked. */
export function isOnePlainName(name: string): boolean {
  return !/\.zip$/i.test(name);
}

/** Whether these paths are a single file that is no zip. One that cannot be found counts, and fails when it is read. */
export function isOnePlainFile([path = "", ...more]: string[]): boolean {
  return more.length === 0 && isOnePlainName(path) && !existsSync(`${path}/.`);
}

/** What is at these paths. The readers of folders and zips are loaded only if they are needed, to start quickly. */
export async function readHandedIn(paths: string[], problem: Problem): Promise<Submission | SubmittedFiles> {
  if (isOnePlainFile(paths)) return readSubmission(paths[0] as string, problem);
  const { readPaths, wantedFor } = await import("./one-student.ts");
  return readPaths(paths, wantedFor(problem));
}
