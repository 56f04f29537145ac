// A problem's page: its buttons, and sending the code.

import { one } from "../../report/html/browser/dom.ts";
import { postOnce } from "./kit/api.ts";
import { announce } from "./kit/forms.ts";
import { askForNews } from "./kit/live.ts";
import { apiPath, meta } from "./kit/meta.ts";
import { empty, refresh } from "./kit/refresh.ts";
import { languages, markSubmitted, openDesk, restart, setInUrl, tabs } from "./problem/desk.ts";
import { openFiles, openFolder, workToSend } from "./problem/open-files.ts";

/** After this long the student is told to try again, which cannot submit the same work twice. */
const SENDING_MS = 60_000;
const DOUBLE_CLICK_MS = 2000;

const form = one<HTMLFormElement>("#work");
const result = one("#result");
const { problem, assignment, confirmRestart } = form.dataset;
/** It is fixed when the page is made, so the work goes where the page says or is refused. */
const place = assignment ? { assignment } : { practice: true };

let last = { sending: "", at: 0 };

async function send(kind: string): Promise<void> {
  const work = workToSend();
  const sending = JSON.stringify([kind, work]);
  // The same code is not sent again at once, or while it is being judged, so that a double click spends one attempt.
  if (sending === last.sending && (result.dataset.refresh || Date.now() - last.at < DOUBLE_CLICK_MS)) return;
  const { value: language } = languages;
  const { files } = tabs;
  const { id } = await (await postOnce(apiPath(`/${kind}`), { problem, ...place, ...work }, SENDING_MS)).json();
  last = { sending, at: Date.now() };
  if (kind === "submissions") markSubmitted(language, files);
  Object.assign(result.dataset, { from: `${meta("course-path").content}/${kind}/${id}`, refresh: "1" });
  empty(result);
  await refresh(result);
}

function report(work: Promise<void>): Promise<void> {
  announce(form);
  return work.catch((error) => announce(form, error));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.classList.contains("busy")) return;
  form.classList.add("busy");
  await report(send(event.submitter?.getAttribute("value") ?? "runs"));
  form.classList.remove("busy");
  await askForNews();
});

result.addEventListener("refreshed", () => {
  one("#verdict").textContent = result.querySelector("p")?.textContent ?? "";
  // Never while they are typing.
  if (document.activeElement?.matches("#work button")) result.scrollIntoView({ block: "nearest" });
  if (!result.dataset.refresh && result.dataset.from?.startsWith(`${meta("course-path").content}/submissions/`))
    void askForNews();
});

function onChoice(input: HTMLInputElement, open: (files: File[]) => Promise<void>): void {
  input.addEventListener("change", async () => {
    await report(open([...(input.files ?? [])]));
    // The picker is cleared, so that the same file can be chosen again once it is mended.
    input.value = "";
  });
}

onChoice(one("#file"), openFiles);
onChoice(one("#folder"), openFolder);

one("#restart").addEventListener("click", () => {
  if (confirm(confirmRestart)) restart();
});

// The page then stays with its assignment when that closes, and does not move on to another.
if (assignment) setInUrl("assignment", assignment);
openDesk();
