// Keeps what is typed in a form with data-keep, until it is sent, and puts it back after a reload. Only the fields that
// were changed are kept, so the others show what someone else has saved since.

import { all } from "../../../report/html/browser/dom.ts";
import { meta } from "./meta.ts";
import { tabVault } from "./vault.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type Changes = Record<string, string | boolean>;

/** Under lockdown a form starts empty, since anything could have been typed in it beforehand. */
const nameOf = (form: HTMLFormElement): string =>
  `form ${meta("locked-by").content} ${location.pathname} ${form.getAttribute("id")}`;
const keyOf = (control: Control): string => control.id || control.name;
const isTick = (control: Control): control is HTMLInputElement => control.type === "checkbox";

export function keepForms(): void {
  document.addEventListener("input", ({ target }) => {
    const form = (target as Partial<Control>).form;
    if (!form) return;
    form.dataset.edited = "";
    if ("keep" in form.dataset) tabVault.write(nameOf(form), JSON.stringify(changesIn(form)));
  });
  const restoreAll = (): void => all<HTMLFormElement>("form[data-keep]:not([data-edited])").forEach(restore);
  document.addEventListener("refreshed", restoreAll);
  restoreAll();
}

export function forget(form: HTMLFormElement): void {
  tabVault.remove(nameOf(form));
  delete form.dataset.edited;
  form.querySelector(".restored-note")?.remove();
  for (const control of controlsOf(form)) control.classList.remove("restored");
}

function controlsOf(form: HTMLFormElement): Control[] {
  return all<Control>("input:not([type=hidden], [type=password], [type=file]), select, textarea", form).filter(
    (control) => !control.closest("[data-keep-not]"),
  );
}

function changesIn(form: HTMLFormElement): Changes {
  const changed = controlsOf(form).filter(isChanged);
  return Object.fromEntries(
    changed.map((control) => [keyOf(control), isTick(control) ? control.checked : control.value]),
  );
}

function isChanged(control: Control): boolean {
  if (control instanceof HTMLSelectElement)
    return (
      control.selectedIndex !==
      Math.max(
        0,
        [...control.options].findIndex((option) => option.defaultSelected),
      )
    );
  return isTick(control) ? control.checked !== control.defaultChecked : control.value !== control.defaultValue;
}

function restore(form: HTMLFormElement): void {
  const changes: Changes = JSON.parse(tabVault.read(nameOf(form)) ?? "{}");
  for (const control of controlsOf(form)) put(control, changes[keyOf(control)]);
  const restored = controlsOf(form).filter((control) => keyOf(control) in changes && isChanged(control));
  if (restored.length === 0) {
    forget(form);
    return;
  }
  form.dataset.edited = "";
  for (const control of restored) control.classList.add("restored");
  form.closest("details")?.setAttribute("open", "");
  form.prepend(restoredNote(form));
}

function put(control: Control, value: string | boolean | undefined): void {
  if (typeof value === "boolean" && isTick(control)) control.checked = value;
  const isOffered =
    !(control instanceof HTMLSelectElement) || [...control.options].some((option) => option.value === value);
  if (typeof value === "string" && isOffered) control.value = value;
}

function restoredNote(form: HTMLFormElement): HTMLElement {
  const { restored, discard } = document.body.dataset;
  const note = Object.assign(document.createElement("p"), {
    className: "note restored-note",
    textContent: `${restored} `,
  });
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "small",
    textContent: discard,
  });
  button.addEventListener("click", () => {
    forget(form);
    form.reset();
  });
  note.append(button);
  return note;
}
