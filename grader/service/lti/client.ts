// Calls a platform's services, with an access token that is kept for as long as it lasts.

import { z } from "zod";
import { causeOf } from "../providers/cause.ts";
import { tidyClaim } from "../providers/identities.ts";
import type { Platform } from "../providers/provider.ts";
import { isAtOrigin, isSafeUrl } from "../providers/provider.ts";
import type { Db } from "../storage/database.ts";
import { signed } from "./keys.ts";

export const TIMEOUT_MS = 10_000;
const MOST_PAGES = 200;
/** These say that the same request may work later. Moodle gives 409 to a second score within a second. */
const PASSING = [401, 408, 409, 425, 429];

/** A platform did not answer, or did not do what was asked. Its message is the platform's own, for staff to read. */
export class PlatformFault extends Error {
  override name = "PlatformFault";

  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }

  /** Asking again will not help until something changes on the platform. */
  get isFinal(): boolean {
    return this.status !== undefined && this.status >= 400 && this.status < 500 && !PASSING.includes(this.status);
  }
}

const tokenAnswer = z.object({ access_token: z.string(), expires_in: z.coerce.number().catch(300) });
const tokens = new Map<string, { token: string; until: number }>();

/** `trusted` is as in `isSafeUrl`. No redirect is followed, since a token would go with it. */
export async function callPlatform(url: string, trusted: string, request: RequestInit): Promise<Response> {
  if (!isSafeUrl(url, trusted)) throw new PlatformFault(`not HTTPS: ${url.slice(0, 200)}`);
  try {
    const response = await fetch(url, { ...request, redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
    const body = await response.text();
    if (response.ok) return new Response(body, { headers: response.headers });
    const said = tidyClaim(`${response.statusText} ${body.startsWith("<") ? "" : body}`);
    throw new PlatformFault(`HTTP ${response.status} ${said ?? ""}`, response.status);
  } catch (error) {
    throw error instanceof PlatformFault ? error : new PlatformFault(causeOf(error));
  }
}

export async function jsonIn<Shape>(response: Response, shape: z.ZodType<Shape>): Promise<Shape> {
  const parsed = shape.safeParse(await response.json().catch(() => undefined));
  if (parsed.success) return parsed.data;
  throw new PlatformFault(`unexpected answer at ${parsed.error.issues[0]?.path.join(".") || "its top"}`);
}

export class PlatformClient {
  constructor(
    private readonly db: Db,
    readonly platform: Platform,
  ) {}

  async post(url: string, scope: string, type: string, body: object): Promise<void> {
    await this.call(url, scope, { "content-type": type }, JSON.stringify(body));
  }

  /** Follows the `next` links. */
  async *pages<Shape>(first: string, scope: string, type: string, shape: z.ZodType<Shape>): AsyncIterable<Shape> {
    let url: string | undefined = first;
    for (let count = 0; url !== undefined; count++) {
      if (count === MOST_PAGES) throw new PlatformFault(`more than ${MOST_PAGES} pages`);
      if (url !== first && !isAtOrigin(url, new URL(first).origin))
        throw new PlatformFault("the next page is on another site");
      const response = await this.call(url, scope, { accept: type });
      yield await jsonIn(response, shape);
      url = /<([^>]+)>\s*;\s*rel="?next\b/.exec(response.headers.get("link") ?? "")?.[1];
    }
  }

  private async call(url: string, scope: string, given: Record<string, string>, body?: string): Promise<Response> {
    const { id, clientId, tokenUrl, issuer } = this.platform;
    const key = JSON.stringify([id, clientId, tokenUrl, scope]);
    const kept = tokens.get(key);
    const access = kept && kept.until > Date.now() ? kept : await this.newToken(scope);
    tokens.set(key, access);
    const headers = { ...given, authorization: `Bearer ${access.token}` };
    return callPlatform(url, issuer, { method: body ? "POST" : "GET", headers, body }).catch((fault: PlatformFault) => {
      if (fault.status === 401) tokens.delete(key);
      // The platform may have withdrawn a token that we had kept.
      return fault.status === 401 && access === kept ? this.call(url, scope, given, body) : Promise.reject(fault);
    });
  }

  /** A refusal here has no status, because it is no verdict on the request that the token was for. */
  private async newToken(scope: string): Promise<{ token: string; until: number }> {
    const { clientId, tokenUrl, issuer } = this.platform;
    const body = new URLSearchParams({
      grant_type: "client_credentials",
      client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
      client_assertion: await signed(this.db, { iss: clientId, sub: clientId, aud: tokenUrl }),
      scope,
    });
    const response = await callPlatform(tokenUrl, issuer, { method: "POST", body }).catch((fault: PlatformFault) =>
      Promise.reject(new PlatformFault(`${tokenUrl}: ${fault.message}`)),
    );
    const { access_token: token, expires_in: seconds } = await jsonIn(response, tokenAnswer);
    return { token, until: Date.now() + seconds * 900 };
  }
}
