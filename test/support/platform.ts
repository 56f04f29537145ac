// A small LTI platform on loopback. To a browser it is another site than Juiz, since its host is 127.0.0.2.
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { html } from "hono/html";
import { createLocalJWKSet, jwtVerify, SignJWT } from "jose";

export const LTI = "https://purl.imsglobal.org/spec/lti/claim";
export const DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim";
export const ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership";
const CLIENT = "juiz-client";

export const newKey = () => ({ kid: randomUUID(), ...generateKeyPairSync("rsa", { modulusLength: 2048 }) });
const usualKey = newKey();

const postingForm = (action, fields, target = "_self") =>
  html`<form method="post" action="${action}" target="${target}">
    ${Object.entries(fields).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`)}
    <button>Open</button></form>`;

/** `toolUrl` may be changed afterwards, for a server that restarts on another port. */
export async function startPlatform(toolUrl, pageSize = 2) {
  const app = new Hono();
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.2", port: 0 });
  await once(server, "listening");
  const url = `http://127.0.0.2:${server.address().port}`;
  const platform = {
    ...{ url, toolUrl, key: usualKey, members: [], lineItems: [], chosen: [], registered: undefined },
    /** Every score that was taken, in order. */
    scores: [],
    /** It may give a status to answer with, in place of serving a request to a service. */
    interfere: (_path, _body) => undefined,
    tokens: new Set(),
    /** The ids of the keys that Juiz has signed with. */
    signers: [],
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
    settings: {
      ...{ kind: "lti", name: "Sample platform", issuer: url, clientId: CLIENT, deployments: ["1"] },
      ...{ authUrl: `${url}/auth`, tokenUrl: `${url}/token`, keysUrl: `${url}/keys` },
    },
    grades: (item) =>
      Object.fromEntries(platform.scores.filter((one) => one.item === item).map((one) => [one.userId, one.scoreGiven])),
    person(role = "Learner", username = `sample-${randomUUID().slice(0, 8)}`) {
      const roles = [role].flat().map((one) => (one.includes(":") ? one : `${ROLE}#${one}`));
      const person = { user_id: randomUUID(), name: `Name of ${username}`, ext_user_username: username, roles };
      platform.members.push(person);
      return person;
    },
    /** A launch has the `person`, and perhaps an `assignment`, `deepLink`, `claims` to change, or `sign` for a forgery. */
    loginFields(launch) {
      const hint = randomUUID();
      launches.set(hint, launch);
      const fields = { iss: url, client_id: CLIENT, login_hint: launch.person.user_id, lti_message_hint: hint };
      return { ...fields, target_link_uri: `${platform.toolUrl}/lti/launch` };
    },
    /** The address of a page that launches in a frame, or with `_blank` in a new window. */
    page: (launch, target = "tool") =>
      `${url}/page?${new URLSearchParams({ ...platform.loginFields(launch), target })}`,
    /** What the platform has the browser post, for the request at this address. */
    async answer(address) {
      const { state, nonce, lti_message_hint: hint, ...asked } = Object.fromEntries(new URL(address).searchParams);
      const launch = launches.get(hint);
      launches.delete(hint);
      const isSound = asked.client_id === CLIENT && asked.redirect_uri === `${platform.toolUrl}/lti/launch`;
      if (!isSound || asked.login_hint !== launch?.person.user_id) return { state, error: "invalid_request" };
      const claims = { ...claimsOf(launch), nonce, ...launch.claims };
      return { state, id_token: await (launch.sign ?? ((all) => signedWith(platform.key, all)))(claims) };
    },
  };
  const launches = new Map();

  function claimsOf({ person, assignment, deepLink }) {
    const now = Math.floor(Date.now() / 1000);
    const lineitem = assignment && `${url}/items/${assignment}?type=1`;
    return {
      ...{
        iss: url,
        aud: CLIENT,
        iat: now,
        exp: now + 60,
        sub: person.user_id,
        name: person.name,
        email: person.email,
      },
      [`${LTI}/version`]: "1.3.0",
      [`${LTI}/message_type`]: deepLink ? "LtiDeepLinkingRequest" : "LtiResourceLinkRequest",
      [`${LTI}/deployment_id`]: "1",
      [`${LTI}/target_link_uri`]: `${platform.toolUrl}/lti/launch`,
      [`${LTI}/roles`]: person.roles,
      [`${LTI}/context`]: { id: "7", title: "Sample <course>" },
      [`${LTI}/resource_link`]: deepLink ? undefined : { id: "link" },
      [`${LTI}/custom`]: { assignment },
      [`${LTI}/ext`]: { user_username: person.ext_user_username },
      [`${LTI}/lis`]: { person_sourcedid: person.lis_person_sourcedid },
      [`${DEEP_LINKING}/deep_linking_settings`]: deepLink && { deep_link_return_url: `${url}/chosen`, data: "echo" },
      "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint": { lineitem, lineitems: `${url}/items` },
      // Like Moodle, it does not name the roster while a link is being chosen.
      "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice": deepLink
        ? undefined
        : { context_memberships_url: `${url}/members` },
    };
  }

  async function fromTool(token, audience) {
    const keys = createLocalJWKSet(await (await fetch(`${platform.toolUrl}/lti/keys`)).json());
    const { payload, protectedHeader } = await jwtVerify(token, keys, { issuer: CLIENT, audience, maxTokenAge: 60 });
    platform.signers.push(protectedHeader.kid);
    return payload;
  }

  const service = (scope, serveIt) => async (context) => {
    const body = context.req.method === "POST" ? await context.req.json() : undefined;
    const status = await platform.interfere(context.req.path, body);
    if (status) return context.text("Sample <b>fault", status);
    const token = context.req.header("authorization")?.replace("Bearer ", "");
    return platform.tokens.has(token) && token.endsWith(scope) ? serveIt(context, body) : context.text("", 401);
  };

  app.get("/keys", (context) => {
    const { kid, publicKey } = platform.key;
    return context.json({ keys: [{ ...publicKey.export({ format: "jwk" }), kid }] });
  });
  app.get("/page", (context) => {
    const { target, ...fields } = context.req.query();
    const form = postingForm(`${platform.toolUrl}/lti/login`, fields, target);
    return context.html(html`${form}<iframe name="tool" width="1200" height="700"></iframe>`);
  });
  app.get("/frame", (context) => context.html(html`<iframe name="tool" src="${context.req.query("src")}"></iframe>`));
  app.get("/auth", async (context) => {
    const form = postingForm(context.req.query("redirect_uri"), await platform.answer(context.req.url));
    return context.html(html`${form}<script>document.forms[0].submit()</script>`);
  });
  app.post("/chosen", async (context) => {
    platform.chosen.push(await fromTool((await context.req.parseBody()).JWT, url));
    return context.html("<main>Added</main>");
  });
  app.post("/token", async (context) => {
    const { client_assertion: assertion, scope } = await context.req.parseBody();
    await fromTool(assertion, `${url}/token`);
    const token = `${randomUUID()}${scope}`;
    platform.tokens.add(token);
    return context.json({ access_token: token, token_type: "Bearer", expires_in: 3600 });
  });
  app.get(
    "/members",
    service("contextmembership.readonly", (context) => {
      const from = Number(context.req.query("from") ?? 0);
      if (from + pageSize < platform.members.length)
        context.header("Link", `<${url}/members?from=${from + pageSize}>; rel="next"`);
      const listed = platform.members.slice(from, from + pageSize);
      return context.json({ members: listed.map((one) => ({ ...one, roles: one.listedAs ?? one.roles })) });
    }),
  );
  app.get(
    "/items",
    service("lineitem.readonly", (context) => context.json(platform.lineItems)),
  );
  app.post(
    "/items/:item/scores",
    service("score", (context, score) => {
      const item = context.req.param("item");
      const last = platform.scores.findLast((one) => one.item === item && one.userId === score.userId);
      // Like Moodle, it compares whole seconds.
      if (last && last.timestamp.slice(0, 19) >= score.timestamp.slice(0, 19)) return context.text("", 409);
      platform.scores.push({ item, ...score });
      return context.body(null, 204);
    }),
  );
  app.get("/configuration", (context) =>
    context.json({
      ...{ issuer: context.req.query("issuer") ?? url, registration_endpoint: `${url}/register` },
      ...{ authorization_endpoint: `${url}/auth`, token_endpoint: `${url}/token`, jwks_uri: `${url}/keys` },
    }),
  );
  app.post("/register", async (context) => {
    if (context.req.header("authorization") !== "Bearer once") return context.text("", 401);
    platform.registered = await context.req.json();
    return context.json({
      client_id: CLIENT,
      "https://purl.imsglobal.org/spec/lti-tool-configuration": { deployment_id: "1" },
    });
  });
  return platform;
}

export function signedWith({ kid, privateKey }, claims, alg = "RS256") {
  return new SignJWT(claims).setProtectedHeader({ alg, kid }).sign(privateKey);
}
