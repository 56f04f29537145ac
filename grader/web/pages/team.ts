import type { Lang } from "../../messages/lang.ts";
import { rankings } from "../../messages/rankings.ts";
import { teams as words } from "../../messages/teams.ts";
import { type Html, html } from "../../report/html/html.ts";
import type { OwnTeam } from "../../service/teams/own.ts";
import { mayChangeTeam, ownTeam, teamState } from "../../service/teams/own.ts";
import { apiForm, card, field } from "../kit.ts";
import { page } from "../route.ts";

/** A student's team in one assignment. */
export const teamPage = page({
  path: "/teams/:id",
  needs: "take-part",
  async render({ service, visitor, param, lang }) {
    const say = words[lang];
    const state = await teamState(service.db, visitor, param("id"));
    const team = await ownTeam(service.db, visitor, param("id"));
    const { id, title, teamSize } = state.assignment;
    const path = `/api/v1/assignments/${id}/team`;
    const isOpen = mayChangeTeam(state) && !visitor.course.archived;
    const body = html`<p><a href="/#${id}"><span aria-hidden="true">←</span> ${title}</a></p><h1>${say.yourTeam}</h1>
      <p>${isOpen ? say.intro(teamSize) : say.areFixed}</p>
      ${team ? html`<div id="team" data-live>${teamCard(team, isOpen && path, teamSize, lang)}</div>` : isOpen && forms(path, lang)}`;
    return { title: say.yourTeam, body, styles: ["student.css"], basis: [team?.id, isOpen] };
  },
});

function forms(path: string, lang: Lang): Html {
  const say = words[lang];
  const form = (id: string, input: Html, action: string): Html =>
    apiForm(`POST ${path}`, { id, "data-then": "reload" }, [input, html`<button class="primary">${action}</button>`]);
  const typing = { required: true, autocomplete: "off" };
  return html`<div class="columns">${card(say.make, form("make", field(say.name, { name: "name", maxlength: 100, ...typing }), say.make))}
    ${card(say.join, form("join", field(say.code, { name: "code", autocapitalize: "characters", spellcheck: "false", ...typing }), say.join))}</div>`;
}

/** `path` is false once the team can no longer change. */
function teamCard(
  { name, code, members, hasSubmitted }: OwnTeam,
  path: string | false,
  size: number,
  lang: Lang,
): Html {
  const say = words[lang];
  const leave = apiForm(
    `DELETE ${path}`,
    { "data-then": "reload", "data-confirm": say.confirmLeave },
    html`<button class="danger">${say.leave}</button>`,
  );
  return card(name, [
    html`<ul>${members.map((one) => html`<li>${one.name} ${one.you && html`<span class="muted">(${rankings[lang].you})</span>`}</li>`)}</ul>`,
    path && members.length < size && html`<p>${say.giveCode}</p><p class="team-code" translate="no">${code}</p>`,
    path && (hasSubmitted && members.length > 1 ? html`<p class="muted">${say.cannotLeave}</p>` : leave),
  ]);
}
