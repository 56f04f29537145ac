/** A request that failed, in words for the user. `status` is 0 when no answer came from Juiz. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

const meta = (name: string, page: Document = document): HTMLMetaElement =>
  page.querySelector(`meta[name="${name}"]`) ?? document.createElement("meta");

/** Gives a successful response, or throws a `Failure`. */
export async function ask(method: string, path: string, body?: unknown): Promise<Response> {
  const send = (): Promise<Response> =>
    reach(path, {
      method,
      headers: {
        "content-type": "application/json",
        "x-csrf-token": meta("csrf-token").content,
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

/** A page of this site, or nothing if it is refused or now belongs to another user. */
export async function fetchPage(url: string): Promise<Document | undefined> {
  const response = await reach(url);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return response.ok && meta("user", page).content === meta("user").content ? page : undefined;
}

function reach(url: string, options?: RequestInit): Promise<Response> {
  return fetch(url, options).catch(() => Promise.reject(new Failure(document.body.dataset.offline ?? "", 0)));
}

/** After the same user has signed in again in another tab, this page's token is that of the old session. */
async function renewToken(): Promise<boolean> {
  const page = await fetchPage("/").catch(() => undefined);
  const token = page && meta("csrf-token", page).content;
  if (!token || token === meta("csrf-token").content) return false;
  meta("csrf-token").content = token;
  return true;
}
