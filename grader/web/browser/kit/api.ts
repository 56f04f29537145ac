import { meta } from "./meta.ts";
import { randomId, tabVault } from "./vault.ts";

/** A request that failed, in words for the user. `status` is 0 when no answer came from Juiz. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }

  /** Juiz turned it down. Otherwise it may or may not have been carried out. */
  get isRefusal(): boolean {
    return this.status >= 400 && this.status < 500;
  }
}

interface Sending {
  /** After this long it counts as unanswered. */
  timeoutMs?: number;
  /** It goes on after the page has gone. */
  keepalive?: boolean;
  idempotencyKey?: string;
}

const PAGE_TIMEOUT_MS = 30_000;

/** Gives a successful response, or throws a `Failure`. */
export async function ask(method: string, path: string, body?: unknown, sending: Sending = {}): Promise<Response> {
  const { timeoutMs, keepalive, idempotencyKey } = sending;
  const send = (): Promise<Response> =>
    reach(path, timeoutMs, {
      method,
      keepalive,
      headers: {
        "content-type": "application/json",
        "x-csrf-token": meta("csrf-token").content,
        ...(idempotencyKey && { "idempotency-key": idempotencyKey }),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
  let response = await send();
  if (response.status === 403 && method !== "GET" && (await renewToken())) response = await send();
  if (response.ok) return response;
  const { offline = "", expired = "" } = document.body.dataset;
  if (response.status === 401 && meta("user").content) throw new Failure(expired, 401);
  const { error } = await response.json().catch(() => ({}));
  throw error ? new Failure(error, response.status) : new Failure(offline, 0);
}

/**
 * Posts under an idempotency key, which is kept until the request has succeeded. So the same request, made again after a
 * lost reply or a reload, is carried out once.
 */
export async function postOnce(path: string, body: unknown, timeoutMs?: number): Promise<Response> {
  const name = `request ${path}`;
  const sent = JSON.stringify(body);
  const unanswered = JSON.parse(tabVault.read(name) ?? "{}");
  const idempotencyKey = unanswered.sent === sent ? unanswered.idempotencyKey : randomId();
  tabVault.write(name, JSON.stringify({ sent, idempotencyKey }));
  const response = await ask("POST", path, body, { idempotencyKey, timeoutMs });
  await response.clone().arrayBuffer().catch(unreachable);
  tabVault.remove(name);
  return response;
}

/** A page of this site, even one that refuses, or nothing if it now belongs to another user. It throws if Juiz failed. */
export async function fetchPage(url: string): Promise<Document | undefined> {
  const response = await reach(url, PAGE_TIMEOUT_MS);
  if (response.status >= 500) return unreachable();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return meta("user", page).content === meta("user").content ? page : undefined;
}

function reach(url: string, timeoutMs: number | undefined, options?: RequestInit): Promise<Response> {
  return fetch(url, { ...options, signal: timeoutMs ? AbortSignal.timeout(timeoutMs) : null }).catch(unreachable);
}

function unreachable(): never {
  throw new Failure(document.body.dataset.offline ?? "", 0);
}

/** After the same user has signed in again in another tab, this page's token is that of the old session. */
async function renewToken(): Promise<boolean> {
  const page = await fetchPage(meta("course-path").content || "/").catch(() => undefined);
  const token = page && meta("csrf-token", page).content;
  if (!token || token === meta("csrf-token").content) return false;
  meta("csrf-token").content = token;
  return true;
}
