// Opens files, a zip or a folder from the student's computer in the editor.

import { one } from "../../../report/html/browser/dom.ts";
import type { TextFile } from "../../../service/drafts/draft.ts";
import { isJunk } from "../../../support/junk.ts";
import { ask } from "../kit/api.ts";
import { base64Of } from "../kit/fields.ts";
import { apiPath } from "../kit/meta.ts";
import { changeLanguage, draftIn, isSameWork, keepDraft, languages, offerOf, starterOf, tabs } from "./desk.ts";
import { hasEnding } from "./endings.ts";

/** In base64, this much still fits in a request. */
const MOST_UPLOAD_BYTES = 5 * 2 ** 20;

const { problem, ...words } = one("#work").dataset;
/** By language, what was last opened, of which the student therefore has a copy. */
const onDisk = new Map<string, TextFile[]>();
let opened: { files: TextFile[]; sent: TextFile & { encoding: "base64" } } | undefined;

/** One file that was opened and not edited goes as its own bytes. */
export function workToSend(): object | undefined {
  const { files } = tabs;
  if (opened && isSameWork(files, opened.files)) return opened.sent;
  return files.length === 1 ? files[0] : { files };
}

/** One file joins the editor's if it has several, or if it is a header. Anything else replaces them all. */
export async function openFiles(files: File[]): Promise<void> {
  const [file] = files;
  if (!file) return;
  if (files.length > 1 || hasEnding(file.name, [".zip"])) return openProject(files);
  const { endings, extensions } = offerOf();
  const isPart = hasEnding(file.name, endings) && (tabs.files.length > 1 || !hasEnding(file.name, extensions));
  const option = isPart ? languages.selectedOptions[0] : optionFor(file.name);
  if (!option) throw new Error(words.wrongFile);
  if (file.size > Number(words.mostBytes)) throw new Error(words.tooLarge);
  const source = await base64Of(file);
  const { text } = await (await ask("POST", apiPath("/decodings"), { source })).json();
  const read = { filename: file.name, source: text };
  if (isPart) addFile(read);
  else if (replaceWork(option, [read]))
    opened = { files: tabs.files, sent: { filename: file.name, source, encoding: "base64" } };
}

function optionFor(filename: string): HTMLOptionElement | undefined {
  const options = [...languages.options];
  const exact = options.find((each) => offerOf(each).extensions.some((ending) => filename.endsWith(ending)));
  return exact ?? options.find((each) => hasEnding(filename, offerOf(each).extensions));
}

/** Only the code is sent, because a project's folder also holds libraries and built programs. */
export async function openFolder(files: File[]): Promise<void> {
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
  const answer = await ask("POST", apiPath("/unpackings"), { problem, files: sent, encoding: "base64" });
  const { language, files } = await answer.json();
  const option = [...languages.options].find(({ value }) => value === language);
  if (!option) throw new Error(words.wrongFile);
  replaceWork(option, files);
}

/** It asks first if the draft is the only copy of some work, and tells whether it went ahead. */
function replaceWork(option: HTMLOptionElement, files: TextFile[]): boolean {
  const offer = offerOf(option);
  const draft = draftIn(option.value);
  const copies = [starterOf(offer), offer.submitted?.files, onDisk.get(option.value)];
  const isOnlyCopy = draft?.files.some(({ source }) => source) && !copies.some((copy) => isSameWork(draft.files, copy));
  if (isOnlyCopy && !confirm(files.length > 1 ? words.confirmUploads : words.confirmUpload)) return false;
  option.selected = true;
  changeLanguage();
  tabs.open(files, offer);
  keepDraft();
  onDisk.set(option.value, tabs.files);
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
