import { z } from "zod";
import { VERDICTS } from "../../findings/verdict.ts";
import { namedAssignment } from "../../service/assignments/find.ts";
import type { AssignmentState } from "../../service/assignments/states.ts";
import { assignmentStatesOf } from "../../service/assignments/states.ts";
import { isStaff } from "../../service/courses/permissions.ts";
import { assignmentGradesOf, withMistakes } from "../../service/downloads/class-results.ts";
import type { StudentMarks } from "../../service/marks/marks.ts";
import { classMarks, ownMarksIn, ownParticipations, showsMarks } from "../../service/marks/marks.ts";
import { gradeOverrideLog, overrideGrade, overrideLog, overrideMark } from "../../service/marks/overrides.ts";
import { notFound } from "../../service/refusal.ts";
import type { ApiRoute, Call } from "../route.ts";
import { api } from "../route.ts";
import { bySection, id, instant, phrase, text } from "./fields.ts";

const reasons = z.object({
  reason: z.string().describe("Empty for a student"),
  note: z.string().optional().describe("For the student"),
});

const mark = z.object({
  score: z.number().nullable().describe("Out of 100. Null while it is pending"),
  submission: z.string().nullable().describe("The one that counts, or that the mark waits for"),
  verdict: z.enum(VERDICTS).nullable(),
  judged: z.number().nullable().describe("That submission's own score"),
  attempts: z.int(),
  late: z
    .object({ penalty: z.number().describe("The share that was lost, from 0 to 1"), days: z.int().optional() })
    .nullable(),
  review: z
    .object({
      weight: z.number().describe("The percentage of the mark that it makes"),
      score: z.number().nullable().describe("Null until it is finished, and for a student until it is released"),
    })
    .nullable(),
  reviewed: z.string().nullable().describe("The submission that the review is of"),
  override: reasons.nullable(),
});

export const gradeOverrideShape = reasons.extend({ computed: z.number().nullable() }).nullable();

export const studentMarks = z.object({
  username: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  sections: z.array(z.string()),
  team: z.string().nullable(),
  closesAt: instant,
  isExtended: z.boolean().describe("Their closing time is later than their section's"),
  grade: z.number().nullable().describe("Null while a mark is pending"),
  override: gradeOverrideShape.describe("Of the whole grade"),
  marks: z.record(z.string(), mark).describe("By problem; absent when nothing was handed in"),
});

/** The API gives every field of a mark, with null for what it lacks. */
export function withNulls({ marks, override, ...student }: StudentMarks): z.output<typeof studentMarks> {
  const nulls = { judged: null, late: null, review: null, reviewed: null, override: null };
  const whole = Object.entries(marks).map(([problem, one]) => [problem, { ...nulls, ...one }]);
  return { ...student, override: override ?? null, marks: Object.fromEntries(whole) };
}

const why = {
  reason: phrase(2000).describe("For staff alone"),
  note: text(2000).trim().optional().describe("For the student"),
};
const logged = { name: z.string(), author: z.string(), at: instant };

const override = z.strictObject({
  username: id,
  problem: id,
  score: z.number().min(0).max(100).nullable().describe("Null goes back to the judge's mark"),
  ...why,
});

const gradeOverride = z.strictObject({
  username: id,
  grade: z.number().min(0).nullable().describe("On the scale. Null goes back to the computed grade"),
  ...why,
});
const loggedGradeOverride = gradeOverride.extend(logged);

export const marksApi = [
  api({
    method: "get",
    path: "/assignments/:id/marks",
    needs: "take-part",
    inLockdown: "session",
    summary: "The marks and grade of each student. A student gets their own, and an assistant their sections'",
    query: bySection,
    answer: z.array(studentMarks),
    handle: async ({ service: { db }, visitor, param }) => {
      if (isStaff(visitor))
        return (await classMarks(db, visitor, await namedAssignment(db, visitor, param("id")))).map(withNulls);
      const states = (await assignmentStatesOf(db, visitor)).filter(
        (one) => one.assignment.id === param("id") && showsMarks(one),
      );
      const own = (await ownParticipations(db, visitor, states)).get(param("id"));
      if (!own) throw notFound();
      return [withNulls(ownMarksIn(own, states[0] as AssignmentState))];
    },
  }),
  api({
    method: "get",
    path: "/assignments/:id/mistakes",
    needs: "read-work",
    summary: "Groups of students whose work fails in the same way, as in results.json",
    query: bySection,
    answer: z.array(z.looseObject({ problem: z.string(), students: z.array(z.string()) })),
    handle: async ({ service, visitor, param, lang }) => {
      const book = await assignmentGradesOf(service, visitor, await namedAssignment(service.db, visitor, param("id")));
      return (await withMistakes(service, book, lang)).mistakes;
    },
  }),
  api({
    method: "get",
    path: "/assignments/:id/overrides",
    needs: "set-marks",
    summary: "The log of overrides, the newest first",
    query: bySection,
    answer: z.array(override.extend(logged)),
    handle: ({ service, visitor, param }) => overrideLog(service.db, visitor, param("id")),
  }),
  api({
    method: "post",
    path: "/assignments/:id/overrides",
    needs: "set-marks",
    summary: "Override a student's mark on a problem, or lift an override",
    body: override.extend({ team: z.boolean().optional().describe("For their whole team, and not for them alone") }),
    status: 201,
    answer: override.extend(logged),
    creates: {
      table: "overrides",
      again: async ({ service, visitor, param, newId }) =>
        (await overrideLog(service.db, visitor, param("id"), newId))[0],
    },
    handle: ({ service, visitor, param, body, newId }) => overrideMark(service.db, visitor, param("id"), body, newId),
  }),
  ...gradeOverridesApi("/assignments/:id/grade-overrides", "an assignment's whole grade"),
  ...gradeOverridesApi("/gradebook/overrides", "the term's grade"),
];

/** A path with no `:id` is for the term. */
function gradeOverridesApi(path: string, what: string): ApiRoute[] {
  const logOf = ({ service, visitor, param }: Pick<Call, "service" | "visitor" | "param">, only?: string) =>
    gradeOverrideLog(service.db, visitor, param("id") || null, only);
  return [
    api({
      method: "get",
      path,
      needs: "set-marks",
      summary: `The log of overrides of ${what}, the newest first`,
      query: bySection,
      answer: z.array(loggedGradeOverride),
      handle: (call) => logOf(call),
    }),
    api({
      method: "post",
      path,
      needs: "set-marks",
      summary: `Override ${what} for one student, or lift an override`,
      body: gradeOverride,
      status: 201,
      answer: loggedGradeOverride,
      creates: { table: "gradeOverrides", again: async (call) => (await logOf(call, call.newId))[0] },
      handle: ({ service, visitor, param, body, newId }) =>
        overrideGrade(service.db, visitor, param("id") || null, body, newId),
    }),
  ];
}
