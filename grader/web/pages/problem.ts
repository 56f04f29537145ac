import * as z from "zod";
import { languageOfFile } from "../../languages/languages.ts";
import { inLang } from "../../messages/lang.ts";
import { student } from "../../messages/student.ts";
import { Html, html } from "../../report/html/html.ts";
import { showsProblems } from "../../service/assignments/access.ts";
import { assignmentStatesOf } from "../../service/assignments/states.ts";
import type { Action } from "../../service/courses/permissions.ts";
import { isStaff } from "../../service/courses/permissions.ts";
import { listDrafts } from "../../service/drafts/drafts.ts";
import { presented } from "../../service/problems/presented.ts";
import { type ReadableProblem, readableProblem } from "../../service/problems/readable.ts";
import { Refusal } from "../../service/refusal.ts";
import { progressOf } from "../../service/submissions/progress.ts";
import { listSubmissions, readSubmission, type SubmissionView } from "../../service/submissions/read.ts";
import { offersWhy } from "../../service/submissions/why.ts";
import { pathInCourse } from "../course-links.ts";
import { langTag } from "../kit.ts";
import type { Call, Page } from "../route.ts";
import { page } from "../route.ts";
import { draftsCard } from "./drafts.ts";
import { type Place, placeOnPage, standingHtml } from "./place.ts";
import { placeHtml, resultRegion, submissionResult } from "./result.ts";
import { workForm } from "./work-form.ts";

const problemQuery = z.object({
  language: z.string().optional(),
  assignment: z.string().optional(),
  beside: z.string().optional(),
});

type ProblemCall = Call<Action, undefined, z.infer<typeof problemQuery>>;

export const problemPage = page({
  path: "/problems/:id",
  needs: "take-part",
  inLockdown: "session",
  isQuick: true,
  query: problemQuery,
  async render(call) {
    const { service, visitor, param, query, context } = call;
    try {
      return await pageOf(await readableProblem(service, visitor, param("id")), call);
    } catch (error) {
      // An exam that has closed takes its problems away, and its card on the first page says what is left.
      const states = error instanceof Refusal ? await assignmentStatesOf(service.db, visitor) : [];
      const named = states.find(({ assignment }) => assignment.id === query.assignment);
      if (!named || showsProblems(named)) throw error;
      return context.redirect(pathInCourse(`/#${named.assignment.id}`, visitor));
    }
  },
});

async function pageOf({ problem, access }: ReadableProblem, call: ProblemCall): Promise<Page> {
  const { service, visitor, query, lang } = call;
  const { user } = visitor;
  const say = student[lang];
  const title = inLang(problem.title, lang);
  const place = placeOnPage(access, query);
  const versions = await presented(service, problem, lang);
  const last = await lastSubmission(problem.id, place, call);
  const drafts = await listDrafts(service.db, visitor, { problem: problem.id });
  const lastUsed = drafts[0]?.language ?? (last && languageOfFile(last.filename, problem)?.id);
  const wanted = query.language ?? lastUsed ?? problem.languages?.[0];
  const shown = versions.find(({ language }) => language.id === wanted) ?? versions[0];
  const progress = (await progressOf(service.db, visitor, place.shown ? [place.shown] : []))(problem.id, place.shown);
  const editor =
    place.maySubmit && shown && workForm({ problem, user, place, progress, versions, shown, last, drafts }, lang);
  const id = encodeURIComponent(problem.id);
  const body = html`<div class="heading"><h1>${title}</h1><div class="actions">
    <a class="button small" href="/submissions?problem=${id}">${say.submissions}</a>
    <a class="button small" href="/questions?problem=${id}">${say.ask}</a></div></div>
    ${standingHtml(problem.id, place, progress, lang)}
    <div class="desk"><section class="card"><h2>${say.statement}</h2>
    <div id="statement" data-live lang="${langTag(shown?.lang ?? lang)}">${new Html(shown?.statement ?? "")}</div></section>
    <div>${editor || (drafts.length > 0 && (await draftsCard(drafts, call)))}
    <p id="verdict" class="unseen" role="status"></p>${await resultOf(last, call)}</div></div>`;
  return {
    title,
    body,
    width: "wide",
    styles: ["student.css"],
    scripts: editor ? ["problem.js"] : [],
    basis: [
      place.maySubmit,
      place.countsIn?.assignment.id,
      place.exam?.id,
      versions.map(({ language }) => language.id),
    ],
    deadline: place.countsIn,
    timeZone: place.shown?.assignment.timeZone,
  };
}

/** During an exam, only one that counts where this page's do. */
async function lastSubmission(
  problem: string,
  { exam, shown }: Place,
  call: ProblemCall,
): Promise<SubmissionView | undefined> {
  const { service, visitor, lang } = call;
  // A student's list has their team's submissions too, and the latest of those is the one to go on from.
  const filter = {
    username: isStaff(visitor) ? visitor.user.username : undefined,
    problem,
    assignment: exam && shown?.assignment.id,
    limit: 1,
  };
  const [last] = await listSubmissions(service.db, visitor, filter);
  return (
    last &&
    readSubmission(service.db, visitor, last.id, lang).catch((error) =>
      error instanceof Refusal ? undefined : Promise.reject(error),
    )
  );
}

async function resultOf(last: SubmissionView | undefined, { service, visitor, lang }: ProblemCall): Promise<Html> {
  if (!last) return resultRegion(undefined);
  const place = placeHtml(last, await assignmentStatesOf(service.db, visitor), lang);
  const viewing = { isStaff: isStaff(visitor), offersWhy: await offersWhy(service, visitor, last) };
  return submissionResult(last, place, lang, viewing);
}
