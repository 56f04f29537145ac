// Drafts on their way to the server. Each edit is stored in the browser at once, and any page of the course sends what is
// still waiting there. So a draft that was typed without a connection arrives even if its own page is never opened again.

import { currentDrafts, type Draft } from "../../../service/drafts/draft.ts";
import { ask, Failure } from "./api.ts";
import { serverNow } from "./clock.ts";
import { apiPath, meta } from "./meta.ts";
import { Vault } from "./vault.ts";

/** While a student types, their draft is sent this often. */
const SEND_MS = 4000;
const TIMEOUT_MS = 20_000;
/** One that the server refused, as during another exam's lockdown, is tried again after this long. */
const REFUSED_MS = 60_000;
const HOUR = 3_600_000;
/** One that has arrived is kept for a while too, since the next page may have been made just before it did. */
const KEPT_MS = { arrived: HOUR, waiting: 90 * 24 * HOUR };
/** A browser refuses to send more than 64 KB after its page has gone. */
const MOST_KEPT_ALIVE = 20_000;

/** Each course has its own, since a draft is sent to the course of the page that finds it. */
const vault = new Vault("localStorage", `juiz ${JSON.stringify(meta("user").content)}${meta("course-path").content}`);
const refusedAt = new Map<string, number>();
let timer: ReturnType<typeof setTimeout> | undefined;

export function localDrafts(): Draft[] {
  const names = vault.names().filter((name) => name.startsWith("draft "));
  return names.flatMap((name) => JSON.parse(vault.read(name) ?? "[]"));
}

/** Whether the browser stored it. */
export function post(draft: Draft): boolean {
  sendSoon();
  return vault.write(`draft ${draft.id}`, JSON.stringify(draft));
}

export function statusOf(draft: Draft): "saved" | "waiting" | "unkept" {
  if (hasArrived(draft)) return "saved";
  return vault.isUnstored(`draft ${draft.id}`) ? "unkept" : "waiting";
}

/** What has arrived is noted apart from the draft, which only its own page may write. */
function hasArrived({ id, revision }: Draft): boolean {
  return Number(vault.read(`arrived ${id}`)) >= revision;
}

function sendSoon(): void {
  timer ??= setTimeout(sendDrafts, SEND_MS);
}

/** It never fails: what did not arrive is tried again. Event "drafts-sent" follows on the document. */
export async function sendDrafts(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  const waiting = currentDrafts(localDrafts()).filter((draft) => !hasArrived(draft));
  const due = waiting.filter(({ id }) => Date.now() - (refusedAt.get(id) ?? 0) > REFUSED_MS);
  await Promise.all(due.map(send));
  if (waiting.some((draft) => !hasArrived(draft))) sendSoon();
  document.dispatchEvent(new Event("drafts-sent"));
}

async function send(draft: Draft): Promise<void> {
  const { id, ...body } = draft;
  try {
    const keepalive = JSON.stringify(body).length < MOST_KEPT_ALIVE;
    await ask("PUT", apiPath(`/drafts/${id}`), body, { timeoutMs: TIMEOUT_MS, keepalive });
    if (!hasArrived(draft)) vault.write(`arrived ${id}`, String(draft.revision));
  } catch (error) {
    if (error instanceof Failure && error.isRefusal && error.status !== 401) refusedAt.set(id, Date.now());
  }
}

export function keepSending(): void {
  const all = localDrafts();
  const current = currentDrafts(all);
  for (const draft of all) {
    const isDone = hasArrived(draft) || !current.includes(draft);
    if (serverNow() - Date.parse(draft.editedAt) < KEPT_MS[isDone ? "arrived" : "waiting"]) continue;
    for (const name of ["draft", "arrived"]) vault.remove(`${name} ${draft.id}`);
  }
  void sendDrafts();
  for (const event of ["online", "blur", "pagehide"]) addEventListener(event, sendDrafts);
  document.addEventListener("visibilitychange", sendDrafts);
  addEventListener("beforeunload", (event) => {
    if (currentDrafts(localDrafts()).some((draft) => statusOf(draft) === "unkept")) event.preventDefault();
  });
}
