import { gradebook } from "../../messages/gradebook.ts";
import { inLang, type Lang } from "../../messages/lang.ts";
import { site } from "../../messages/site.ts";
import { student } from "../../messages/student.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Content } from "../../report/html/html.ts";
import { type Html, html } from "../../report/html/html.ts";
import { showsProblems } from "../../service/assignments/access.ts";
import type { AssignmentState } from "../../service/assignments/states.ts";
import { assignmentStatesOf } from "../../service/assignments/states.ts";
import type { Actor } from "../../service/courses/permissions.ts";
import { isStaff } from "../../service/courses/permissions.ts";
import { showsMarks } from "../../service/marks/marks.ts";
import { readableProblems } from "../../service/problems/readable.ts";
import { type OwnProgress, progressOf } from "../../service/submissions/progress.ts";
import { emptyState, facts, table } from "../kit.ts";
import { page } from "../route.ts";
import { obstacleHtml } from "./obstacle.ts";
import { deadlineFacts, problemPath, progressFacts, teamFact } from "./progress.ts";

interface Row {
  id: string;
  /** A link, or the bare id of a problem that is hidden now. */
  name: Content;
  progress: OwnProgress;
}

const TONES = { running: "good", upcoming: "warning", closed: "plain" };

export const problemList = page({
  path: "/",
  needs: "take-part",
  inLockdown: "any",
  render: async ({ service, visitor, lang }) => {
    const say = student[lang];
    const title = site[lang].problems;
    const assignmentStates = await assignmentStatesOf(service.db, visitor);
    const problems = (await readableProblems(service, visitor)).map(({ problem }) => problem);
    const progress = await progressOf(service.db, visitor, assignmentStates.filter(showsMarks));
    const rowOf = (id: string, state?: AssignmentState): Row => {
      const problem = problems.find((one) => one.id === id);
      const path = problemPath(id, state?.assignment.id, assignmentStates);
      return {
        id,
        name: problem ? html`<a href="${path}">${inLang(problem.title, lang)}</a>` : id,
        progress: progress(id, state),
      };
    };
    const groups = assignmentStates.map((state) => {
      const rows = state.assignment.problems.map(({ problem }) => rowOf(problem, state));
      return { state, rows: rows.filter((row) => isListed(row, state, problems, visitor)) };
    });
    const cards = (phase: AssignmentState["phase"]): Html[] =>
      groups
        .filter(({ state }) => state.phase === phase)
        .map(({ state, rows }) => assignmentCard(state, rows, visitor, lang));
    const listed = new Set(groups.flatMap(({ rows }) => rows.map(({ id }) => id)));
    const practice = problems.filter(({ id }) => !listed.has(id)).map(({ id }) => rowOf(id));
    const body = html`<h1>${title}</h1><div id="problems" data-live>
      ${cards("running")}${cards("upcoming")}
      ${
        practice.length > 0 &&
        html`<section class="card"><div class="heading"><h2>${say.practice}</h2>${solvedHtml(practice, lang)}</div>
          ${problemTable(say.practice, practice, lang)}</section>`
      }
      ${cards("closed").reverse()}${problems.length + groups.length === 0 && emptyState(say.noProblems)}</div>`;
    return { title, body, styles: ["student.css"] };
  },
});

/** Of a closed exam that keeps its problems to itself, a student still sees their marks. */
function isListed({ id, progress }: Row, state: AssignmentState, readable: Problem[], actor: Actor): boolean {
  if (state.phase === "upcoming" || state.isElsewhere) return false;
  if (isStaff(actor) || showsProblems(state)) return readable.some((problem) => problem.id === id);
  return (
    state.phase === "closed" &&
    !(state.teamId && state.awaits && !state.startedAt) &&
    (progress.submission !== null || progress.overridden)
  );
}

function assignmentCard(assignmentState: AssignmentState, rows: Row[], actor: Actor, lang: Lang): Html {
  const { assignment, phase, isLate, isElsewhere, awaits } = assignmentState;
  const { id, title, exam, ranking, lockdown } = assignment;
  const say = student[lang];
  const isRanked =
    ranking !== "none" && phase !== "upcoming" && !isElsewhere && !awaits && !(lockdown && phase === "running");
  return html`<section class="card" id="${id}"><div class="heading"><div class="actions"><h2>${title}</h2>
    <span class="badge ${isLate ? "warning" : TONES[phase]}">${isLate ? gradebook[lang].takesLate : say.phase[phase]}</span>${exam && html`<span class="tag">${say.exam}</span>`}</div>
    <div class="actions">${rows.length > 0 && showsProblems(assignmentState) && solvedHtml(rows, lang)}
    ${isRanked && html`<a class="button small" href="/rankings/${encodeURIComponent(id)}">${say.ranking}</a>`}</div></div>
    ${facts([...deadlineFacts(assignmentState, lang), !isStaff(actor) && teamFact(assignmentState, lang)])}
    ${(isStaff(actor) && phase === "closed" ? undefined : obstacleHtml(assignmentState, lang)) ?? (rows.length === 0 && html`<p class="muted">${say.noneToShow}</p>`)}
    ${rows.length > 0 && problemTable(title, rows, lang)}</section>`;
}

function solvedHtml(rows: Row[], lang: Lang): Html {
  const solved = rows.filter(({ progress }) => progress.verdict === "accepted").length;
  return html`<label class="solved">${student[lang].solved(solved, rows.length)}
    <progress value="${solved}" max="${rows.length}"></progress></label>`;
}

function problemTable(label: string, rows: Row[], lang: Lang): Html {
  const told = rows.map(({ name, progress }) => [
    [student[lang].problem, name] as const,
    ...progressFacts(progress, lang),
  ]);
  const heads = told[0]?.map(([head]) => head) ?? [];
  return table(
    label,
    heads,
    told.map((row) => row.map(([, cell]) => cell)),
  );
}
