import { catalogue } from "../../messages/catalogue.ts";
import type { Lang } from "../../messages/lang.ts";
import { rankings as words } from "../../messages/rankings.ts";
import { type Content, type Html, html } from "../../report/html/html.ts";
import { can, isStaff } from "../../service/courses/permissions.ts";
import type { RankingCell } from "../../service/rankings/rank.ts";
import { type Ranking, readRanking } from "../../service/rankings/ranking.ts";
import { apiForm, emptyState, timeHtml } from "../kit.ts";
import { page } from "../route.ts";
import { backLink, STYLES, sectionFilter } from "./manage/frame.ts";
import { problemTitles, type TitleOf } from "./manage/titles.ts";

/** How often the page asks for news. Students ask seldom, because a whole class may have it open. */
const REFRESH_SECONDS = { staff: 10, student: 60 };

export const rankingPage = page({
  path: "/rankings/:id",
  needs: "take-part",
  async render(call) {
    const { service, visitor, param, lang } = call;
    const say = words[lang];
    const id = param("id");
    const forStaff = can(visitor, "run-assignments");
    const ranking = await readRanking(service.db, visitor, id);
    const { title, kind, state, rows } = ranking;
    const empty = state !== "withheld" && emptyState(say.nobody);
    const body = html`${isStaff(visitor) && backLink(`/manage/assignments/${id}`, title)}
      <div class="heading"><h1>${say.title} · ${title}</h1>${forStaff && freezeForm(id, ranking, lang)}</div>
      <p class="muted">${say.rules[kind]}</p>${isStaff(visitor) && (await sectionFilter(call))}
      <div id="ranking" data-live data-refresh="${REFRESH_SECONDS[forStaff ? "staff" : "student"]}">
      ${freezeNote(ranking, forStaff, lang)}
      ${rows.length > 0 ? board(ranking, await problemTitles(service, visitor, lang), lang) : empty}</div>`;
    return { title: `${say.title} · ${title}`, body, styles: STYLES, timeZone: ranking.timeZone };
  },
});

function freezeNote({ state, freezesAt, timeZone }: Ranking, forStaff: boolean, lang: Lang): Content {
  const say = words[lang];
  if (state === "withheld") return html`<p class="note">${forStaff ? say.withheldFromStudents : say.withheld}</p>`;
  if (state === "live" || freezesAt === null) return undefined;
  return html`<p class="note">${forStaff ? say.frozenForStudents : say.frozen} ${timeHtml(freezesAt, lang, timeZone)}.</p>`;
}

function freezeForm(id: string, { state, unfrozen }: Ranking, lang: Lang): Content {
  const say = words[lang];
  if (state === "live" && !unfrozen) return undefined;
  return apiForm(
    `PATCH /api/v1/assignments/${id}/ranking`,
    { "data-then": "reload", "data-confirm": !unfrozen && say.confirmUnfreeze },
    html`<button name="unfrozen" value="${String(!unfrozen)}" data-type="json">${unfrozen ? say.refreeze : say.unfreeze}</button>`,
  );
}

function board({ kind, problems, rows }: Ranking, titleOf: TitleOf, lang: Lang): Html {
  const say = words[lang];
  const { number } = catalogue(lang).unit;
  const isIcpc = kind === "icpc";
  const heads = [...(isIcpc ? [say.solved, say.penalty] : [say.points]), ...problems.map(titleOf)];
  const lines = rows.map(
    ({ rank, name, you, points, penalty, cells }) => html`<tr${you && html` class="own"`}><td>${rank}</td>
      <th scope="row" class="person">${name} ${you && html`<span class="muted">(${say.you})</span>`}</th>
      <td class="sum">${number(points)}</td>${isIcpc && html`<td>${penalty}</td>`}
      ${cells.map((cell) => html`<td>${cell.tries + cell.pending + cell.points > 0 && cellHtml(cell, isIcpc, lang)}</td>`)}</tr>`,
  );
  return html`<div class="scroll"><table class="board ranking" aria-label="${say.title}"><thead><tr>
    <th scope="col">${say.rank}</th><th scope="col" class="person">${say.name}</th>
    ${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead><tbody>${lines}</tbody></table></div>`;
}

function cellHtml({ points, solved, tries, pending, minute }: RankingCell, isIcpc: boolean, lang: Lang): Html {
  const say = words[lang];
  const tone = solved ? "good" : pending > 0 ? "unjudged" : points > 0 ? "warning" : "bad";
  const sign = html`<span aria-hidden="true">${solved ? "✓" : pending > 0 ? "?" : "✗"}</span>
    <span class="unseen">${solved ? say.solvedCell : say.unsolvedCell}</span> ${minute !== null && say.minute(minute)}`;
  const notes = [tries > 0 && say.tries(tries), pending > 0 && say.pending(pending)].filter(Boolean).join(", ");
  return html`<span class="cell ${tone}">${isIcpc ? sign : catalogue(lang).unit.number(points)} <small>${notes}</small></span>`;
}
