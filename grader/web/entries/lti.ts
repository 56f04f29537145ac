// An LTI launch, in the order in which the browser comes, and the two addresses of a platform's set-up.

import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { signingIn } from "../../messages/signing-in.ts";
import { html } from "../../report/html/html.ts";
import { authenticationUrl, verifiedLaunch } from "../../service/lti/authenticate.ts";
import { keySet } from "../../service/lti/keys.ts";
import { acceptLaunch, enterLaunch, landingOf, requireLaunch } from "../../service/lti/launches.ts";
import { registerPlatform } from "../../service/lti/registration.ts";
import { tidyClaim } from "../../service/providers/identities.ts";
import type { Proof } from "../../service/providers/proof.ts";
import { newProof } from "../../service/providers/proof.ts";
import { isSafeUrl, refuseSignIn } from "../../service/providers/provider.ts";
import { door } from "../pages/entrance.ts";
import { allow } from "../policy.ts";
import { FRAME_COOKIE, isFramed, staySignedIn } from "../session.ts";
import type { Arrival, Entry } from "./entry.ts";
import { PROOF_SECONDS, proofCookieName, requireProof } from "./entry.ts";

/** All that a platform's login request says. */
const LOGIN_FIELDS = ["iss", "client_id", "lti_deployment_id", "login_hint", "lti_message_hint", "target_link_uri"];

const loginQuery = (given: Arrival["given"]): URLSearchParams =>
  new URLSearchParams(Object.entries(given).filter(([name]) => LOGIN_FIELDS.includes(name)));

function proofIn({ context, site, given: { state } }: Arrival): Proof {
  return requireProof(getCookie(context, proofCookieName(site, state)), state);
}

export const ltiEntries: Entry[] = [
  {
    methods: ["GET", "POST"],
    path: "/lti/login",
    async handle({ context, site, db, given }) {
      const proof = newProof();
      // It is made here only so that a bad request is refused before it gets a cookie.
      await authenticationUrl(db, given, proof, site.url());
      setCookie(context, proofCookieName(site, proof.state), proof.secret, { ...FRAME_COOKIE, maxAge: PROOF_SECONDS });
      return context.redirect(`/lti/authenticate?${loginQuery(given)}&state=${proof.state}`, 303);
    },
  },
  {
    // A platform answers one request for each click, so it is asked only once the cookie is known to have been kept.
    methods: ["GET"],
    path: "/lti/authenticate",
    async handle(arrival) {
      const { context, site, db, given, lang } = arrival;
      if (getCookie(context, proofCookieName(site, given.state)) || !isFramed(context))
        return context.redirect(await authenticationUrl(db, given, proofIn(arrival), site.url()), 303);
      const say = signingIn[lang];
      const again = html`<a class="button primary" target="_blank" href="/lti/login?${String(loginQuery(given))}">${say.newWindow}</a>`;
      return door("Juiz", html`<p>${say.noCookies}</p><p>${again}</p>`);
    },
  },
  {
    methods: ["POST"],
    path: "/lti/launch",
    async handle(arrival) {
      const { context, site, db, given } = arrival;
      const proof = proofIn(arrival);
      if (!given.id_token)
        throw refuseSignIn("unauthorised", (say) => say.badAnswer(tidyClaim(given.error) ?? "id_token"));
      const { platform, launch } = await verifiedLaunch(db, given.id_token, proof, site.url());
      await acceptLaunch(db, platform, launch, proof);
      return context.redirect(`/lti/enter?state=${proof.state}`, 303);
    },
  },
  {
    // The browser sends no session with another site's form. It does with this request, so one that it has can be kept.
    methods: ["GET"],
    path: "/lti/enter",
    async handle(arrival) {
      const { context, site, db } = arrival;
      const proof = proofIn(arrival);
      const { id, user } = await enterLaunch(db, proof);
      deleteCookie(context, proofCookieName(site, proof.state), FRAME_COOKIE);
      await staySignedIn(context, site, user);
      return context.redirect(await landingOf(db, user, await requireLaunch(db, user, id)), 303);
    },
  },
  { methods: ["GET"], path: "/lti/keys", handle: async ({ context, db }) => context.json(await keySet(db)) },
  {
    methods: ["GET"],
    path: "/lti/register",
    async handle({ context, site, db, given, lang }) {
      const say = signingIn[lang];
      const { key = "", openid_configuration: configurationUrl = "", registration_token: token } = given;
      if (!isSafeUrl(configurationUrl, site.url())) throw refuseSignIn("invalid", (words) => words.notForBrowsers);
      // The platform is not known yet. What it may frame is one sentence, and a button that closes it.
      allow(context, { framedBy: new URL(configurationUrl).origin });
      await registerPlatform(db, { key, configurationUrl, token }, site.url());
      const close = html`<button class="primary" id="close">${say.close}</button>`;
      return { ...door(say.registered, html`<p>${say.registeredNext}</p>${close}`), scripts: ["platform.js"] };
    },
  },
];
