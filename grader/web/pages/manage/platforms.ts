// A course's connections: how the roster stands, and which marks have yet to reach the platform.

import { catalogue } from "../../../messages/catalogue.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage } from "../../../messages/manage.ts";
import { pages } from "../../../messages/pages.ts";
import { platforms } from "../../../messages/platforms.ts";
import type { Content } from "../../../report/html/html.ts";
import { type Html, html } from "../../../report/html/html.ts";
import type { ConnectionStatus, LinkStatus, UnsentScore } from "../../../service/lti/status.ts";
import { platformStatus } from "../../../service/lti/status.ts";
import { apiForm, emptyState, facts, table, timeHtml } from "../../kit.ts";
import { page } from "../../route.ts";
import { managePage, sectionFilter } from "./frame.ts";
import { person } from "./people.ts";

const PATH = "/manage/platforms";
const REFRESH = { class: "actions", "data-then": "refresh" };

export const platformsPage = page({
  path: PATH,
  needs: "export-marks",
  async render(call) {
    const { service, visitor, lang } = call;
    const say = platforms[lang];
    const { connections, unknown } = await platformStatus(service.db, visitor, lang);
    const strangers =
      unknown.length > 0 &&
      html`<section class="card"><p>${say.unknown}</p><ul>${unknown.map((one) => html`<li>${person(one)}</li>`)}</ul></section>`;
    const body = html`${await sectionFilter(call)}<div id="connections" data-refresh="5">
      ${connections.length > 0 ? connections.map((one) => connectionHtml(one, lang)) : emptyState(say.none)}${strangers}</div>`;
    return managePage(PATH, say.title, call, body);
  },
});

const faultNote = (fault: string | null, lang: Lang): Content =>
  fault && html`<p class="note bad">${platforms[lang].failing(fault)}</p>`;

function connectionHtml(status: ConnectionStatus, lang: Lang): Html {
  const say = platforms[lang];
  const { id, platform, enabled, title, hasRoster, syncedAt, fault, leftOut, links } = status;
  const path = `/api/v1/connections/${id}`;
  const actions = apiForm(`POST ${path}/syncs`, REFRESH, [
    hasRoster && html`<button class="small">${say.readNow}</button>`,
    html`<button class="small danger" data-api="DELETE ${path}" data-confirm="${say.confirmDisconnect}">${say.disconnect}</button>`,
  ]);
  const read = syncedAt ? timeHtml(syncedAt, lang) : hasRoster ? say.notYet : say.noRoster;
  return html`<section class="card"><div class="heading"><h2>${title} · ${platform}</h2>${actions}</div>
    ${!enabled && html`<p class="note warning">${say.isOff}</p>`}${facts([[say.rosterRead, read]])}${faultNote(fault, lang)}
    ${leftOut.length > 0 && html`<div class="note warning">${say.leftOut}<ul>${leftOut.map(({ name, reason }) => html`<li>${name}: ${reason}</li>`)}</ul></div>`}
    ${links.length === 0 && html`<p class="muted">${say.noLinks}</p>`}</section>${links.map((link) => linkCard(link, lang))}`;
}

function linkCard({ id, assignment, title, hold, fault, sent, unsent }: LinkStatus, lang: Lang): Html {
  const say = platforms[lang];
  const path = `/api/v1/gradebook-links/${id}`;
  const count = (state: UnsentScore["state"]): number => unsent.filter((one) => one.state === state).length;
  const actions = apiForm(`POST ${path}/sendings`, REFRESH, [
    hold === "exam" && html`<button class="small primary">${say.release}</button>`,
    !hold && html`<button class="small">${say.sendAgain}</button>`,
    count("refused") > 0 && html`<button class="small danger" data-api="DELETE ${path}">${say.forget}</button>`,
  ]);
  const rows = unsent.map((one) => [
    person(one),
    one.grade === null ? "–" : catalogue(lang).unit.number(one.grade),
    html`<span class="badge ${one.state === "refused" ? "bad" : "warning"}">${say.state[one.state]}</span>`,
    one.fault && html`<span class="detail">${one.fault}</span>`,
  ]);
  return html`<section class="card"><div class="heading"><h3><a href="/manage/assignments/${assignment}">${title}</a></h3>${actions}</div>
    ${facts([
      [say.states.sent, sent],
      [say.states.waiting, count("waiting")],
      [say.states.refused, count("refused")],
    ])}
    ${hold && html`<p class="note plain">${say.holds[hold]}</p>`}${faultNote(fault, lang)}
    ${rows.length > 0 && table(title, [manage[lang].student, pages[lang].grade, manage[lang].state, say.answer], rows)}</section>`;
}
