// The tables as the last migration leaves them. SQLite and PostgreSQL store the same values: ids and times are text
// (UTC, ISO 8601, so that they sort), a flag is 0 or 1, and anything nested is JSON.

import type { Generated } from "kysely";
import type { Verdict } from "../../findings/verdict.ts";
import type { Lang } from "../../messages/lang.ts";
import type { CourseTables } from "./course-tables.ts";
import { COURSE_ROLES } from "./course-tables.ts";
import type { Flag } from "./flag.ts";
import type { PlatformTables } from "./platform-tables.ts";
import type { ReviewTables } from "./review-tables.ts";

export const ROLES = [...COURSE_ROLES, "admin"] as const;

export type Role = (typeof ROLES)[number];
export type AccessEventKind = "sign-in" | "start" | "resume" | "release" | "moved" | "wrong-password" | "turned-away";
export type Status = "queued" | "running" | "done";
/** SQLite reads an ArrayBuffer and PostgreSQL a Buffer; `bytesOf` takes either. */
export type Bytes = Uint8Array;

export interface Tables extends CourseTables, ReviewTables, PlatformTables {
  users: {
    id: string;
    /** Folded: see `usernameOf`. */
    username: string;
    name: string;
    email: string | null;
    admin: Flag;
    lang: Lang | null;
    passwordHash: string | null;
    /** Its password was set through a link that an instructor made, and so might be the instructor's own. */
    openedByInstructor: Generated<Flag>;
    disabled: Flag;
    createdAt: string;
  };
  tokens: {
    id: string;
    hash: string;
    /** `setup` makes the first administrator, `invite` sets a password, and `registration` adds a platform; each works once. */
    kind: "session" | "api" | "invite" | "setup" | "registration";
    userId: string | null;
    label: string;
    createdAt: string;
    expiresAt: string | null;
  };
  loginFailures: { id: string; nameHash: string; address: string; at: string };
  blobs: { hash: string; data: Bytes };
  /** `files` maps each path to the hash of a blob. */
  problemVersions: { hash: string; problem: string; files: string; createdAt: string };
  /** `version` is the last one that worked, and `fault` what is wrong with the files as they are now. */
  problems: {
    id: string;
    version: string | null;
    fault: string | null;
    removed: Flag;
    changedAt: string;
    /** The one course that it is given to. Null offers it to all. */
    courseId: string | null;
  };
  /** What each server has in its folder of problems. `version` is empty for faulty files, and null for deleted ones. */
  holdings: { holder: string; problem: string; version: string | null; seenAt: string };
  assignments: {
    id: string;
    /** In a copy of a course: the id that it had in the first course. */
    origin: string | null;
    courseId: string;
    title: string;
    opensAt: string;
    closesAt: string;
    /** In which its times are typed and shown. */
    timeZone: string;
    maxAttempts: number | null;
    counts: "best" | "last";
    /** Students see verdicts only, until it has closed for all. */
    exam: Flag;
    /** A list of addresses and networks. Empty allows any. */
    addresses: string;
    ranking: "none" | "icpc" | "ioi";
    freezesAt: string | null;
    unfrozen: Flag;
    /** Students may ask where a submission goes wrong. */
    why: Flag;
    /** A student who has started it can reach nothing else, and only from one session. */
    lockdown: Flag;
    /** The room's password, which a student types to start. Staff read it out, so it is kept as it is. */
    password: string | null;
    /** How long each student has from their own start. */
    minutes: number | null;
    /** Once an exam has closed, students get its problems and the whole of their feedback. */
    publishes: Flag;
    /** It goes up with each edit. */
    revision: number;
    /** The top grade. */
    scale: number;
    /** A list of the sections that it is for. Empty is for all. */
    sections: string;
    /** A list of `Schedule`s. */
    schedules: string;
    room: string | null;
    /** The most students in a team that they form themselves. With 1 there are no teams. */
    teamSize: number;
    /** Its `LateRule`, if it takes late work. */
    late: string | null;
    /** Its share of the term's grade, against the other assignments'. */
    weight: number;
    /** Its `ReviewRule`, if it is reviewed by hand. */
    review: string | null;
    reviewReleased: Flag;
    /** A deleted one is only hidden, so that it can be restored. */
    deletedAt: string | null;
    createdAt: string;
  };
  assignmentProblems: { assignmentId: string; problem: string; position: number; weight: number };
  extensions: { assignmentId: string; userId: string; closesAt: string };
  /** One student's part in an assignment that is timed or watched. */
  sittings: {
    assignmentId: string;
    userId: string;
    extraMinutes: Generated<number>;
    startedAt: string | null;
    /** The id of the session that started or resumed it. Null once staff have released it. */
    session: string | null;
    /** Where and when one of the student's pages was last heard from. */
    address: string | null;
    seenAt: string | null;
  };
  /** Rows are only added. A sign-in belongs to no assignment. */
  accessEvents: {
    id: string;
    userId: string;
    assignmentId: string | null;
    kind: AccessEventKind;
    address: string;
    at: string;
  };
  /** Each is written by one page alone. `replaces` and `files` are those of a `Draft`. */
  drafts: {
    courseId: string;
    userId: string;
    id: string;
    problem: string;
    assignmentId: string | null;
    language: string;
    revision: number;
    submitted: Flag;
    editedAt: string;
    replaces: string;
    files: string;
  };
  /** `toldAt` is the time of the version that was read, so an answer that is changed is unread again. */
  questionReads: { userId: string; questionId: string; toldAt: string };
  submissions: {
    id: string;
    courseId: string;
    userId: string;
    /** The team that it marks. Null for a student's own. */
    teamId: string | null;
    /** Its author sent it before they joined that team, and takes it with them if they leave. */
    broughtIn: Generated<Flag>;
    /** The member of staff who handed it in for the student. */
    submittedBy: string | null;
    problem: string;
    /** Null for practice. */
    assignmentId: string | null;
    /** Its author asked for practice, and did not just name no assignment. */
    meantAsPractice: Flag;
    filename: string;
    source: Bytes;
    /** The files beside the entry, as stored-files.ts writes them. Null if there are none. */
    others: string | null;
    address: string;
    receivedAt: string;
    /** Its latest judging. The four columns below keep the one before until that ends. */
    jobId: string;
    verdict: Verdict | null;
    score: number | null;
    result: string | null;
    version: string | null;
  };
  jobs: {
    id: string;
    /** It is set for a run of the examples, which has no submission to say where it may be read. */
    courseId: Generated<string>;
    /** Whose turn it takes. */
    owner: string;
    /** Lower goes first. */
    turn: number;
    submissionId: string | null;
    version: string;
    filename: string;
    /** This and `others` are emptied when it is done. */
    source: Bytes;
    others: string | null;
    options: string;
    status: Status;
    attempts: number;
    queuedAt: string;
    startedAt: string | null;
    /** After this the embedded queue gives it to another worker, and PostgreSQL's announces it again. */
    leasedUntil: string | null;
    finishedAt: string | null;
    /** Only where no submission holds it: a run, or a rejudge that the judge failed on. */
    result: string | null;
    /** While it runs: the verdicts of its examples so far, as JSON. */
    examplesSoFar: string | null;
    /** The build of Juiz that finished it. */
    build: string | null;
  };
  /** Rows are only added. The latest for a student and problem holds, and a null score lifts the override. */
  overrides: {
    id: string;
    assignmentId: string;
    userId: string;
    problem: string;
    score: number | null;
    reason: string;
    /** For the student. The reason is for staff. */
    note: string;
    authorId: string;
    at: string;
  };
  /** One with no asker is an announcement. */
  questions: {
    id: string;
    courseId: string;
    /** A list of the sections that `forAll` reaches. Empty reaches the whole course. */
    sections: string;
    askerId: string | null;
    assignmentId: string | null;
    problem: string | null;
    text: string;
    askedAt: string;
    answer: string | null;
    answererId: string | null;
    answeredAt: string | null;
    forAll: Flag;
  };
}

export const now = (): string => new Date().toISOString();
export const fromNow = (ms: number): string => new Date(Date.now() + ms).toISOString();
export const bytesOf = (stored: Bytes): Buffer => Buffer.from(stored);
