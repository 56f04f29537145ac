// The tables of courses, their members, their teams and their records. See tables.ts.

import type { Flag } from "./flag.ts";

export const COURSE_ROLES = ["student", "assistant", "instructor"] as const;

export type CourseRole = (typeof COURSE_ROLES)[number];

export const CHECK_KINDS = ["preview", "verify", "harden", "publish"] as const;

export type CheckKind = (typeof CHECK_KINDS)[number];

export interface CourseTables {
  /** `scale` is the top grade of the term. */
  courses: { id: string; title: string; term: string; scale: number; archived: Flag };
  /** `sections` is a list of names. A row stays when its member leaves, because their work does. */
  members: { courseId: string; userId: string; role: CourseRole; sections: string; hasLeft: Flag };
  /**
   * A problem that was written on the site, in its published version. It hides a folder's problem of the same id. That
   * id is in `problems` too, perhaps with no version, so that submissions can refer to it.
   */
  courseProblems: { courseId: string; id: string; version: string; removed: Flag; changedAt: string };
  /** The files of such a problem as they are being edited. No student is given these. */
  workingFiles: { courseId: string; problem: string; path: string; hash: string; size: number; data: Uint8Array };
  /** Every version of it that has been in service. `at` is when it was asked for. */
  publications: { id: string; courseId: string; problem: string; version: string; authorId: string; at: string };
  /** A job that previews, verifies, hardens or publishes it. The job has the version and the outcome. */
  checks: { id: string; courseId: string; problem: string; kind: CheckKind; progress: string | null };
  /** The sections whose times a student keeps in one assignment, after a change of section. */
  formerSections: { assignmentId: string; userId: string; sections: string };
  /** A student joins a team with its `code`. */
  teams: { id: string; assignmentId: string; name: string; code: string };
  teamMembers: { assignmentId: string; userId: string; teamId: string };
  /** As `overrides`, but of an assignment's whole grade. With no assignment it is of the term's. */
  gradeOverrides: {
    id: string;
    courseId: string;
    assignmentId: string | null;
    userId: string;
    grade: number | null;
    reason: string;
    note: string;
    authorId: string;
    at: string;
  };
  /** The log. A change with no course is the server's own, and one with no author was made by Juiz or at its terminal. */
  changes: {
    id: string;
    courseId: string | null;
    at: string;
    kind: string;
    authorId: string | null;
    subjectId: string | null;
    assignmentId: string | null;
    details: string;
  };
}
