// Keeps an open page true. It asks the server every few seconds for a stamp, and looks at itself again when that changes.
// Then its live regions take their new content; or, if what the page rests on has changed, it loads itself again.

import { all } from "../../../report/html/browser/dom.ts";
import { ask, Failure, fetchPage } from "./api.ts";
import { setClock } from "./clock.ts";
import { apiPath, meta } from "./meta.ts";
import { sendDrafts } from "./outbox.ts";
import { fill, refresh } from "./refresh.ts";
import { tabVault } from "./vault.ts";

const TIMEOUT_MS = 15_000;
const RETRY_MS = 3000;
const HIDDEN_MS = 45_000;
/** A page that is leaving waits no longer than this for its drafts, which the next page sends anyway. */
const LEAVING_MS = 3000;
/** One lost request is no news. */
const FAILURES_TOLD = 2;

let timer: ReturnType<typeof setTimeout> | undefined;
let failures = 0;
let lastUpdate: Promise<unknown> = Promise.resolve();

export function keepLive(): void {
  if (!meta("stamp").content) return;
  showCarriedRefusal();
  askIn(Number(meta("ask-again-in").content));
  addEventListener("online", askForNews);
  document.addEventListener("visibilitychange", () => document.hidden || askForNews());
}

function askIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(askForNews, document.hidden ? Math.max(ms, HIDDEN_MS) : ms);
}

export async function askForNews(): Promise<void> {
  clearTimeout(timer);
  try {
    const askedAt = Date.now();
    const response = await ask("GET", apiPath("/pulse"), undefined, { timeoutMs: TIMEOUT_MS });
    const { now, stamp, askAgainInMs } = await response.json();
    setClock(now, askedAt);
    if (stamp !== meta("stamp").content) await update("[data-live]");
    failures = 0;
    showConnection(undefined);
    askIn(askAgainInMs);
  } catch (error) {
    const isSignedOut = error instanceof Failure && error.status === 401;
    showConnection(isSignedOut ? "signed-out" : ++failures >= FAILURES_TOLD ? "disconnected" : undefined);
    askIn(RETRY_MS * (1 + Math.random()));
  }
}

function showConnection(trouble: "signed-out" | "disconnected" | undefined): void {
  for (const note of all("#signed-out, #disconnected")) note.hidden = note.id !== trouble;
}

/** Brings every region up to date, after the user has changed something. */
export function refreshAll(): Promise<void> {
  return update("[data-live], [data-refresh]").catch(() => {});
}

/** Updates take turns, so that an older page is never put over a newer. */
function update(regions: string): Promise<void> {
  const next = lastUpdate.then(() => updateNow(regions));
  lastUpdate = next.catch(() => {});
  return next;
}

async function updateNow(selector: string): Promise<void> {
  const asked = location.href;
  const page = await fetchPage(asked);
  if (!page) throw new Failure(document.body.dataset.expired ?? "", 401);
  if (asked !== location.href) return;
  if (meta("basis", page).content !== meta("basis").content) return loadAgain();
  const regions = all(selector);
  const filled = regions.filter(({ dataset }) => !dataset.from).map((region) => fill(region, page));
  await Promise.all(regions.filter(({ dataset }) => dataset.from).map(refresh));
  meta("csrf-token").content = meta("csrf-token", page).content;
  if (filled.every(Boolean)) meta("stamp").content = meta("stamp", page).content;
}

/** It waits for what is being sent, since a submission in the last second must not be cut off. */
async function loadAgain(): Promise<void> {
  await beforeLeaving();
  while (document.querySelector("form.busy")) await pause(100);
  tabVault.write("refusal", document.querySelector(".outcome.bad")?.firstChild?.textContent ?? "");
  location.reload();
  // Nothing else is to be updated meanwhile. The wait ends in case the user has refused to leave.
  await pause(TIMEOUT_MS);
}

export function beforeLeaving(): Promise<unknown> {
  return Promise.race([sendDrafts(), pause(LEAVING_MS)]);
}

/** A refusal is often the very change that makes the page load again, and must still be read. */
function showCarriedRefusal(): void {
  const textContent = tabVault.read("refusal");
  tabVault.remove("refusal");
  if (!textContent) return;
  const note = Object.assign(document.createElement("p"), { className: "note bad", textContent });
  note.setAttribute("role", "alert");
  document.querySelector("main")?.prepend(note);
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
