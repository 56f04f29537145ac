import { all, one } from "./dom.ts";
import { orderPeople } from "./names.ts";

const COLOURS = 4;

/** Opens a submission or a similar pair over the report. */
export function startDialog(): void {
  const dialog = one<HTMLDialogElement>("dialog");
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const id = target.closest<HTMLElement>("[data-open]")?.dataset.open;
    if (id) open(dialog, id);
    else if (target === dialog || target.id === "close") dialog.close();
    else if (target.id === "uncover") {
      dialog.classList.add("uncovered");
      one("#close").focus();
    }
  });
}

function open(dialog: HTMLDialogElement, id: string): void {
  const content = parsed(id);
  for (const side of all("[data-code-of]", content)) {
    side.append(...all(".file-name, .code", parsed(side.dataset.codeOf ?? "")));
    markPassages(all("li", side), JSON.parse(side.dataset.passages ?? "[]"));
  }
  orderPeople(content);
  one("#pane").replaceChildren(content);
  dialog.classList.remove("uncovered");
  dialog.showModal();
  dialog.scrollTop = 0;
}

function parsed(id: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = document.getElementById(id)?.textContent ?? "";
  return template.content;
}

function markPassages(lines: HTMLElement[], passages: [first: number, last: number][]): void {
  for (const [index, [first, last]] of passages.entries()) {
    for (const line of lines.slice(first - 1, last)) {
      line.dataset.colour ??= String(index % COLOURS);
      line.dataset.passage ??= String.fromCharCode(65 + (index % 26));
    }
  }
}
