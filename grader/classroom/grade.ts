import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, parse } from "node:path";
import type { Judge, JudgeOptions } from "../judge/judge.ts";
import { readSubmission } from "../judge/submission.ts";
import { UsageError } from "../messages/errors.ts";
import type { Problem } from "../problem/problem.ts";
import type { ClassResults, StudentResult, Unmatched } from "./results.ts";

export interface GradeOptions extends Omit<JudgeOptions, "reveal"> {
  /** Default: one for each core. */
  jobs?: number;
  onProgress?(done: number, all: number): void;
}

interface Task {
  student: string;
  file: string;
  problem: Problem;
}

/** Grades `folder/<student>/<problem>.<ext>`. */
export async function gradeClass(
  judge: Judge,
  folder: string,
  problems: Problem[],
  options: GradeOptions = {},
): Promise<ClassResults> {
  await judge.refuseIfReadable(folder);
  const { students, tasks, unmatched } = collect(folder, problems);
  const results: StudentResult[] = [];
  const waiting = tasks.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, { student, file, problem }] of waiting) {
      results[index] = {
        ...(await judge.judge(problem, readSubmission(join(folder, file), problem), { ...options, jobs: 1 })),
        student,
        file,
      };
      options.onProgress?.(++done, tasks.length);
    }
  };
  await Promise.all(Array.from({ length: options.jobs ?? availableParallelism() }, work));
  return { schema: 1, problems: problems.map(({ id }) => id), students, results, unmatched };
}

function collect(folder: string, problems: Problem[]): { students: string[]; tasks: Task[]; unmatched: Unmatched[] } {
  const entries = (path: string) =>
    readdirSync(path, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  const students = entries(folder)
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
  if (students.length === 0)
    throw new UsageError(`${folder} has no student's folder. Expected ${folder}/<student>/<problem>.py.`);
  const tasks: Task[] = [];
  const unmatched: Unmatched[] = [];
  for (const student of students) {
    for (const entry of entries(join(folder, student))) {
      const file = `${student}/${entry.name}`;
      const problem = entry.isFile() && problems.find(({ id }) => id === parse(entry.name).name);
      if (problem && !tasks.some((task) => task.student === student && task.problem === problem))
        tasks.push({ student, file, problem });
      else
        unmatched.push({
          file,
          why: problem ? "another file was graded for this problem" : "its name is not a problem's id",
        });
    }
  }
  return { students, tasks, unmatched };
}
