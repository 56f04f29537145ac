// A problem's page: the editor with its drafts, and sending the code.
import type { EditorMode } from "../../languages/editor-mode.ts";
import { one } from "../../report/html/browser/dom.ts";
import { ask } from "./kit/api.ts";
import { base64Of } from "./kit/fields.ts";
import { announce } from "./kit/forms.ts";
import { refresh } from "./kit/refresh.ts";
import { Drafts } from "./problem/drafts.ts";
import { Editor } from "./problem/editor.ts";

interface Offer {
  extensions: string[];
  mode: EditorMode;
  starter: string;
  submitted?: string;
}

const form = one<HTMLFormElement>("#work");
const languages = one<HTMLSelectElement>("#language");
const picker = one<HTMLInputElement>("#file");
const result = one("#result");
const { problem = "", draftKey = "", draftName, ...words } = form.dataset;
const drafts = new Drafts(draftKey, `draft ${one<HTMLMetaElement>("meta[name=user]").content} ${draftName}`);
const editor = new Editor(one("#editor"), {
  change: keepDraft,
  run: () => form.querySelector<HTMLElement>("[value=runs]")?.click(),
});

/** The file in the editor, until it is edited. */
let opened: { filename: string; source: string; encoding: "base64" } | undefined;
let lastSent = "";

const offerOf = (option = languages.selectedOptions[0]): Offer => JSON.parse(option?.dataset.offer ?? "");

function keepDraft(): void {
  opened = undefined;
  const isKept = drafts.write(languages.value, editor.text);
  drafts.write("", languages.value);
  one("#draft").textContent = (isKept ? words.draftKept : words.draftLost) ?? "";
}

function openDraft(): void {
  const { submitted, starter, mode } = offerOf();
  opened = undefined;
  editor.open(drafts.read(languages.value) ?? submitted ?? starter, mode);
}

/** A draft that was submitted as it stands is in the history, so it gives way to later work from another computer. */
function catchUpDrafts(): void {
  for (const option of languages.options) {
    const draft = drafts.read(option.value);
    const { submitted } = offerOf(option);
    if (!submitted || draft === undefined || draft !== drafts.read(`${option.value} sent`)) continue;
    for (const name of [option.value, `${option.value} sent`]) drafts.write(name, submitted);
  }
}

/** The statement gives the function and the examples in the chosen language. */
function changeLanguage(): void {
  openDraft();
  const url = new URL(location.href);
  url.searchParams.set("language", languages.value);
  history.replaceState(null, "", url);
  void refresh(one("#statement"));
}

async function openFile(file: File): Promise<void> {
  const ending = /\.[^.]*$/.exec(file.name)?.[0] ?? "";
  const optionFor = (extension: string): HTMLOptionElement | undefined =>
    [...languages.options].find((each) => offerOf(each).extensions.includes(extension));
  const option = optionFor(ending) ?? optionFor(ending.toLowerCase());
  if (!option) throw new Error(words.wrongFile);
  if (file.size > Number(words.mostBytes)) throw new Error(words.tooLarge);
  const source = await base64Of(file);
  const { text } = await (await ask("POST", "/api/v1/decodings", { source })).json();
  const { starter, submitted } = offerOf(option);
  const isOnlyCopy = ![undefined, "", starter, submitted, drafts.read(`${option.value} file`)].includes(
    drafts.read(option.value),
  );
  if (isOnlyCopy && !confirm(words.confirmUpload)) return;
  option.selected = true;
  changeLanguage();
  editor.open(text, offerOf(option).mode);
  keepDraft();
  drafts.write(`${option.value} file`, editor.text);
  opened = { filename: file.name, source, encoding: "base64" };
}

async function send(kind: string): Promise<void> {
  const file = opened ?? { filename: problem + offerOf().extensions[0], source: editor.text };
  const sending = JSON.stringify([kind, file]);
  // The same code is not sent again while it is being judged, so that a double click spends one attempt.
  if (sending === lastSent && result.dataset.refresh) return;
  const language = languages.value;
  const text = editor.text;
  const assignment = document.querySelector<HTMLInputElement>("#assignment")?.value;
  const { id } = await (await ask("POST", `/api/v1/${kind}`, { problem, assignment, ...file })).json();
  lastSent = sending;
  if (kind === "submissions") drafts.write(`${language} sent`, text);
  Object.assign(result.dataset, { from: `/${kind}/${id}`, refresh: "1" });
  result.replaceChildren();
  await refresh(result);
}

function report(work: Promise<void>): Promise<void> {
  announce(form);
  return work.catch((error) => announce(form, error));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.classList.contains("busy")) return;
  const kind = event.submitter?.getAttribute("value") ?? "runs";
  form.classList.add("busy");
  await report(send(kind));
  form.classList.remove("busy");
  if (kind === "submissions") await refresh(one("#own-progress"));
});

result.addEventListener("refreshed", () => {
  one("#verdict").textContent = result.querySelector("p")?.textContent ?? "";
  // Never while they are typing.
  if (document.activeElement?.matches("#work button")) result.scrollIntoView({ block: "nearest" });
  if (!result.dataset.refresh && result.dataset.from?.startsWith("/submissions/")) void refresh(one("#own-progress"));
});

picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (file) await report(openFile(file));
  // The picker is cleared, so that the same file can be chosen again once it is mended.
  picker.value = "";
});

one("#restart").addEventListener("click", () => {
  if (confirm(words.confirmRestart)) editor.text = offerOf().starter;
});

languages.addEventListener("change", changeLanguage);
addEventListener("beforeunload", (event) => drafts.unsaved.size > 0 && event.preventDefault());

catchUpDrafts();
const remembered = [...languages.options].find(({ value }) => value === drafts.read(""));
if (remembered && !remembered.selected && !new URL(location.href).searchParams.has("language")) {
  remembered.selected = true;
  changeLanguage();
} else openDraft();
