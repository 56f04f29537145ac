// A recorded run beside the student's code. Every step is in the page, and browser/stepper.ts shows one at a time.

import type { Why } from "../../judge/result/result.ts";
import { type Step, stepBefore } from "../../languages/trace.ts";
import { type Catalogue, catalogue } from "../../messages/catalogue.ts";
import type { Lang } from "../../messages/lang.ts";
import { type Content, type Html, html } from "./html.ts";

type Say = Catalogue["why"];

const PRINTED_LINES = 6;
const PRINTED_ROOM = 400;

/** `code` is the listing from `codeHtml`, which is all that is given if no run was recorded. `entry` names its entry. */
export function stepperHtml(why: Why | undefined, code: Html, entry: string | undefined, lang: Lang): Html {
  const trace = why?.trace;
  if (!trace) return code;
  const say = catalogue(lang).why;
  const button = (move: "first" | "back" | "forward" | "last"): Html =>
    html`<button type="button" data-move="${move}">${say[move]}</button>`;
  let printed = "";
  const panels = trace.map((step, index) => {
    printed = (printed + (step.printed ?? "")).slice(-PRINTED_ROOM);
    const isLast = index === trace.length - 1;
    return html`<div class="step" data-line="${step.line}" data-file="${step.file ?? entry}" ${index > 0 && html`hidden`}>
      <p><strong>${say.position(index + 1, trace.length)}</strong> ${happening(step, say)} ${isLast && why.isCut && say.cut}</p>
      ${variablesHtml(step, stepBefore(trace, index), say)}${printedHtml(printed, say)}</div>`;
  });
  return html`<div class="stepper" role="group" aria-label="${say.steps}" tabindex="0">
    <div class="controls">${button("first")}${button("back")}${button("forward")}${button("last")}
    <input type="range" min="1" max="${trace.length}" value="1" aria-label="${say.slider}"></div>
    <p class="muted keys">${say.keys}</p>
    <div class="listing" tabindex="0" role="group" aria-label="${say.heads.code}">${code}</div><div class="state" aria-live="polite">${panels}</div></div>`;
}

function happening({ line, returns, raises, ends }: Step, say: Say): string {
  if (returns !== undefined) return say.returned(line, returns);
  if (raises !== undefined) return say.raised(line, raises);
  return ends ? say.ended : say.about(line);
}

function variablesHtml(step: Step, before: Step | undefined, say: Say): Html {
  const rows = Object.entries(step.variables).map(([name, value]) => {
    const cells = cellsOf(step, name);
    const isChanged = before !== undefined && before.variables[name] !== value;
    const drawn = cells ? cellsHtml(cells, before && cellsOf(before, name), isChanged) : html`<code>${value}</code>`;
    return html`<dt><code>${name}</code></dt><dd class="${isChanged && !cells && "changed"}">${drawn}</dd>`;
  });
  return html`${step.function && html`<p class="muted">${say.inFunction(step.function)}</p>`}
    ${rows.length > 0 ? html`<dl translate="no">${rows}</dl>` : html`<p class="muted">${say.noVariables}</p>`}`;
}

function cellsOf({ cells = {} }: Step, name: string): string[][] | undefined {
  return Object.hasOwn(cells, name) ? cells[name] : undefined;
}

/** A list under its indices, or a grid with its rows' too. The cells that have just changed stand out. */
function cellsHtml(rows: string[][], before: string[][] | undefined, isChanged: boolean): Html {
  const isGrid = rows.length > 1;
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const indices = Array.from({ length: width }, (_, index) => html`<th scope="col">${index}</th>`);
  const body = rows.map(
    (row, r) => html`<tr>${isGrid && html`<th scope="row">${r}</th>`}
      ${row.map((cell, c) => html`<td class="${isChanged && before?.[r]?.[c] !== cell && "changed"}">${cell}</td>`)}</tr>`,
  );
  return html`<table class="cells"><tr>${isGrid && html`<td class="corner"></td>`}${indices}</tr>${body}</table>`;
}

function printedHtml(printed: string, say: Say): Content {
  const lines = printed.replace(/\n$/, "").split("\n").slice(-PRINTED_LINES);
  return printed !== "" && html`<p class="muted">${say.printedSoFar}</p><pre>${lines.join("\n")}</pre>`;
}
