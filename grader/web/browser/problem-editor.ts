// The editor of a problem's files. What is typed is saved after a pause, and before anything else is done.

import type { EditorMode } from "../../languages/editor-mode.ts";
import { one } from "../../report/html/browser/dom.ts";
import { ask } from "./kit/api.ts";
import { announce } from "./kit/forms.ts";
import { apiPath } from "./kit/meta.ts";
import { refresh } from "./kit/refresh.ts";
import { Editor } from "./problem/editor.ts";

const TYPING_MS = 1200;

const form = one<HTMLFormElement>("#author");
const check = one("#check");
const { problem = "", saved = "", unsaved = "" } = form.dataset;
const base = apiPath(`/own-problems/${encodeURIComponent(problem)}`);
/** As the server has it. There is none if the open file is not text. */
const file: { path: string; hash: string; text: string; mode: EditorMode } | undefined =
  JSON.parse(form.dataset.file ?? "null") ?? undefined;
const editor =
  file &&
  new Editor(one("#editor"), { change: onChange, run: () => one<HTMLButtonElement>("[value=preview]").click() });

let typing: ReturnType<typeof setTimeout> | undefined;
let saving: Promise<boolean> = Promise.resolve(true);

const isUnsaved = (): boolean => editor?.text !== file?.text;

function onChange(): void {
  one("#saving").textContent = unsaved;
  clearTimeout(typing);
  typing = setTimeout(save, TYPING_MS);
}

/** Saves take turns, since each names the file that the one before left. Gives whether the server has the text now. */
function save(): Promise<boolean> {
  clearTimeout(typing);
  saving = saving.then(saveNow).then(
    () => true,
    (error) => {
      announce(form, error);
      return false;
    },
  );
  return saving;
}

async function saveNow(): Promise<void> {
  if (!file || !editor || !isUnsaved()) return;
  const { text } = editor;
  const { hash } = await (
    await ask("PUT", `${base}/file`, { path: file.path, source: text, replaces: file.hash })
  ).json();
  Object.assign(file, { hash, text });
  announce(form);
  one("#saving").textContent = isUnsaved() ? unsaved : saved;
  void refresh(one("#state"));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.classList.contains("busy")) return;
  form.classList.add("busy");
  try {
    if (!(await save())) return;
    await ask("POST", `${base}/checks`, { kind: event.submitter?.getAttribute("value") });
    announce(form);
    await refresh(check);
    check.scrollIntoView({ block: "nearest" });
  } catch (error) {
    announce(form, error as Error);
  } finally {
    form.classList.remove("busy");
  }
});

check.addEventListener("refreshed", () => {
  if (!check.dataset.refresh) for (const id of ["#state", "#versions"]) void refresh(one(id));
});

// A link, or another form, waits for the text to be saved.
document.addEventListener(
  "click",
  async (event) => {
    const target = (event.target as HTMLElement).closest<HTMLElement>("a[href], form[data-api] button");
    if (!target || !isUnsaved()) return;
    event.preventDefault();
    if (await save()) target.click();
  },
  true,
);

document.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  void save();
});

addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());

/** A finding's link names its line after the #. */
function showLine(): void {
  if (/^#\d+$/.test(location.hash)) editor?.showLine(Number(location.hash.slice(1)));
}

if (file && editor) {
  editor.state = editor.stateFor(file.text, file.mode);
  // The editor has its own line ends, and a file that was only opened must not count as changed.
  file.text = editor.text;
  addEventListener("hashchange", showLine);
  showLine();
}
