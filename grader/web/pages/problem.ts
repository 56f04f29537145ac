import * as z from "zod";
import { mostBytes } from "../../judge/submission.ts";
import type { Language } from "../../languages/language.ts";
import { languageOfFile } from "../../languages/languages.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { inLang, type Lang } from "../../messages/lang.ts";
import { service as refusals } from "../../messages/service.ts";
import { student } from "../../messages/student.ts";
import type { Problem } from "../../problem/problem.ts";
import { Html, html } from "../../report/html/html.ts";
import { isStaff, type User } from "../../service/accounts/users.ts";
import { assignmentStatesOf, examHolding, type Visitor } from "../../service/assignments/access.ts";
import { type PresentedProblem, presented } from "../../service/problems/presented.ts";
import { type ReadableProblem, readableProblem } from "../../service/problems/readable.ts";
import { Refusal } from "../../service/refusal.ts";
import type { Db } from "../../service/storage/database.ts";
import { lastClosed } from "../../service/submissions/placement.ts";
import { progressOf } from "../../service/submissions/progress.ts";
import { listSubmissions, readSubmission, type SubmissionView } from "../../service/submissions/read.ts";
import { offersWhy } from "../../service/submissions/why.ts";
import { sha256 } from "../../support/text.ts";
import { attributes, facts, langTag } from "../kit.ts";
import { page } from "../route.ts";
import { answersNote } from "./answers-note.ts";
import { deadlineFacts, progressFacts } from "./progress.ts";
import { placeHtml, resultRegion, submissionResult } from "./result.ts";

export const problemPage = page({
  path: "/problems/:id",
  role: "student",
  query: z.object({ language: z.string().optional(), assignment: z.string().optional() }),
  render: async ({ service, visitor, param, query, lang }) => {
    const readable = await readableProblem(service, visitor, param("id"));
    const { problem, access } = readable;
    const say = student[lang];
    const title = inLang(problem.title, lang);
    const versions = await presented(service, problem, lang);
    const last = await lastSubmission(service.db, visitor, problem.id, lang);
    const lastLanguage = last && languageOfFile(last.filename, problem)?.id;
    const shown = versions.find(({ language }) => language.id === (query.language ?? lastLanguage)) ?? versions[0];
    const options = versions.map((one) =>
      optionHtml(problem, one, one === shown, one.language.id === lastLanguage ? last?.files : undefined),
    );
    const assignmentStates = await assignmentStatesOf(service.db, visitor);
    const exam = examHolding(problem.id, assignmentStates, visitor.at);
    const id = encodeURIComponent(problem.id);
    const body = html`<div class="heading"><h1>${title}</h1><div class="actions">
      <a class="button small" href="/submissions?problem=${id}">${say.submissions}</a>
      <a class="button small" href="/questions?problem=${id}">${say.ask}</a></div></div>
      ${await ownProgressHtml(service.db, visitor, readable, query.assignment, lang)}
      ${access.running.length > 0 && (await answersNote(service, visitor, readable, lang))}
      <div class="desk"><section class="card"><h2>${say.statement}</h2>
      <div id="statement" lang="${langTag(shown?.lang ?? lang)}">${new Html(shown?.statement ?? "")}</div></section>
      <div>${access.maySubmit && shown && workForm(problem, options, versions, visitor.user, exam?.id, lang)}
      <p id="verdict" class="unseen" role="status"></p>
      ${last ? submissionResult(last, placeHtml(last, assignmentStates, lang), lang, { isStaff: isStaff(visitor.user), offersWhy: await offersWhy(service, visitor, last) }) : resultRegion(undefined)}</div></div>`;
    return {
      title,
      body,
      width: "wide",
      styles: ["student.css"],
      scripts: access.maySubmit && shown ? ["problem.js"] : [],
    };
  },
});

async function lastSubmission(
  db: Db,
  visitor: Visitor,
  problem: string,
  lang: Lang,
): Promise<SubmissionView | undefined> {
  const [last] = await listSubmissions(db, visitor, { username: visitor.user.username, problem, limit: 1 });
  return (
    last &&
    readSubmission(db, visitor, last.id, lang).catch((error) =>
      error instanceof Refusal ? undefined : Promise.reject(error),
    )
  );
}

/** It names the assignment that a submission is meant for, so one that comes too late is refused, not taken as practice. */
async function ownProgressHtml(
  db: Db,
  visitor: Visitor,
  readable: ReadableProblem,
  asked: string | undefined,
  lang: Lang,
): Promise<Html> {
  const { problem, access } = readable;
  const say = student[lang];
  const running = access.running.find(({ assignment }) => assignment.id === asked) ?? access.running[0];
  // After the deadline it is still the mark that is shown, and not what practice has scored since.
  const assignmentState = running ?? lastClosed(access.closed);
  const progress = (await progressOf(db, visitor.user))(problem.id, assignmentState);
  const note = access.maySubmit ? assignmentState && !running && say.asPractice : refusals[lang].closed;
  const assignment = assignmentState
    ? [[say.assignment, assignmentState.assignment.title] as const, ...deadlineFacts(assignmentState, lang)]
    : [];
  return html`<div id="own-progress" data-refresh="${progress.waiting && 10}">
    ${facts([...assignment, ...progressFacts(progress, lang)])}${note && html`<p class="note warning">${note}</p>`}
    ${running && html`<input type="hidden" id="assignment" value="${running.assignment.id}">`}</div>`;
}

/** As JSON, which carries any character through an attribute unchanged. */
function optionHtml(
  { id }: Problem,
  { language, starter }: PresentedProblem,
  selected: boolean,
  submitted: SubmissionView["files"] | undefined,
): Html {
  const offer = JSON.stringify({
    extensions: language.extensions,
    endings: endingsOf(language),
    usualName: id + language.extensions[0],
    mode: language.editorMode,
    starter,
    submitted,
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

function workForm(
  problem: Problem,
  options: Html[],
  versions: PresentedProblem[],
  user: User,
  exam: string | undefined,
  lang: Lang,
): Html {
  const say = student[lang];
  const extensions = versions.flatMap(({ language }) => language.extensions);
  const accepted = [...new Set(versions.flatMap(({ language }) => endingsOf(language))), ".zip"];
  const data = attributes({
    "data-problem": problem.id,
    // An exam has drafts of its own, so that the editor does not open with what was written before it.
    "data-draft-name": exam ? `${problem.id} ${exam}` : problem.id,
    // The drafts' key comes from the user's id, which no other student is told and which lasts from one session to the
    // next.
    "data-draft-key": sha256(`drafts ${user.id}${exam ?? ""}`),
    "data-most-bytes": mostBytes(problem),
    "data-too-large": refusals[lang].tooLarge(catalogue(lang).unit.bytes(problem.limits.sourceBytes)),
    "data-wrong-file": say.wrongFile(extensions.join(", ")),
    "data-confirm-upload": say.confirmUpload,
    "data-confirm-uploads": say.confirmUploads,
    "data-too-large-upload": say.tooLargeUpload,
    "data-confirm-restart": say.confirmRestart,
    "data-draft-kept": say.draftKept,
    "data-draft-lost": say.draftLost,
  });
  return html`<form id="work" class="card" method="post"${data}><div class="heading"><h2>${say.solution}</h2>
    <div class="actions"><select id="language" aria-label="${say.language}" autocomplete="off">${options}</select>
    <label class="button small">${say.upload}<input id="file" class="unseen" type="file" multiple accept="${accepted.join(",")}"></label>
    <label class="button small">${say.uploadFolder}<input id="folder" class="unseen" type="file" webkitdirectory></label>
    <button id="restart" class="small" type="button">${say.restart}</button></div></div>
    ${filesBar(lang)}<div id="editor" translate="no" data-label="${say.editor}" data-keys="${say.keys}"></div>
    <p class="keys"><small>${say.keys}</small></p>
    <div class="actions">${problem.cases.some(({ example }) => example) && html`<button value="runs">${say.run}</button>`}
    <button class="primary" value="submissions">${say.submit}</button><small id="draft"></small></div></form>`;
}
