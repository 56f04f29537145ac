// The editor on a problem's page, with all that its script must know.

import { mostBytes } from "../../judge/submission.ts";
import type { Language } from "../../languages/language.ts";
import { languageOfFile } from "../../languages/languages.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { drafts as draftWords } from "../../messages/drafts.ts";
import type { Lang } from "../../messages/lang.ts";
import { service as refusals } from "../../messages/service.ts";
import { student } from "../../messages/student.ts";
import type { Problem } from "../../problem/problem.ts";
import { type Html, html } from "../../report/html/html.ts";
import type { User } from "../../service/accounts/users.ts";
import type { Draft } from "../../service/drafts/draft.ts";
import type { PresentedProblem } from "../../service/problems/presented.ts";
import { now } from "../../service/storage/tables.ts";
import { lateSentences } from "../../service/submissions/placement.ts";
import type { OwnProgress } from "../../service/submissions/progress.ts";
import type { SubmissionView } from "../../service/submissions/read.ts";
import { attributes } from "../kit.ts";
import { vaultKey } from "../layout.ts";
import type { Place } from "./place.ts";

export interface Desk {
  problem: Problem;
  user: User;
  place: Place;
  progress: OwnProgress;
  versions: PresentedProblem[];
  shown: PresentedProblem;
  last: SubmissionView | undefined;
  drafts: Draft[];
}

export function workForm(desk: Desk, lang: Lang): Html {
  const { problem, versions, shown, last } = desk;
  const say = student[lang];
  const accepted = [...new Set(versions.flatMap(({ language }) => endingsOf(language))), ".zip"];
  const lastLanguage = last && languageOfFile(last.filename, problem)?.id;
  const options = versions.map((one) =>
    optionHtml(problem, one, one === shown, one.language.id === lastLanguage ? last : undefined),
  );
  return html`<form id="work" class="card" method="post"${formData(desk, lang)}><div class="heading"><h2>${say.solution}</h2>
    <div class="actions"><select id="language" aria-label="${say.language}" autocomplete="off">${options}</select>
    <label class="button small">${say.upload}<input id="file" class="unseen" type="file" multiple accept="${accepted.join(",")}"></label>
    <label class="button small">${say.uploadFolder}<input id="folder" class="unseen" type="file" webkitdirectory></label>
    <button id="restart" class="small" type="button">${say.restart}</button></div></div>
    ${filesBar(lang)}<div id="editor" translate="no" data-label="${say.editor}" data-keys="${say.keys}"></div>
    <p class="keys"><small>${say.keys}</small></p>${sendingHtml(desk, lang)}${draftsHtml(desk, lang)}</form>`;
}

function formData({ problem, versions, place }: Desk, lang: Lang): Html {
  const say = student[lang];
  return attributes({
    "data-problem": problem.id,
    "data-assignment": place.countsIn?.assignment.id,
    "data-most-bytes": mostBytes(problem),
    "data-too-large": refusals[lang].tooLarge(catalogue(lang).unit.bytes(problem.limits.sourceBytes)),
    "data-wrong-file": say.wrongFile(versions.flatMap(({ language }) => language.extensions).join(", ")),
    "data-confirm-upload": say.confirmUpload,
    "data-confirm-uploads": say.confirmUploads,
    "data-too-large-upload": say.tooLargeUpload,
    "data-confirm-restart": say.confirmRestart,
  });
}

/** The buttons, and beside them where a submission goes. */
function sendingHtml({ problem, place: { countsIn }, progress: { attempts, maxAttempts } }: Desk, lang: Lang): Html {
  const say = student[lang];
  const limit = countsIn && maxAttempts;
  const left = limit ? Math.max(0, limit - attempts) : undefined;
  const submit = attributes(left === 0 ? { disabled: true } : { "data-open-until": countsIn?.takesWorkUntil });
  return html`<div id="sending" class="actions" data-live>
    ${problem.cases.some(({ example }) => example) && html`<button value="runs">${say.run}</button>`}
    <button class="primary" value="submissions"${submit}>${say.submit}</button>
    <span>${countsIn ? say.countsIn(countsIn.assignment.title) : say.countsInNone}
    ${countsIn && lateSentences(countsIn, now(), lang)}
    ${limit && `${say.attemptsLeft}: ${say.someOf(left ?? 0, limit)}.`}</span></div>`;
}

/** The script fills in the state of the draft, and the list of others. */
function draftsHtml({ problem, user, place, drafts }: Desk, lang: Lang): Html {
  const say = draftWords[lang];
  const { exam, countsIn, running, closed } = place;
  const titles = [...running, ...closed].map(({ assignment }) => [assignment.id, assignment.title]);
  const shelf = JSON.stringify({
    problem: problem.id,
    assignment: exam?.id ?? countsIn?.assignment.id ?? null,
    isExam: exam !== undefined,
    stored: drafts,
    titles: { ...Object.fromEntries(titles), "": student[lang].practice },
    words: { ...say.status, open: say.open },
    legacy: { name: exam ? `${problem.id} ${exam.id}` : problem.id, key: vaultKey(user, exam?.id) },
  });
  return html`<div id="drafts" data-shelf="${shelf}"><small id="draft"></small>
    <details id="other-drafts" hidden><summary>${say.others} (<span></span>)</summary><ul></ul></details></div>`;
}

/** As JSON, which carries any character through an attribute unchanged. */
function optionHtml(
  { id }: Problem,
  { language, starter }: PresentedProblem,
  selected: boolean,
  last: SubmissionView | undefined,
): Html {
  const offer = JSON.stringify({
    extensions: language.extensions,
    endings: endingsOf(language),
    usualName: id + language.extensions[0],
    mode: language.editorMode,
    starter,
    submitted: last && { files: last.files, at: last.receivedAt },
  });
  return html`<option${attributes({ value: language.id, selected, "data-offer": offer })}>${language.name}</option>`;
}

function endingsOf({ extensions, headerExtensions = [] }: Language): string[] {
  return [...extensions, ...headerExtensions];
}

/** The script fills in the tabs. In its questions, it puts a name or the allowed endings in place of the %. */
function filesBar(lang: Lang): Html {
  const say = student[lang].files;
  const data = attributes({
    "data-ask-name": say.askName("%"),
    "data-bad-name": say.badName("%"),
    "data-taken-name": say.takenName,
    "data-confirm-remove": say.confirmRemove("%"),
  });
  return html`<div id="files"${data}><div id="tabs" role="group" aria-label="${say.label}" translate="no"></div>
    <div class="file-actions"><button id="add-file" type="button">${say.add}</button>
    <button id="rename-file" type="button">${say.rename}</button>
    <button id="remove-file" type="button" hidden>${say.remove}</button></div></div>`;
}
