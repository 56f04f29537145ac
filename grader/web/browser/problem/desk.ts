// The editor with its languages and its drafts: what it opens with, and where what is typed goes.

import { one } from "../../../report/html/browser/dom.ts";
import type { Draft, TextFile } from "../../../service/drafts/draft.ts";
import { refresh } from "../kit/refresh.ts";
import { Drafts, type Shelf } from "./drafts.ts";
import { Editor } from "./editor.ts";
import { type FileRules, FileTabs } from "./file-tabs.ts";
import { type Legacy, takeOverDrafts } from "./legacy-drafts.ts";
import { type Labels, listOtherDrafts } from "./other-drafts.ts";

export interface Offer extends FileRules {
  extensions: string[];
  /** The name of a file that the student has not named. */
  usualName: string;
  starter: string;
  submitted?: { files: TextFile[]; at: string };
}

interface Told extends Shelf, Pick<Labels, "titles"> {
  words: Record<"saved" | "waiting" | "unkept" | "open", string>;
  legacy: Legacy;
}

const told: Told = JSON.parse(one("#drafts").dataset.shelf ?? "");
const drafts = new Drafts(told);
const editor = new Editor(one("#editor"), {
  change: keepDraft,
  run: () => document.querySelector<HTMLElement>("[value=runs]")?.click(),
});

export const languages = one<HTMLSelectElement>("#language");
export const tabs = new FileTabs(one("#files"), editor, keepDraft);

export const offerOf = (option = languages.selectedOptions[0]): Offer => JSON.parse(option?.dataset.offer ?? "");
export const starterOf = ({ usualName, starter }: Offer): TextFile[] => [{ filename: usualName, source: starter }];

export function isSameWork(files: TextFile[], other: TextFile[] | undefined): boolean {
  return (
    files.length === other?.length &&
    files.every(({ filename, source }, at) => other[at]?.filename === filename && other[at].source === source)
  );
}

export function keepDraft(): void {
  drafts.write(languages.value, tabs.files);
  showStatus();
}

/** Such a draft is in the history, so it gives way to a later submission, as from a terminal. */
export function markSubmitted(language: string, files: TextFile[]): void {
  if (language === languages.value && isSameWork(files, tabs.files)) drafts.write(language, files, true);
  showStatus();
}

export const draftIn = (language: string): Draft | undefined => drafts.toOpen(language);

function openLatest(): void {
  const offer = offerOf();
  const { submitted } = offer;
  const draft = drafts.toOpen(languages.value);
  const givesWay = !draft || ((draft.submitted || !drafts.isFromHere(draft)) && draft.editedAt < (submitted?.at ?? ""));
  drafts.held = draft;
  show(givesWay ? (submitted?.files ?? starterOf(offer)) : draft.files);
}

function show(files: TextFile[], shown = 0): void {
  tabs.open(files, offerOf(), Math.min(shown, files.length - 1));
  showStatus();
  showOthers();
}

function showStatus(): void {
  const { status } = drafts;
  one("#draft").textContent = status ? told.words[status] : "";
}

function showOthers(): void {
  const { files } = tabs;
  const others = drafts
    .offered(languages.value)
    .filter(({ id, submitted, files: own }) => !isSameWork(files, own) && !(submitted && id === drafts.held?.id));
  listOtherDrafts(others, { titles: told.titles, open: told.words.open }, (draft) => {
    drafts.choose(draft);
    show(draft.files);
    editor.focus();
  });
}

/** Nothing is lost by following, because the editor's text is always a draft that the later one was typed on top of. */
function catchUp(): void {
  const later = drafts.toFollow(languages.value);
  if (later) drafts.held = later;
  if (later && !isSameWork(later.files, tabs.files)) show(later.files, tabs.shownIndex);
  showStatus();
  showOthers();
}

/** The statement gives the function and the examples in the chosen language. */
export function changeLanguage(): void {
  openLatest();
  setInUrl("language", languages.value);
  void refresh(one("#statement"));
}

export function setInUrl(name: string, value: string): void {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  history.replaceState(null, "", url);
}

export function restart(): void {
  const offer = offerOf();
  const { files } = tabs;
  // Where there is only the usual file, its text is replaced in a way that can be undone.
  if (files.length === 1 && files[0]?.filename === offer.usualName) editor.text = offer.starter;
  else tabs.open(starterOf(offer), offer);
  keepDraft();
}

export function openDesk(): void {
  takeOverDrafts(told.legacy, told, new Map([...languages.options].map((one) => [one.value, offerOf(one).usualName])));
  const latest = [...languages.options].find(({ value }) => value === drafts.offered()[0]?.language);
  if (latest && !latest.selected && !new URL(location.href).searchParams.has("language")) {
    latest.selected = true;
    changeLanguage();
  } else openLatest();
  languages.addEventListener("change", changeLanguage);
  addEventListener("storage", catchUp);
  document.addEventListener("drafts-sent", catchUp);
  addEventListener("focus", () => drafts.fetch().then(catchUp, () => {}));
}
