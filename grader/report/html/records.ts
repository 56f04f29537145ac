import type { Grade } from "../../classroom/grades/grade.ts";
import type { Student, Unmatched } from "../../classroom/intake/intake.ts";
import type { ClassResults, StudentResult } from "../../classroom/results.ts";

/** All that the class's results say about one student alone. */
export interface StudentRecord {
  student: Student;
  grade?: Grade;
  /** By problem. */
  results: Map<string, StudentResult>;
  unmatched: Unmatched[];
}

/** By student id, in the order of the reports. */
export function recordsOf({ students, grades, results, unmatched }: ClassResults): Map<string, StudentRecord> {
  const records = new Map<string, StudentRecord>(
    students.map((student) => [student.id, { student, results: new Map(), unmatched: [] }]),
  );
  for (const grade of grades) {
    const record = records.get(grade.student);
    if (record) record.grade = grade;
  }
  for (const result of results) records.get(result.student)?.results.set(result.problem, result);
  for (const file of unmatched) if (file.student !== undefined) records.get(file.student)?.unmatched.push(file);
  return records;
}

export function hasHeldMark({ grade }: StudentRecord): boolean {
  return Object.values(grade?.marks ?? {}).some(({ held }) => held);
}

export function handedInNothing(record: StudentRecord): boolean {
  return record.results.size + record.unmatched.length === 0 && !hasHeldMark(record);
}
