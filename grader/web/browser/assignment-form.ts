// The list of problems in an assignment's form, and its first time zone.
import { all } from "../../report/html/browser/dom.ts";

const list = document.querySelector("#chosen");
const add = document.querySelector<HTMLElement>("#add-problem");
const blank = document.querySelector<HTMLTemplateElement>("#blank-problem");
const zone = document.querySelector<HTMLInputElement>("[name=timeZone]");

function renumber(): void {
  for (const [index, row] of all(".chosen").entries())
    for (const field of all<HTMLInputElement>("[name]", row)) field.name = field.name.replace(/\d+/, String(index));
}

add?.addEventListener("click", () => {
  list?.append(blank?.content.cloneNode(true) ?? "");
  renumber();
  list?.lastElementChild?.querySelector("select")?.focus();
});

list?.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  target.closest(".chosen")?.remove();
  renumber();
  add?.focus();
});

if (zone) zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
