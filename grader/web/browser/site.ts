// What every page can do with attributes alone.
//
// <form method="post" data-api="PUT /api/v1/things/{id}"> sends its fields as JSON, and shows a refusal beside itself.
// A {name} in the path takes that field out of the body. A button may have its own data-api, data-then and data-confirm.
//   data-confirm="Sure?"   asks first
//   data-done="Saved."     is said on success
//   data-keep              with an id: what is typed outlives a reload, but for what is inside data-keep-not, and a
//                          POST that is sent twice is carried out once
//   data-leaves            the drafts are sent first
//   data-then              "reload", "refresh" (every region below), "reset", "download" (the answer, as a
//                          file), or a path such as "/things/{id}" filled from the answer; several, with spaces
//   event "answered"       bubbles from the form, with the answer as its `detail`
// Fields: a checkbox is a boolean, type="number" a number, and a file its base64 (data-filename="x" puts its name in
// field x). name="a.b" nests, "a.0.b" makes a list, and name="a[]" lists the values, or those of the ticked boxes.
// Of a file input it lists { filename, source }, with the paths of a folder's files.
//   data-type              "number", "json", "lines" (a list, by line or comma), "fragment" (the URL's, after #)
//   data-empty             what an empty field sends: "omit" (the default for numbers and files) or "null"
//
// <div id="x" data-refresh="5"> takes the content of #x from this page, or from data-from, every 5 seconds, for as long
// as the new one has a number too. With no number it waits for data-then="refresh". Event "refreshed" bubbles from it.
// <div id="x" data-live> does the same whenever the pulse says that something has changed.
// <span data-until="TIME"> counts down, and <button data-open-until="TIME"> works until then.
// <select data-submit> sends its form when it changes.
// <input data-repeats="password" data-differs="They differ."> must equal that field.
import { keepTime } from "./kit/clock.ts";
import { sendForm } from "./kit/forms.ts";
import { keepForms } from "./kit/keep.ts";
import { keepLive } from "./kit/live.ts";
import { keepSending } from "./kit/outbox.ts";
import { polish } from "./kit/polish.ts";
import { keepFresh } from "./kit/refresh.ts";
import { watchUnread } from "./kit/unread.ts";

document.addEventListener("submit", (event) => {
  const form = event.target as HTMLFormElement;
  if (event.defaultPrevented || !(event.submitter?.dataset.api ?? form.dataset.api)) return;
  event.preventDefault();
  void sendForm(form, event.submitter);
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && "submit" in target.dataset) target.form?.requestSubmit();
});

document.addEventListener("input", () => {
  for (const input of document.querySelectorAll<HTMLInputElement>("input[data-repeats]")) {
    const { repeats = "", differs = "" } = input.dataset;
    input.setCustomValidity(input.form?.[repeats].value === input.value ? "" : differs);
  }
});

// The link to the other language keeps the fragment, because a one-time link's token is there.
const otherLanguage = document.querySelector<HTMLAnchorElement>("#other-language");
if (otherLanguage) otherLanguage.hash = location.hash;

// A page that the browser kept in memory is loaded again, so that Back does not show it to the computer's next user.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

document.addEventListener("refreshed", polish);
addEventListener("resize", polish);
polish();
keepFresh();
keepForms();
keepTime();
keepLive();
keepSending();
watchUnread();
