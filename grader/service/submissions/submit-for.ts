// Staff hand in a student's work, such as a file that came by email.

import { lockUser } from "../accounts/users.ts";
import { earlier, holds } from "../assignments/assignments.ts";
import { requireAssignment } from "../assignments/find.ts";
import { lastMoment } from "../assignments/late.ts";
import { refuseCourse } from "../assignments/refusals.ts";
import type { Visitor } from "../assignments/states.ts";
import type { Terms } from "../assignments/terms.ts";
import { requireTerms } from "../assignments/terms.ts";
import { instantOf, typedTime } from "../assignments/times.ts";
import { logChange } from "../changes/log-change.ts";
import type { Service } from "../service.ts";
import { flag } from "../storage/flag.ts";
import { toStored } from "../storage/stored-files.ts";
import { lockTeamOf, markedBy } from "../teams/membership.ts";
import type { NewSubmission } from "./submit.ts";
import { store, takeTurn } from "./submit.ts";
import { acceptedWork } from "./work.ts";

export interface WorkForStudent extends Pick<NewSubmission, "problem" | "files"> {
  username: string;
  /** The time that counts, as it was typed. By default it is now. */
  receivedAt?: string;
}

/** It is held to the student's times, but not to their attempts, addresses or Start. */
export async function submitFor(
  service: Service,
  visitor: Visitor,
  assignmentId: string,
  work: WorkForStudent,
  id: string,
): Promise<void> {
  const { db, registry, queue } = service;
  const assignment = await requireAssignment(db, visitor, assignmentId);
  const served = holds(assignment, work.problem.normalize()) && (await registry.find(visitor, work.problem));
  if (!served) throw refuseCourse("invalid", (say) => say.notInAssignment(work.problem));
  const terms = await requireTerms(db, visitor, assignment, work.username);
  const receivedAt = work.receivedAt ? instantOf(work.receivedAt, assignment.timeZone, "first") : visitor.at;
  checkTime(receivedAt, terms, visitor.at);
  const files = toStored(await acceptedWork(work.files, served.problem));
  const userId = terms.student.id;
  const problem = served.problem.id;
  const job = await db.transaction().execute(async (tx) => {
    const turn = await takeTurn(tx, visitor);
    await lockUser(tx, userId);
    const whose = {
      courseId: visitor.course.id,
      userId,
      teamId: await lockTeamOf(tx, assignmentId, userId),
      submittedBy: visitor.user.id,
    };
    const row = { id, ...whose, problem, assignmentId, receivedAt, address: "", meantAsPractice: flag(false) };
    await logChange(tx, visitor, "submitted-for", {
      subjects: await markedBy(tx, whose),
      assignment: assignmentId,
      details: { problem, receivedAt, submission: id },
    });
    return store(tx, row, files, { owner: visitor.user.id, turn, version: served.version });
  });
  queue.announce([job]);
}

function checkTime(receivedAt: string, { assignment, closesAt }: Terms, at: string): void {
  if (receivedAt > at) throw refuseCourse("invalid", (say) => say.futureTime);
  const until = lastMoment(assignment, closesAt);
  if (receivedAt >= assignment.opensAt && receivedAt <= until) return;
  const [from, to] = [assignment.opensAt, earlier(until, at)].map((time) =>
    typedTime(time, assignment.timeZone).replace("T", " "),
  );
  throw refuseCourse("invalid", (say) => say.outsideTimes(`${from}`, `${to}`, assignment.timeZone));
}
