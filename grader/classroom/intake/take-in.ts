import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { readSubmission } from "../../judge/submission.ts";
import { UsageError } from "../../messages/errors.ts";
import type { Lang } from "../../messages/lang.ts";
import type { Problem } from "../../problem/problem.ts";
import type { HandedIn, Intake, Unmatched } from "./intake.ts";

export interface IntakeOptions {
  lang?: Lang;
  /** The path of a roster. */
  roster?: string;
  /** Paths that are not students' work even if they lie among it, such as the output folder. */
  ignore?: string[];
}

/** Finds the students and their files in `path/<student>/<problem>.<ext>`. */
export async function takeIn(path: string, problems: Problem[], _options: IntakeOptions = {}): Promise<Intake> {
  const entries = (folder: string) =>
    readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  const students = entries(path)
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ id: name }));
  if (students.length === 0)
    throw new UsageError(`${path} has no student's folder. Expected ${path}/<student>/<problem>.py.`);
  const files: HandedIn[] = [];
  const unmatched: Unmatched[] = [];
  for (const { id: student } of students) {
    for (const entry of entries(join(path, student))) {
      const file = `${student}/${entry.name}`;
      const problem = entry.isFile() && problems.find(({ id }) => id === parse(entry.name).name);
      if (!problem || files.some((one) => one.student === student && one.problem === problem.id)) {
        unmatched.push({
          file,
          student,
          why: problem ? "another file was graded for this problem" : "its name is not a problem's id",
        });
        continue;
      }
      const read = async () => readSubmission(join(path, file), problem).source as Uint8Array;
      files.push({ student, file, problem: problem.id, matchedBy: "name", read });
    }
  }
  return { students, files, unmatched, close: async () => {} };
}
