// The addresses to which another system sends a browser. They take forms from other sites, which no other route does, and
// they trust no session: each proves for itself who is there.

import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Lang } from "../../messages/lang.ts";
import { signingIn } from "../../messages/signing-in.ts";
import { html } from "../../report/html/html.ts";
import type { Proof } from "../../service/providers/proof.ts";
import { proofOf } from "../../service/providers/proof.ts";
import { refuseSignIn } from "../../service/providers/provider.ts";
import { notFound, Refusal, refuse } from "../../service/refusal.ts";
import type { Db } from "../../service/storage/database.ts";
import { sha256 } from "../../support/text.ts";
import { langOf } from "../call.ts";
import { framed } from "../layout.ts";
import { door } from "../pages/entrance.ts";
import { waitForTurn } from "../request-turns.ts";
import type { Page, Site } from "../route.ts";
import { cookieName } from "../session.ts";
import { STATUS } from "../status.ts";

const MOST_FORM_BYTES = 64 * 2 ** 10;
/** A sign-in must be finished within this long. */
export const PROOF_SECONDS = 900;

export interface Arrival {
  context: Context;
  site: Site;
  db: Db;
  lang: Lang;
  /** The fields of the form, or else of the query. */
  given: Record<string, string>;
}

export interface Entry {
  methods: ("GET" | "POST")[];
  path: string;
  handle(arrival: Arrival): Promise<Response | Page>;
}

/** A refusal is shown and logged, since the person who can mend it is seldom the one who sees it. */
export async function enter(entry: Entry, context: Context, site: Site): Promise<Response> {
  const lang = langOf(context);
  await waitForTurn();
  try {
    const answer = await entry.handle({ context, site, db: site.service.db, lang, given: await fieldsOf(context) });
    return answer instanceof Response ? answer : context.html(framed(answer, context, site, undefined));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    site.service.log("warn", "sign-in-refused", { path: context.req.path, reason: error.message });
    const page = door(signingIn[lang].couldNot, html`<p role="alert">${error.words[lang]}</p>`);
    return context.html(framed(page, context, site, undefined), STATUS[error.kind]);
  }
}

async function fieldsOf(context: Context): Promise<Record<string, string>> {
  if (context.req.url.includes("%00")) throw notFound();
  if (context.req.method !== "POST") return context.req.query();
  const onError = (): Promise<never> => Promise.reject(refuse("too-large", (say) => say.tooLarge("64 KB")));
  await bodyLimit({ maxSize: MOST_FORM_BYTES, onError })(context, async () => {});
  return Object.fromEntries(new URLSearchParams(await context.req.text()));
}

/** Each sign-in has a cookie of its own, so that two tabs do not spoil each other's. */
export function proofCookieName(site: Site, state = ""): string {
  return cookieName(site, `-proof-${sha256(state).slice(0, 12)}`);
}

/** The proof whose state came back, if this browser began it. */
export function requireProof(secret: string | undefined, state: string | undefined): Proof {
  const proof = secret ? proofOf(secret) : undefined;
  if (!proof || proof.state !== state) throw refuseSignIn("unauthorised", (say) => say.wrongState);
  return proof;
}
