import * as z from "zod";
import { VERDICTS } from "../../findings/verdict.ts";
import { inLang, LANGS } from "../../messages/lang.ts";
import { showsProblems } from "../../service/assignments/access.ts";
import { holds } from "../../service/assignments/assignments.ts";
import type { AssignmentState } from "../../service/assignments/states.ts";
import { assignmentStatesOf } from "../../service/assignments/states.ts";
import { isStaff } from "../../service/courses/permissions.ts";
import { presented } from "../../service/problems/presented.ts";
import { type ReadableProblem, readableProblem, readableProblems } from "../../service/problems/readable.ts";
import { progressOf } from "../../service/submissions/progress.ts";
import { api, type Call } from "../route.ts";

const progress = z
  .object({
    submission: z.string().nullable().describe("The one that counts"),
    verdict: z.enum(VERDICTS).nullable(),
    score: z.number().nullable(),
    overridden: z.boolean(),
    awaitsReview: z.boolean().describe("The score is the judge's alone, and a review by hand is still to come"),
    penalty: z.number().describe("The share that was lost for being late, from 0 to 1"),
    waiting: z.boolean().describe("Some submission has no verdict yet"),
    attempts: z.number(),
    maxAttempts: z.number().nullable(),
  })
  .meta({ id: "Progress" });

const summary = z.object({
  id: z.string(),
  title: z.string(),
  maySubmit: z.boolean(),
  progress: progress.describe("Over all of the caller's submissions, practice included"),
  assignments: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      closesAt: z.iso.datetime().describe("With the caller's extension"),
      timeZone: z.string(),
      progress,
    }),
  ),
});

const language = z.object({
  id: z.string(),
  name: z.string(),
  extensions: z.array(z.string()),
  statement: z.string().describe("HTML, with the examples"),
  lang: z.enum(LANGS).describe("Of the statement"),
  starter: z.string(),
});

/** Each field is picked by name: a problem also holds its hidden cases and its solutions. */
async function summariser(
  { service, visitor, lang }: Pick<Call, "service" | "visitor" | "lang">,
  assignmentStates: AssignmentState[],
) {
  const opened = assignmentStates.filter((one) => one.phase !== "upcoming" && (isStaff(visitor) || showsProblems(one)));
  const progressAt = await progressOf(service.db, visitor, opened);
  return ({ problem: { id, title }, access }: ReadableProblem): z.infer<typeof summary> => {
    const holding = opened.filter(({ assignment }) => holds(assignment, id));
    const assignments = holding.map((assignmentState) => {
      const { assignment, closesAt } = assignmentState;
      return {
        id: assignment.id,
        title: assignment.title,
        closesAt,
        timeZone: assignment.timeZone,
        progress: progressAt(id, assignmentState),
      };
    });
    return { id, title: inLang(title, lang), maySubmit: access.maySubmit, progress: progressAt(id), assignments };
  };
}

export const problemsApi = [
  api({
    method: "get",
    path: "/problems",
    needs: "take-part",
    inLockdown: "session",
    summary: "List the problems that the caller may read, with their progress",
    answer: z.array(summary),
    handle: async (call) => {
      const assignmentStates = await assignmentStatesOf(call.service.db, call.visitor);
      return (await readableProblems(call.service, call.visitor)).map(await summariser(call, assignmentStates));
    },
  }),
  api({
    method: "get",
    path: "/problems/:id",
    needs: "take-part",
    inLockdown: "session",
    isQuick: true,
    summary: "A problem, with its statement and starter code in each programming language",
    answer: summary.extend({ languages: z.array(language) }),
    handle: async (call) => {
      const readable = await readableProblem(call.service, call.visitor, call.param("id"));
      const versions = await presented(call.service, readable.problem, call.lang);
      const languages = versions.map(({ language: { id, name, extensions }, ...told }) => ({
        id,
        name,
        extensions,
        ...told,
      }));
      const summarise = await summariser(call, await assignmentStatesOf(call.service.db, call.visitor));
      return { ...summarise(readable), languages };
    },
  }),
];
