// An administrator's routes for the ways of signing in.

import { z } from "zod";
import { addKey, chooseKey, deleteKey, publicKeys } from "../../service/lti/keys.ts";
import { registrationLink } from "../../service/lti/registration.ts";
import { unlinkIdentities } from "../../service/providers/identities.ts";
import { deleteProvider, requireProvider, saveProvider, withoutSecret } from "../../service/providers/manage.ts";
import { turnPasswords } from "../../service/providers/passwords-off.ts";
import { allProviders, LINK_RULES } from "../../service/providers/provider.ts";
import { api, forAdmins } from "../route.ts";
import { id, instant, newIdOf, phrase, text } from "./fields.ts";

const url = text(2000).trim();
const shared = {
  name: phrase(100),
  issuer: url,
  clientId: phrase(255),
  enabled: z.boolean().default(true),
  links: z.enum(LINK_RULES).default("none").describe("Which existing accounts it may claim, by having their username"),
};

const platform = z.strictObject({
  kind: z.literal("lti"),
  ...shared,
  deployments: z.array(phrase(255)).max(500),
  authUrl: url,
  tokenUrl: url,
  keysUrl: url,
  origins: z.array(url).max(20).default([]).describe("Those that may frame Juiz. By default, the issuer's"),
  usernameFrom: z.enum(["username", "number"]).default("username"),
  makesCourses: z.boolean().default(false),
});

const oidc = z.strictObject({
  kind: z.literal("oidc"),
  ...shared,
  usernameClaim: phrase(200).default("preferred_username"),
  domain: text(200).trim().default(""),
  makesAccounts: z.boolean().default(false),
  alwaysAsks: z.boolean().default(false),
});

const settings = z.discriminatedUnion("kind", [
  platform,
  oidc.extend({
    clientSecret: phrase(1000).optional().describe("Left out, it stays as it was. It is never given back"),
  }),
]);
const provider = z.discriminatedUnion("kind", [platform.extend({ id }), oidc.extend({ id })]).meta({ id: "Provider" });

export const providersApi = [
  api({
    method: "get",
    path: "/providers",
    ...forAdmins,
    summary: "List the LTI platforms and the OpenID Connect providers",
    answer: z.array(provider),
    handle: async ({ service }) => (await allProviders(service.db)).map(withoutSecret),
  }),
  api({
    method: "post",
    path: "/providers",
    ...forAdmins,
    summary: "Add a platform or a provider",
    body: settings,
    status: 201,
    answer: provider,
    handle: async ({ service, site, visitor: { user }, body, newId }) =>
      withoutSecret(await saveProvider(service.db, { user }, newId, body, site.url())),
  }),
  api({
    method: "put",
    path: "/providers/:id",
    ...forAdmins,
    summary: "Replace its settings",
    body: settings,
    answer: provider,
    async handle({ service: { db }, site, visitor: { user }, param, body }) {
      return withoutSecret(
        await saveProvider(db, { user }, (await requireProvider(db, param("id"))).id, body, site.url()),
      );
    },
  }),
  api({
    method: "delete",
    path: "/providers/:id",
    ...forAdmins,
    summary: "Remove it. Accounts and work stay",
    status: 204,
    handle: ({ service, visitor, param }) => deleteProvider(service.db, visitor, param("id")),
  }),
  api({
    method: "post",
    path: "/registration-links",
    ...forAdmins,
    summary: "Make a link with which one platform can register itself, within a week",
    status: 201,
    answer: z.object({ link: z.string() }),
    handle: async ({ service, site }) => ({ link: await registrationLink(service.db, site.url()) }),
  }),
  api({
    method: "put",
    path: "/passwords",
    ...forAdmins,
    summary: "Turn passwords on, or off for everyone but the caller",
    body: z.strictObject({ on: z.boolean() }),
    status: 204,
    handle: ({ service, visitor, body }) => turnPasswords(service.db, visitor, body.on),
  }),
  api({
    method: "delete",
    path: "/people/:username/identities",
    ...forAdmins,
    summary: "Unlink an account from every provider, and sign it out",
    status: 204,
    handle: ({ service, visitor, param }) => unlinkIdentities(service.db, visitor, param("username")),
  }),
  api({
    method: "get",
    path: "/signing-keys",
    ...forAdmins,
    isQuick: true,
    summary: "List the public keys, in PEM",
    answer: z.array(z.object({ id, createdAt: instant, signs: z.boolean(), text: z.string() })),
    handle: ({ service }) => publicKeys(service.db),
  }),
  api({
    method: "post",
    path: "/signing-keys",
    ...forAdmins,
    summary: "Make a key. It is published, and does not sign yet",
    status: 201,
    answer: z.object({ id }),
    handle: (call) => addKey(call.service.db, call.visitor, call.newId).then(() => newIdOf(call)),
  }),
  api({
    method: "post",
    path: "/signing-keys/:id/choice",
    ...forAdmins,
    summary: "Sign with this key from now on",
    status: 204,
    handle: ({ service, visitor, param }) => chooseKey(service.db, visitor, param("id")),
  }),
  api({
    method: "delete",
    path: "/signing-keys/:id",
    ...forAdmins,
    summary: "Delete a key that does not sign",
    status: 204,
    handle: ({ service, visitor, param }) => deleteKey(service.db, visitor, param("id")),
  }),
];
