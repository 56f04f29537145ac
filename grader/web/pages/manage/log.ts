import { accounts } from "../../../messages/accounts.ts";
import { catalogue } from "../../../messages/catalogue.ts";
import { changeLog as words } from "../../../messages/change-log.ts";
import type { Lang } from "../../../messages/lang.ts";
import { manage } from "../../../messages/manage.ts";
import type { Content } from "../../../report/html/html.ts";
import { type Html, html } from "../../../report/html/html.ts";
import { allAssignments } from "../../../service/assignments/assignments.ts";
import type { Details } from "../../../service/changes/log-change.ts";
import type { LoggedChange } from "../../../service/changes/read-log.ts";
import { readLog } from "../../../service/changes/read-log.ts";
import type { Role } from "../../../service/storage/tables.ts";
import { formQuery } from "../../api/fields.ts";
import { logFilter } from "../../api/log.ts";
import { emptyState, field, selectField, table, timeHtml } from "../../kit.ts";
import { page } from "../../route.ts";
import { managePage, sectionField } from "./frame.ts";
import { person } from "./people.ts";

const PATH = "/manage/log";
const A_PAGE = 50;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

export const logPage = page({
  path: PATH,
  needs: "read-log",
  query: formQuery(logFilter.omit({ limit: true })),
  async render(call) {
    const { service, visitor, query, lang } = call;
    const say = words[lang];
    const shared = manage[lang];
    const found = await readLog(service.db, visitor, { ...query, limit: A_PAGE + 1 });
    const assignments = (await allAssignments(service.db, visitor)).map(({ id, title }) => [id, title] as const);
    const older = new URLSearchParams({ ...query, after: found[A_PAGE - 1]?.id ?? "" });
    const body = html`<form class="card inline" action="${PATH}">${await sectionField(call)}${field(shared.username, { name: "username", value: query.username })}
      ${selectField(shared.assignment, { name: "assignment", value: query.assignment }, [["", shared.any], ...assignments])}
      ${selectField(say.what, { name: "kind", value: query.kind }, [["", shared.any], ...Object.entries(say.kinds)])}
      <button>${shared.filter}</button></form><p class="muted">${say.note}</p><div class="card">${changesTable(found.slice(0, A_PAGE), lang)}
      ${found.length > A_PAGE && html`<p><a class="button" href="?${String(older)}">${shared.older}</a></p>`}</div>`;
    return managePage(PATH, say.title, call, body);
  },
});

export function changesTable(changes: LoggedChange[], lang: Lang): Html {
  const say = words[lang];
  const rows = changes.map(({ at, kind, author, username, name, assignmentTitle, details }) => [
    html`${say.kinds[kind] ?? kind}${assignmentTitle && html`<small>${assignmentTitle}</small>`}`,
    username && person({ username, name: name ?? username }),
    Object.entries(details).map(
      ([key, value]) => value !== "" && html`<div class="detail">${pairHtml(key, value, lang)}</div>`,
    ),
    author ?? say.byJuiz,
    timeHtml(at, lang),
  ]);
  return rows.length > 0
    ? table(say.title, [say.what, say.whose, accounts[lang].details, manage[lang].author, manage[lang].when], rows)
    : emptyState(say.empty);
}

function pairHtml(key: string, value: unknown, lang: Lang): Html {
  if (key === "submission")
    return html`<a href="/manage/submissions/${String(value)}">${words[lang].keys.submission}</a>`;
  const shown = key === "role" ? roleNames(value, lang) : value;
  return html`<span class="muted">${words[lang].keys[key] ?? key}:</span> ${valueHtml(shown, lang)}`;
}

function roleNames(value: unknown, lang: Lang): unknown {
  const { roles } = accounts[lang];
  return JSON.parse(JSON.stringify(value), (_, role) =>
    typeof role === "string" ? (roles[role as Role] ?? role) : role,
  );
}

function valueHtml(value: unknown, lang: Lang): Content {
  if (value === null || value === undefined) return "–";
  if (typeof value === "boolean") return words[lang][value ? "yes" : "no"];
  if (typeof value === "number") return catalogue(lang).unit.number(value);
  if (typeof value === "string")
    return INSTANT.test(value) && !Number.isNaN(Date.parse(value)) ? timeHtml(value, lang) : value;
  if (Array.isArray(value)) return value.length === 0 ? "–" : separated(value.map((item) => valueHtml(item, lang)));
  const fields = value as Details;
  if ("to" in fields) return html`${valueHtml(fields.from, lang)} → ${valueHtml(fields.to, lang)}`;
  const pairs = Object.entries(fields).filter(([, one]) => one !== null);
  return html`(${separated(pairs.map(([key, one]) => pairHtml(key, one, lang)))})`;
}

const separated = (items: Content[]): Content => items.map((item, index) => [index > 0 && ", ", item]);
