// The markup that pages share. styles/site.css lists the classes, and browser/site.ts what forms and regions can do.
import type { Lang } from "../messages/lang.ts";
import { type Content, type Html, html } from "../report/html/html.ts";
import { timeFormat } from "../support/time-format.ts";

/** `true` writes the name alone; `false`, `null` and `undefined` write nothing. */
export type Attributes = Record<string, string | number | boolean | null | undefined>;

export const langTag = (lang: Lang): string => (lang === "pt" ? "pt-PT" : lang);

export function attributes(given: Attributes): Html {
  const present = Object.entries(given).filter(([, value]) => value !== false && value !== null && value !== undefined);
  return html`${present.map(([name, value]) => (value === true ? html` ${name}` : html` ${name}="${value}"`))}`;
}

/** `apiForm("POST /api/v1/…", { "data-then": "reload" }, fields)`. It is a POST so that no field can land in a URL. */
export function apiForm(api: string, options: Attributes, body: Content): Html {
  return html`<form method="post" data-api="${api}"${attributes(options)}>${body}</form>`;
}

/** The label holds its control, so a form can be repeated on a page with no ids. */
function labelled(label: string, control: Html, hint: Content): Html {
  return html`<label class="field"><span>${label}</span>${control}${hint ? html`<small>${hint}</small>` : ""}</label>`;
}

export function field(label: string, input: Attributes, hint?: Content): Html {
  return labelled(label, html`<input${attributes(input)}>`, hint);
}

export function textField(label: string, { value, ...area }: Attributes, hint?: Content): Html {
  // A line break goes before the text, because a browser drops the first one in a textarea.
  const text = `\n${value ?? ""}`;
  return labelled(label, html`<textarea${attributes({ rows: 4, ...area })}>${text}</textarea>`, hint);
}

export function selectField(
  label: string,
  { value: chosen, ...select }: Attributes,
  options: (readonly [value: string, label: string])[],
  hint?: Content,
): Html {
  const items = options.map(
    ([value, text]) => html`<option${attributes({ value, selected: value === chosen })}>${text}</option>`,
  );
  return labelled(label, html`<select${attributes(select)}>${items}</select>`, hint);
}

export function checkField(label: Content, input: Attributes): Html {
  return html`<label class="check"><input${attributes({ type: "checkbox", ...input })}><span>${label}</span></label>`;
}

/** Each row is its cells, and the first cell heads it. On a phone the rows become cards, unless `scrolls`. */
export function table(label: string, heads: string[], rows: Content[][], { scrolls = false } = {}): Html {
  const cell = (content: Content, at: number): Html =>
    at === 0 ? html`<th scope="row">${content}</th>` : html`<td data-label="${heads[at]}">${content}</td>`;
  return html`<div class="scroll"><table class="table${!scrolls && " stacks"}" aria-label="${label}">
    <thead><tr>${heads.map((head) => (head ? html`<th scope="col">${head}</th>` : html`<td></td>`))}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody></table></div>`;
}

export function tabs(label: string, links: (readonly [href: string, label: string])[], current: string): Html {
  const items = links.map(
    ([href, text]) => html`<a${attributes({ href, "aria-current": href === current && "page" })}>${text}</a>`,
  );
  return html`<nav class="tabs" aria-label="${label}">${items}</nav>`;
}

export function card(title: Content, body: Content): Html {
  return html`<section class="card"><h2>${title}</h2>${body}</section>`;
}

/** A card that is folded until it is wanted. */
export function foldedCard(title: Content, body: Content): Html {
  return html`<details class="card"><summary>${title}</summary>${body}</details>`;
}

export function hiddenField(name: string, value: string | number | null | undefined, more: Attributes = {}): Html {
  return html`<input${attributes({ type: "hidden", name, value, ...more })}>`;
}

export function emptyState(text: Content): Html {
  return html`<p class="nothing">${text}</p>`;
}

/** A moment with its zone. The browser writes it again in the page's own, so that no page mixes two. */
export function timeHtml(iso: string, lang: Lang, timeZone = "UTC"): Html {
  return html`<time datetime="${iso}">${timeFormat(lang, timeZone).format(new Date(iso))}</time>`;
}

/** The browser fills it in, and counts down by the server's clock. */
export function timeLeftHtml(until: string): Html {
  return html`<span role="timer" data-until="${until}"></span>`;
}

/** Terms and their values, side by side. A false one is left out. */
export function facts(items: (readonly [term: string, value: Content] | false | undefined)[]): Html {
  return html`<dl class="facts">${items.map((item) => item && html`<div><dt>${item[0]}</dt><dd>${item[1]}</dd></div>`)}</dl>`;
}
