// The grader's page: each change is saved as it is made, and everything has a key.

import { all, one } from "../../report/html/browser/dom.ts";
import { ask } from "./kit/api.ts";
import { announce } from "./kit/forms.ts";
import { apiPath } from "./kit/meta.ts";
import { refresh } from "./kit/refresh.ts";

const BANK_SHOWN = 6;
/** A summary is saved once the typing has paused for this long. */
const TYPING_MS = 1500;

const path = apiPath(one("#review").dataset.path ?? "");
const marks = one<HTMLFormElement>("#marks");
const comment = one<HTMLFormElement>("#comment");
const alsoFor = document.querySelector<HTMLSelectElement>("#also-for");
const controlOf = (form: HTMLFormElement, name: string): HTMLInputElement => one(`[name=${name}]`, form);
const [adjustment, summary] = [controlOf(marks, "adjustment"), controlOf(marks, "summary")];

/** The fields whose text the server has yet to get. */
const unsaved = new Set<HTMLInputElement>();
let saving: Promise<boolean> = Promise.resolve(true);
let underWay = 0;
let typing: ReturnType<typeof setTimeout> | undefined;

/** Changes go one after another, so that they arrive in the order in which they were made. Gives whether this one did. */
function save(method: string, below: string, body: object): Promise<boolean> {
  const send = async (): Promise<boolean> => {
    try {
      await ask(method, path + below, body);
      announce(marks);
      return true;
    } catch (error) {
      announce(marks, error as Error);
      return false;
    } finally {
      if (--underWay === 0) void refresh(one("#totals"));
    }
  };
  underWay++;
  saving = saving.then(send);
  return saving;
}

/** Only what was typed here is sent, so that another grader's summary is not put back. */
async function saveFields(more: object = {}): Promise<boolean> {
  clearTimeout(typing);
  if (!marks.reportValidity()) return false;
  const fields = [...unsaved];
  unsaved.clear();
  const typed = fields.map((field) => [field.name, field === adjustment ? Number(field.value) : field.value]);
  const body = { ...Object.fromEntries(typed), ...more };
  const isSaved = await (Object.keys(body).length > 0 ? save("PATCH", "", body) : saving);
  if (!isSaved) for (const field of fields) unsaved.add(field);
  return isSaved;
}

for (const field of [adjustment, summary]) {
  field.addEventListener("input", () => {
    unsaved.add(field);
    clearTimeout(typing);
    typing = setTimeout(() => marks.checkValidity() && saveFields(), TYPING_MS);
  });
  field.addEventListener("change", () => void saveFields());
}

for (const box of all<HTMLInputElement>("[data-item]"))
  box.addEventListener("change", async () => {
    const applied = box.checked;
    const others = alsoFor?.value ? JSON.parse(alsoFor.value) : undefined;
    if (!(await save("PUT", `/items/${box.dataset.item}`, { applied, alsoFor: others }))) box.checked = !applied;
  });

marks.addEventListener("submit", async (event) => {
  event.preventDefault();
  const done = event.submitter?.getAttribute("value") !== "false";
  // A tick that is still on its way may fail, and the review must not be finished without it.
  if (underWay > 0 && !(await saving)) return;
  if (!(await saveFields({ done }))) return;
  if (done) location.assign(one<HTMLAnchorElement>("#next-unfinished").href);
  else location.reload();
});

for (const link of all<HTMLAnchorElement>("a[data-key]"))
  link.addEventListener("click", async (event) => {
    if (underWay === 0 && unsaved.size === 0) return;
    event.preventDefault();
    if (await saveFields()) location.assign(link.href);
  });

addEventListener("beforeunload", (event) => {
  if (underWay > 0 || unsaved.size > 0) event.preventDefault();
});

// Comments.

const [text, line, file] = [controlOf(comment, "text"), controlOf(comment, "line"), controlOf(comment, "file")];

function showBank(): void {
  const words = text.value.toLowerCase().split(/\s+/);
  const fitting = all("#bank button").filter(({ textContent }) =>
    words.every((word) => textContent?.toLowerCase().includes(word)),
  );
  for (const button of all("#bank button"))
    button.hidden = !fitting.slice(0, BANK_SHOWN).includes(button) || button.textContent === text.value;
}

function markChosenLine(): void {
  for (const chosen of all("#code .chosen-line")) chosen.classList.remove("chosen-line");
  const listings = all("#code .code");
  const listing = listings.find(({ dataset }) => dataset.file === file.value) ?? listings[0];
  file.value = listing?.dataset.file ?? "";
  listing?.children[Number(line.value) - 1]?.classList.add("chosen-line");
}

one("#code").addEventListener("click", ({ target }) => {
  // A click that ends a selection is someone copying the code.
  if (!(target instanceof HTMLLIElement) || String(getSelection()) !== "") return;
  const listing = target.parentElement as HTMLElement;
  file.value = listing.dataset.file ?? "";
  line.value = String([...listing.children].indexOf(target) + 1);
  markChosenLine();
  text.focus();
});

one("#bank").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  text.value = target.textContent ?? "";
  text.dispatchEvent(new Event("input", { bubbles: true }));
  text.focus();
});

text.addEventListener("input", showBank);
line.addEventListener("input", markChosenLine);
document.addEventListener("refreshed", showBank);
comment.addEventListener("submit", () => {
  controlOf(comment, "alsoFor").value = alsoFor?.value ?? "";
});
// The keys work again once the comment is in.
comment.addEventListener("answered", () => (document.activeElement as HTMLElement).blur());
showBank();

// Keys.

function onKeyInField(event: KeyboardEvent, field: HTMLElement): void {
  if (event.key === "Escape") field.blur();
  const isEnter = event.key === "Enter";
  if (isEnter && field === text && !event.shiftKey) comment.requestSubmit();
  else if (isEnter && field === line) text.focus();
  else if (isEnter && field === adjustment) field.blur();
  else return;
  event.preventDefault();
}

document.addEventListener("keydown", (event) => {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (target.matches("textarea, select, input:not([type=checkbox])")) return onKeyInField(event, target);
  const field = { c: text, l: line, s: summary, g: alsoFor }[event.key];
  const control = all("[data-key]").find(({ dataset }) => dataset.key === event.key);
  if (event.repeat || (!field && !control)) return;
  event.preventDefault();
  field?.focus();
  control?.click();
});
