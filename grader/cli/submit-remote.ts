import { client } from "../messages/client.ts";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { clip } from "../values/literal.ts";

const TIMEOUT_MS = 120_000;

/** A fault of the server or the network, not of the call. */
export class RemoteFailure extends Error {
  constructor(
    message: string,
    readonly mayPass: boolean,
  ) {
    super(message);
  }
}

/** A web judge's API. */
export class Remote {
  readonly url: string;
  /** Such as /courses/programming-1, if the address was that of one course. */
  readonly coursePath: string;
  private readonly token: string;

  constructor(
    server: string | undefined,
    token: string | undefined,
    private readonly lang: Lang,
  ) {
    const url = URL.canParse(server ?? "") ? new URL(server ?? "") : undefined;
    if (!url || !/^https?:$/.test(url.protocol)) throw new UsageError(client[lang].noServer);
    this.url = url.origin;
    this.coursePath = /^\/courses\/[^/]+/.exec(url.pathname)?.[0] ?? "";
    this.token = token?.trim() ?? "";
    if (!/^[\w-]+$/.test(this.token)) throw new UsageError(client[lang].noToken(this.url));
  }

  /** Posts the body, if there is one. A refusal is a `UsageError`. A request may be sent again under the same `key`. */
  async ask(path: string, body?: object, key?: string): Promise<Record<string, unknown>> {
    const { status, text } = await this.exchange(path, body, key);
    const answer = objectOf(text);
    if (answer && status < 300) return answer;
    if (typeof answer?.error !== "string") throw this.notJuiz(status >= 500);
    const message = clip(answer.error, 1000);
    if (status >= 500) throw new RemoteFailure(message, true);
    throw new UsageError(status === 401 ? `${message} ${client[this.lang].noToken(this.url)}` : message);
  }

  notJuiz(mayPass = false): RemoteFailure {
    return new RemoteFailure(client[this.lang].notJuiz(this.url), mayPass);
  }

  private async exchange(path: string, body?: object, key?: string): Promise<{ status: number; text: string }> {
    try {
      const response = await fetch(`${this.url}/api/v1${path}?lang=${this.lang}`, {
        method: body ? "POST" : "GET",
        headers: {
          authorization: `Bearer ${this.token}`,
          "content-type": "application/json",
          ...(key && { "idempotency-key": key }),
        },
        body: body && JSON.stringify(body),
        // The work goes to the address that was given, and to no other.
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      return { status: response.status, text: await response.text() };
    } catch (error) {
      const { cause, message } = error as Error & { cause?: NodeJS.ErrnoException };
      throw new RemoteFailure(client[this.lang].unreachable(this.url, cause?.code ?? cause?.message ?? message), true);
    }
  }
}

function objectOf(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}
