import { inLang, type Lang } from "../../messages/lang.ts";
import { site } from "../../messages/site.ts";
import { student } from "../../messages/student.ts";
import type { Problem } from "../../problem/problem.ts";
import { type Html, html } from "../../report/html/html.ts";
import { type AssignmentState, assignmentStatesOf } from "../../service/assignments/access.ts";
import { readableProblems } from "../../service/problems/readable.ts";
import { type OwnProgress, progressOf } from "../../service/submissions/progress.ts";
import { emptyState, facts, table } from "../kit.ts";
import { page } from "../route.ts";
import { deadlineFacts, problemPath, progressFacts } from "./progress.ts";

interface Row {
  problem: Problem;
  progress: OwnProgress;
}

const TONES = { running: "good", upcoming: "warning", closed: "plain" };

export const problemList = page({
  path: "/",
  role: "student",
  render: async ({ service, visitor, lang }) => {
    const say = student[lang];
    const title = site[lang].problems;
    const assignmentStates = await assignmentStatesOf(service.db, visitor);
    const problems = (await readableProblems(service, visitor, assignmentStates)).map(({ problem }) => problem);
    const progress = await progressOf(service.db, visitor.user);
    const groups = assignmentStates.map((assignmentState) => {
      const ids =
        assignmentState.phase === "upcoming" ? [] : assignmentState.assignment.problems.map(({ problem }) => problem);
      const held = ids.flatMap((id) => problems.find((problem) => problem.id === id) ?? []);
      return {
        assignmentState,
        rows: held.map((problem) => ({ problem, progress: progress(problem.id, assignmentState) })),
      };
    });
    const inPhase = (phase: AssignmentState["phase"]) =>
      groups.filter(({ assignmentState }) => assignmentState.phase === phase);
    const cards = (phase: AssignmentState["phase"]): Html[] =>
      inPhase(phase).map(({ assignmentState, rows }) => assignmentCard(assignmentState, rows, lang));
    const listed = new Set(groups.flatMap(({ rows }) => rows.map(({ problem }) => problem)));
    const practice = problems
      .filter((problem) => !listed.has(problem))
      .map((problem) => ({ problem, progress: progress(problem.id) }));
    const seconds = inPhase("upcoming").length + inPhase("running").length > 0 ? 20 : 60;
    const body = html`<h1>${title}</h1><div id="problems" data-refresh="${seconds}">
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

function assignmentCard(assignmentState: AssignmentState, rows: Row[], lang: Lang): Html {
  const { assignment, phase, isElsewhere } = assignmentState;
  const { id, title, exam, ranking } = assignment;
  const say = student[lang];
  const why = phase === "upcoming" ? say.notYet : isElsewhere ? say.elsewhere : say.noneToShow;
  const isRanked = ranking !== "none" && phase !== "upcoming" && !isElsewhere;
  return html`<section class="card"><div class="heading"><div class="actions"><h2>${title}</h2>
    <span class="badge ${TONES[phase]}">${say.phase[phase]}</span>${exam && html`<span class="tag">${say.exam}</span>`}</div>
    <div class="actions">${rows.length > 0 && solvedHtml(rows, lang)}
    ${isRanked && html`<a class="button small" href="/rankings/${encodeURIComponent(id)}">${say.ranking}</a>`}</div></div>
    ${facts(deadlineFacts(assignmentState, lang))}
    ${rows.length > 0 ? problemTable(title, rows, lang, phase === "running" ? id : undefined) : html`<p class="muted">${why}</p>`}
    </section>`;
}

function solvedHtml(rows: Row[], lang: Lang): Html {
  const solved = rows.filter(({ progress }) => progress.verdict === "accepted").length;
  return html`<label class="solved">${student[lang].solved(solved, rows.length)}
    <progress value="${solved}" max="${rows.length}"></progress></label>`;
}

function problemTable(label: string, rows: Row[], lang: Lang, assignment?: string): Html {
  const told = rows.map(({ problem, progress }) => [
    [
      student[lang].problem,
      html`<a href="${problemPath(problem.id, assignment)}">${inLang(problem.title, lang)}</a>`,
    ] as const,
    ...progressFacts(progress, lang),
  ]);
  const heads = told[0]?.map(([head]) => head) ?? [];
  return table(
    label,
    heads,
    told.map((row) => row.map(([, cell]) => cell)),
  );
}
