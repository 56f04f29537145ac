// Going to an OpenID Connect provider, and coming back.

import { deleteCookie, setCookie } from "hono/cookie";
import { callbackUrl, oidcLoginUrl, oidcUser, requireOidcProvider } from "../../service/providers/oidc.ts";
import { newProof } from "../../service/providers/proof.ts";
import { safePath } from "../pages/entrance.ts";
import { ownCookie, staySignedIn } from "../session.ts";
import type { Entry } from "./entry.ts";
import { PROOF_SECONDS, proofCookieName, requireProof } from "./entry.ts";

export const oidcEntries: Entry[] = [
  {
    methods: ["GET"],
    path: "/oidc/login/:id",
    async handle({ context, site, db, given }) {
      const provider = await requireOidcProvider(db, context.req.param("id") ?? "");
      const proof = newProof();
      const url = await oidcLoginUrl(provider, proof, site.url());
      const kept = new URLSearchParams({
        secret: proof.secret,
        provider: provider.id,
        next: safePath(given.next).slice(0, 1000),
      });
      setCookie(context, proofCookieName(site, proof.state), String(kept), {
        ...ownCookie(site),
        maxAge: PROOF_SECONDS,
      });
      return context.redirect(url, 303);
    },
  },
  {
    methods: ["GET"],
    path: "/oidc/callback",
    async handle({ context, site, db, given: { state } }) {
      const kept = new URLSearchParams(deleteCookie(context, proofCookieName(site, state), ownCookie(site)));
      const proof = requireProof(kept.get("secret") ?? undefined, state);
      const provider = await requireOidcProvider(db, kept.get("provider") ?? "");
      const answer = new URL(callbackUrl(site.url()) + new URL(context.req.url).search);
      await staySignedIn(context, site, await oidcUser(db, provider, proof, answer));
      return context.redirect(safePath(kept.get("next") ?? undefined), 303);
    },
  },
];
