import { weighted } from "../../classroom/grades/compute.ts";
import type { Grade, Marking } from "../../classroom/grades/grade.ts";
import type { Reasons } from "../../classroom/grades/mark.ts";
import { reasonsOf } from "../../classroom/grades/mark.ts";
import type { Assignment } from "../assignments/assignments.ts";
import { allAssignments } from "../assignments/assignments.ts";
import type { AssignmentState, Visitor } from "../assignments/states.ts";
import { hasTeams } from "../assignments/terms.ts";
import type { Scope } from "../courses/course.ts";
import type { Viewer } from "../courses/people.ts";
import type { Actor } from "../courses/permissions.ts";
import { can, isStaff } from "../courses/permissions.ts";
import type { CourseRole } from "../storage/course-tables.ts";
import type { Db } from "../storage/database.ts";
import type { AssignmentMark, ProblemHistory } from "./mark.ts";
import { countedAttempt, inForce, markOf, markWith } from "./mark.ts";
import type { Participant } from "./participants.ts";
import { participantsIn, participantsInView } from "./participants.ts";
import type { ReviewedChoice } from "./reviewed-mark.ts";
import { reviewedChoice, withReview } from "./reviewed-mark.ts";

export interface StudentMarks extends Pick<Participant, "username" | "name" | "email" | "sections" | "closesAt"> {
  team: string | null;
  /** Their closing time is later than their section's. */
  isExtended: boolean;
  /** On the assignment's scale. Null while a mark that has weight is pending. */
  grade: number | null;
  override?: Grade["override"];
  /** By problem; absent when nothing was handed in and nothing overrides that. */
  marks: Record<string, AssignmentMark>;
}

export function markingOf({ title, scale, problems }: Assignment): Marking {
  const weights = Object.fromEntries(problems.map(({ problem, weight }) => [problem, weight]));
  return { title, scale, decimals: 2, weights };
}

/** Of the students in view. */
export async function classMarks(db: Db, viewer: Viewer, assignment: Assignment): Promise<StudentMarks[]> {
  return (await participantsInView(db, viewer, assignment)).map((participant) =>
    marksOf(participant, staffReader(viewer)),
  );
}

export const staffReader = (actor: Actor): CourseRole => (can(actor, "set-marks") ? "instructor" : "assistant");

/** Only an instructor is told why a mark was overridden. A student is told nothing of a review before its release. */
export function marksOf(participant: Participant, reader: CourseRole): StudentMarks {
  const { username, name, email, sections, closesAt, team, assignment, histories, gradeOverrides } = participant;
  const told = (reasons: Reasons): Reasons => reasonsOf(reader === "instructor" ? reasons : { ...reasons, reason: "" });
  const marks = assignment.problems.flatMap(({ problem }, index): [string, AssignmentMark][] => {
    const mark = problemMark(
      histories[index] as ProblemHistory,
      assignment,
      reader !== "student" || assignment.reviewReleased,
    );
    return mark ? [[problem, mark.override ? { ...mark, override: told(mark.override) } : mark]] : [];
  });
  const computed = weighted(marks, markingOf(assignment));
  const override = inForce(gradeOverrides);
  return {
    ...{ username, name, email, sections, closesAt },
    team: team?.name ?? null,
    isExtended: closesAt > assignment.closesAt,
    grade: override ? Math.min(override.score, assignment.scale) : computed,
    override: override && { ...told(override), computed },
    marks: Object.fromEntries(marks),
  };
}

function problemMark(
  history: ProblemHistory,
  assignment: Assignment,
  showsReview: boolean,
): AssignmentMark | undefined {
  const { counts, review: rule } = assignment;
  if (!rule) return markOf(history, counts);
  const { counted, reviewed }: ReviewedChoice = showsReview
    ? reviewedChoice(history, assignment)
    : { counted: countedAttempt(history.attempts, counts) };
  const mark = markWith(history, counted);
  if (!mark || !reviewed?.review?.done) return mark && withReview(mark, rule.weight, null);
  return { ...withReview(mark, rule.weight, reviewed.review.score), reviewed: reviewed.id };
}

/** The visitor's part in each of these assignments, by its id. Staff have none. */
export async function ownParticipations(
  db: Db,
  visitor: Visitor,
  states: AssignmentState[],
): Promise<Map<string, Participant>> {
  if (isStaff(visitor) || states.length === 0) return new Map();
  const assignments = await assignmentsAsSet(db, visitor, states);
  const found = await participantsIn(db, visitor, assignments, visitor.user.id);
  return new Map(found.flat().map((own) => [own.assignment.id, own]));
}

/** A state has the times of the student's own section, and a teammate's may be others. */
async function assignmentsAsSet(db: Db, scope: Scope, states: AssignmentState[]): Promise<Assignment[]> {
  const own = states.map(({ assignment }) => assignment);
  if (!own.some((one) => hasTeams(one) && one.schedules.length > 0)) return own;
  return (await allAssignments(db, scope)).filter(({ id }) => own.some((one) => one.id === id));
}

/** Whether a student may see their marks in it: it has opened, and is not only for other addresses. */
export const showsMarks = ({ phase, isElsewhere }: AssignmentState): boolean => phase !== "upcoming" && !isElsewhere;

/** A student's own marks. Those of a teammate's work would name the problems, so they wait for the student's own Start. */
export function ownMarksIn(own: Participant, { awaits, startedAt, teamId }: AssignmentState): StudentMarks {
  const isUnstarted = teamId && awaits && !startedAt;
  return marksOf(
    isUnstarted ? { ...own, histories: own.histories.map(() => ({ attempts: [], overrides: [] })) } : own,
    "student",
  );
}
