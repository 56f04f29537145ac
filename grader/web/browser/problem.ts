// A problem's page: the editor with its drafts, and sending the code.
import { one } from "../../report/html/browser/dom.ts";
import { isJunk } from "../../support/junk.ts";
import { ask } from "./kit/api.ts";
import { base64Of } from "./kit/fields.ts";
import { announce } from "./kit/forms.ts";
import { refresh } from "./kit/refresh.ts";
import { Drafts } from "./problem/drafts.ts";
import { Editor } from "./problem/editor.ts";
import { type FileRules, FileTabs } from "./problem/file-tabs.ts";
import { hasEnding, packWork, type TextFile, unpackWork } from "./problem/work.ts";

interface Offer extends FileRules {
  extensions: string[];
  /** The name of a file that the student has not named. */
  usualName: string;
  starter: string;
  submitted?: TextFile[];
}

/** In base64, this much still fits in a request. */
const MOST_UPLOAD_BYTES = 5 * 2 ** 20;

const form = one<HTMLFormElement>("#work");
const languages = one<HTMLSelectElement>("#language");
const picker = one<HTMLInputElement>("#file");
const folderPicker = one<HTMLInputElement>("#folder");
const result = one("#result");
const { problem = "", draftKey = "", draftName, ...words } = form.dataset;
const drafts = new Drafts(draftKey, `draft ${one<HTMLMetaElement>("meta[name=user]").content} ${draftName}`);
const editor = new Editor(one("#editor"), {
  change: keepDraft,
  run: () => form.querySelector<HTMLElement>("[value=runs]")?.click(),
});
const tabs = new FileTabs(one("#files"), editor, keepDraft);

/** The one file in the editor, until it is edited. */
let opened: { filename: string; source: string; encoding: "base64" } | undefined;
let lastSent = "";

const offerOf = (option = languages.selectedOptions[0]): Offer => JSON.parse(option?.dataset.offer ?? "");
const workInEditor = (): string => packWork(tabs.files, offerOf().usualName);
const submittedWork = ({ submitted, usualName }: Offer): string | undefined =>
  submitted && packWork(submitted, usualName);

function keepDraft(): void {
  opened = undefined;
  const isKept = drafts.write(languages.value, workInEditor());
  drafts.write("", languages.value);
  one("#draft").textContent = (isKept ? words.draftKept : words.draftLost) ?? "";
}

function openDraft(): void {
  const offer = offerOf();
  opened = undefined;
  tabs.open(unpackWork(drafts.read(languages.value) ?? submittedWork(offer) ?? offer.starter, offer.usualName), offer);
}

/** A draft that was submitted as it stands is in the history, so it gives way to later work from another computer. */
function catchUpDrafts(): void {
  for (const option of languages.options) {
    const draft = drafts.read(option.value);
    const submitted = submittedWork(offerOf(option));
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

/** One file joins the editor's if it has several, or if it is a header. Anything else replaces them all. */
async function openFiles(files: File[]): Promise<void> {
  const [file] = files;
  if (!file) return;
  if (files.length > 1 || hasEnding(file.name, [".zip"])) return openProject(files);
  const { endings, extensions } = offerOf();
  const isPart = hasEnding(file.name, endings) && (tabs.files.length > 1 || !hasEnding(file.name, extensions));
  const option = isPart ? languages.selectedOptions[0] : optionFor(file.name);
  if (!option) throw new Error(words.wrongFile);
  if (file.size > Number(words.mostBytes)) throw new Error(words.tooLarge);
  const source = await base64Of(file);
  const { text } = await (await ask("POST", "/api/v1/decodings", { source })).json();
  const read = { filename: file.name, source: text };
  if (isPart) addFile(read);
  else if (replaceWork(option, [read])) opened = { filename: file.name, source, encoding: "base64" };
}

function optionFor(filename: string): HTMLOptionElement | undefined {
  const options = [...languages.options];
  const exact = options.find((each) => offerOf(each).extensions.some((ending) => filename.endsWith(ending)));
  return exact ?? options.find((each) => hasEnding(filename, offerOf(each).extensions));
}

/** Only the code is sent, because a project's folder also holds libraries and built programs. */
async function openFolder(files: File[]): Promise<void> {
  const endings = [...languages.options].flatMap((option) => offerOf(option).endings);
  const code = files.filter(
    ({ name, webkitRelativePath: path }) => hasEnding(name, endings) && !path.split("/").slice(1).some(isJunk),
  );
  if (code.length > 0) return openProject(code);
  if (files.length > 0) throw new Error(words.wrongFile);
}

async function openProject(chosen: File[]): Promise<void> {
  if (chosen.reduce((total, { size }) => total + size, 0) > MOST_UPLOAD_BYTES) throw new Error(words.tooLargeUpload);
  const sent = await Promise.all(
    chosen.map(async (file) => ({ filename: file.webkitRelativePath || file.name, source: await base64Of(file) })),
  );
  const answer = await ask("POST", "/api/v1/unpackings", { problem, files: sent, encoding: "base64" });
  const { language, files } = await answer.json();
  const option = [...languages.options].find(({ value }) => value === language);
  if (!option) throw new Error(words.wrongFile);
  replaceWork(option, files);
}

/** It asks first if the draft is the only copy of some work, and tells whether it went ahead. */
function replaceWork(option: HTMLOptionElement, files: TextFile[]): boolean {
  const offer = offerOf(option);
  const keptElsewhere = [undefined, "", offer.starter, submittedWork(offer), drafts.read(`${option.value} file`)];
  const question = files.length > 1 ? words.confirmUploads : words.confirmUpload;
  if (!keptElsewhere.includes(drafts.read(option.value)) && !confirm(question)) return false;
  option.selected = true;
  changeLanguage();
  tabs.open(files, offer);
  keepDraft();
  drafts.write(`${option.value} file`, workInEditor());
  return true;
}

/** It takes the place of a file of the same name, in whatever folder that is. */
function addFile({ filename, source }: TextFile): void {
  const { files } = tabs;
  const same = files.find((file) => `/${file.filename}`.endsWith(`/${filename}`));
  if (same && ![source, ""].includes(same.source) && !confirm(words.confirmUpload)) return;
  if (same) same.source = source;
  else files.push({ filename, source });
  tabs.open(files, offerOf(), same ? files.indexOf(same) : files.length - 1);
  keepDraft();
}

function restart(): void {
  const offer = offerOf();
  // Where there is only the usual file, its text is replaced in a way that can be undone.
  if (workInEditor() === editor.text) editor.text = offer.starter;
  else tabs.open(unpackWork(offer.starter, offer.usualName), offer);
  keepDraft();
}

async function send(kind: string): Promise<void> {
  const { files } = tabs;
  const sent = opened ?? (files.length === 1 ? files[0] : { files });
  const sending = JSON.stringify([kind, sent]);
  // The same code is not sent again while it is being judged, so that a double click spends one attempt.
  if (sending === lastSent && result.dataset.refresh) return;
  const language = languages.value;
  const work = workInEditor();
  const assignment = document.querySelector<HTMLInputElement>("#assignment")?.value;
  const { id } = await (await ask("POST", `/api/v1/${kind}`, { problem, assignment, ...sent })).json();
  lastSent = sending;
  if (kind === "submissions") drafts.write(`${language} sent`, work);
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

function onChoice(input: HTMLInputElement, open: (files: File[]) => Promise<void>): void {
  input.addEventListener("change", async () => {
    await report(open([...(input.files ?? [])]));
    // The picker is cleared, so that the same file can be chosen again once it is mended.
    input.value = "";
  });
}

onChoice(picker, openFiles);
onChoice(folderPicker, openFolder);

one("#restart").addEventListener("click", () => {
  if (confirm(words.confirmRestart)) restart();
});

languages.addEventListener("change", changeLanguage);
addEventListener("beforeunload", (event) => drafts.unsaved.size > 0 && event.preventDefault());

catchUpDrafts();
const remembered = [...languages.options].find(({ value }) => value === drafts.read(""));
if (remembered && !remembered.selected && !new URL(location.href).searchParams.has("language")) {
  remembered.selected = true;
  changeLanguage();
} else openDraft();
