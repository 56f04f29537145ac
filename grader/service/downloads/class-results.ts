// An assignment as `juiz grade` would see it, so that the same code writes its reports.

import { posix } from "node:path";
import { setImmediate as pause } from "node:timers/promises";
import { keyOf } from "../../classroom/grades/compute.ts";
import type { Mark } from "../../classroom/grades/mark.ts";
import { caughtByStress, groupMistakes } from "../../classroom/mistakes.ts";
import type { ClassResults, SourceOf, StudentResult } from "../../classroom/results.ts";
import { listingOf } from "../../judge/admission/listing.ts";
import type { Result } from "../../judge/result/result.ts";
import { worded } from "../../judge/wording/wording.ts";
import { courses } from "../../messages/courses.ts";
import type { Lang } from "../../messages/lang.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Assignment } from "../assignments/assignments.ts";
import type { Viewer } from "../courses/people.ts";
import type { AssignmentMark } from "../marks/mark.ts";
import { classMarks, markingOf } from "../marks/marks.ts";
import { reviewsOf } from "../reviews/stored.ts";
import type { Service } from "../service.ts";
import type { Db } from "../storage/database.ts";
import { fromStored } from "../storage/stored-files.ts";
import { rootOf } from "../submissions/work.ts";

/** A submission that counts. */
export interface CountedSubmission {
  student: string;
  problem: string;
  id: string;
  verdict: AssignmentMark["verdict"];
  /** The submission whose review the mark has. */
  reviewed?: string;
}

export interface AssignmentGrades {
  /** With grades, and as yet no results. */
  graded: ClassResults;
  problems: Problem[];
  counted: CountedSubmission[];
}

const AT_A_TIME = 25;

export async function assignmentGradesOf(
  { db, registry }: Service,
  viewer: Viewer,
  assignment: Assignment,
): Promise<AssignmentGrades> {
  const served = await Promise.all(assignment.problems.map(({ problem }) => registry.find(viewer, problem)));
  const problems = served.flatMap((one) => one?.problem ?? []);
  const rows = await classMarks(db, viewer, assignment);
  const graded: ClassResults = {
    schema: 1,
    problems: problems.map(({ id, title }) => ({ id, title })),
    students: rows.map(({ username, name, email, team }) => ({
      id: username,
      name,
      ...(email && { email }),
      ...(team && { team }),
    })),
    results: [],
    unmatched: [],
    mistakes: [],
    caughtByStress: [],
    similarity: [],
    marking: markingOf(assignment),
    grades: rows.map(({ username, grade, override, marks }) => ({
      student: username,
      grade,
      ...(override && { override }),
      marks: Object.fromEntries(Object.entries(marks).map(([problem, mark]) => [problem, gradedMark(mark)])),
    })),
  };
  const counted = rows.flatMap(({ username: student, marks }) =>
    Object.entries(marks).flatMap(([problem, { submission: id, verdict, reviewed }]) =>
      id === null ? [] : { student, problem, id, verdict, reviewed },
    ),
  );
  return { graded, problems, counted };
}

/** Reads a few results at a time, and lets other requests in between. */
export async function withResults(service: Service, book: AssignmentGrades, lang: Lang): Promise<ClassResults> {
  const results: StudentResult[] = [];
  for (let start = 0; start < book.counted.length; start += AT_A_TIME) {
    await pause();
    results.push(...(await resultsOf(service, book.counted.slice(start, start + AT_A_TIME), book.problems, lang)));
  }
  return { ...book.graded, results, mistakes: groupMistakes(results), caughtByStress: caughtByStress(results) };
}

/** Adds to each mark what its grader wrote. */
export async function withReviews(db: Db, { counted }: AssignmentGrades, graded: ClassResults): Promise<ClassResults> {
  const reviews = await reviewsOf(
    db,
    counted.flatMap(({ reviewed }) => reviewed ?? []),
  );
  const byMark = new Map(
    counted.map(({ student, problem, reviewed }) => [keyOf(student, problem), reviews.get(reviewed ?? "")]),
  );
  const withWritten = (student: string, problem: string, mark: Mark): Mark => {
    const found = byMark.get(keyOf(student, problem));
    if (!found || !mark.review) return mark;
    const { items, adjustment, summary, comments } = found;
    return {
      ...mark,
      review: {
        ...mark.review,
        written: { items, adjustment, summary, comments: comments.map(({ isShared, ...one }) => one) },
      },
    };
  };
  const grades = graded.grades.map((grade) => ({
    ...grade,
    marks: Object.fromEntries(
      Object.entries(grade.marks).map(([problem, mark]) => [problem, withWritten(grade.student, problem, mark)]),
    ),
  }));
  return { ...graded, grades };
}

/** The mistake groups alone, for which accepted work need not be read. */
export function withMistakes(service: Service, book: AssignmentGrades, lang: Lang): Promise<ClassResults> {
  const counted = book.counted.filter(({ verdict }) => verdict !== "accepted" && verdict !== null);
  return withResults(service, { ...book, counted }, lang);
}

export function submissionFinder({ counted }: AssignmentGrades): (student: string, problem: string) => string {
  const ids = new Map(counted.map(({ student, problem, id }) => [`${student}\n${problem}`, id]));
  return (student, problem) => ids.get(`${student}\n${problem}`) ?? "";
}

export function sourceReader({ db }: Service, book: AssignmentGrades): SourceOf {
  const idOf = submissionFinder(book);
  return async ({ student, problem }) => {
    await pause();
    const stored = await db
      .selectFrom("submissions")
      .select(["filename", "source", "others"])
      .where("id", "=", idOf(student, problem))
      .executeTakeFirstOrThrow();
    return listingOf(fromStored(stored), book.problems.find(({ id }) => id === problem) as Problem);
  };
}

/** Leaves out what results.json does not have. */
function gradedMark({ submission, verdict, attempts, reviewed, ...mark }: AssignmentMark): Mark {
  return mark;
}

async function resultsOf({ db, judge }: Service, some: CountedSubmission[], problems: Problem[], lang: Lang) {
  const ids = some.map(({ id }) => id);
  const rows = await db
    .selectFrom("submissions")
    .select(["id", "filename", "receivedAt", "source", "others", "result"])
    .where("id", "in", ids)
    .execute();
  return some.flatMap(({ id, student, problem: problemId, verdict }): StudentResult[] => {
    const row = rows.find((one) => one.id === id);
    const problem = problems.find((one) => one.id === problemId);
    if (!row || !problem) return [];
    const { filename, receivedAt } = row;
    // Work that had no verdict when the marks were read is shown as waiting, so that the results agree with the marks.
    const result: Result =
      verdict === null || row.result === null
        ? judge.failed(problem, fromStored(row), courses[lang].stillWaiting, {})
        : JSON.parse(row.result);
    const [, ...joined] = result.files ?? [];
    const otherFiles = joined.map((name) => posix.join(student, rootOf(filename, result.files), name));
    return [
      {
        student,
        file: `${student}/${filename}`,
        ...(joined.length > 0 && { otherFiles }),
        matchedBy: "name",
        modifiedAt: receivedAt,
        ...worded(result, lang),
      },
    ];
  });
}
