// The list of problems in an assignment's form, its optional groups of fields, and its first time zone.
import { all, one } from "../../report/html/browser/dom.ts";

const list = one("#chosen");
const add = one("#add-problem");
const blank = one<HTMLTemplateElement>("#blank-problem");
const zone = one<HTMLInputElement>("[name=timeZone]");
/** The whole list as one field, which is how it is kept through a reload. */
const kept = one<HTMLInputElement>("#chosen-rows");

const fieldsOf = (row: HTMLElement): HTMLInputElement[] => all("[name]", row);

function renumber(): void {
  for (const [index, row] of all(".chosen").entries())
    for (const field of fieldsOf(row)) field.name = field.name.replace(/\d+/, String(index));
}

function addRow(values: string[] = []): HTMLElement {
  list.append(blank.content.cloneNode(true));
  const row = list.lastElementChild as HTMLElement;
  for (const [index, field] of fieldsOf(row).entries()) field.value = values[index] ?? field.value;
  renumber();
  return row;
}

function showRows(json: string): void {
  list.replaceChildren();
  for (const values of JSON.parse(json)) addRow(values);
}

function keepRows(): void {
  kept.value = JSON.stringify(all(".chosen").map((row) => fieldsOf(row).map(({ value }) => value)));
  kept.dispatchEvent(new Event("input", { bubbles: true }));
}

function suggestZone(): void {
  zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
}

add.addEventListener("click", () => {
  one("select", addRow()).focus();
  keepRows();
});

list.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  target.closest(".chosen")?.remove();
  renumber();
  keepRows();
  add.focus();
});

list.addEventListener("input", keepRows);

/** A group of fields is shown, and sent, only while its box is ticked. */
function showOptionalGroups(): void {
  for (const box of all<HTMLInputElement>("[data-enables]"))
    Object.assign(one(`#${box.dataset.enables}`), { disabled: !box.checked, hidden: !box.checked });
}

kept.form?.addEventListener("input", showOptionalGroups);

// The fields are reset only after this event.
kept.form?.addEventListener("reset", () =>
  setTimeout(() => {
    showRows(kept.value);
    suggestZone();
    showOptionalGroups();
  }),
);

if (kept.value !== kept.defaultValue) showRows(kept.value);
suggestZone();
showOptionalGroups();
