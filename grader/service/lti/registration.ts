// Dynamic registration: the platform's administrator pastes one link, and the two systems exchange their addresses.

import { randomUUID } from "node:crypto";
import { z } from "zod";
import { issueToken, isUnspent, spendToken } from "../accounts/tokens.ts";
import type { ProviderSettings } from "../providers/manage.ts";
import { saveProvider } from "../providers/manage.ts";
import { isAtOrigin, refuseSignIn } from "../providers/provider.ts";
import type { Db } from "../storage/database.ts";
import { toolAddresses } from "./addresses.ts";
import { opaqueId, SCOPES } from "./claims.ts";
import { callPlatform, jsonIn, PlatformFault } from "./client.ts";

const TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration";

/** Every Canvas that its makers host has one of these issuers, whatever its own address, and their keys. */
const SHARED_ISSUER = /^https:\/\/canvas\.(beta\.|test\.)?instructure\.com$/;
const SHARED_KEYS = /^https:\/\/[\w.-]+\.(instructure|canvaslms)\.com\//;
const PLATFORM = "https://purl.imsglobal.org/spec/lti-platform-configuration";

const configuration = z.object({
  issuer: opaqueId,
  authorization_endpoint: z.url(),
  token_endpoint: z.url(),
  jwks_uri: z.url(),
  registration_endpoint: z.url(),
  [PLATFORM]: z.object({ product_family_code: z.string() }).optional().catch(undefined),
});

const registered = z.object({
  client_id: opaqueId,
  deployment_id: opaqueId.nullish(),
  [TOOL]: z.object({ deployment_id: z.union([opaqueId, z.int().transform(String)]).nullish() }).nullish(),
});

export interface RegistrationRequest {
  /** The secret of the link that an administrator made here. */
  key: string;
  configurationUrl: string;
  /** The platform's own, for this one registration. */
  token?: string;
}

export async function registrationLink(db: Db, siteUrl: string): Promise<string> {
  return `${siteUrl}/lti/register?key=${(await issueToken(db, "registration", null)).token}`;
}

/**
 * The platform starts turned off. Whoever held the link said who it is, so an administrator here looks at that and chooses
 * which accounts it may claim.
 */
export async function registerPlatform(db: Db, request: RegistrationRequest, siteUrl: string): Promise<void> {
  if (!(await isUnspent(db, "registration", request.key)))
    throw refuseSignIn("forbidden", (say) => say.spentRegistration);
  const settings = await exchange(request, siteUrl).catch((error) =>
    Promise.reject(
      error instanceof PlatformFault ? refuseSignIn("conflict", (say) => say.notRegistered(error.message)) : error,
    ),
  );
  await spendToken(db, "registration", request.key);
  await saveProvider(db, {}, randomUUID(), settings, siteUrl);
}

async function exchange({ configurationUrl, token }: RegistrationRequest, siteUrl: string): Promise<ProviderSettings> {
  const headers = { accept: "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const theirs = await jsonIn(await callPlatform(configurationUrl, siteUrl, { headers }), configuration);
  const { origin, host } = new URL(configurationUrl);
  if (!isAtOrigin(theirs.issuer, origin) && !(SHARED_ISSUER.test(theirs.issuer) && SHARED_KEYS.test(theirs.jwks_uri)))
    throw new PlatformFault(`the issuer is not at ${origin}`);
  const answer = await callPlatform(theirs.registration_endpoint, siteUrl, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify(toolDescription(siteUrl)),
  });
  const ours = await jsonIn(answer, registered);
  const deployment = ours[TOOL]?.deployment_id ?? ours.deployment_id;
  return {
    ...{ kind: "lti", name: host, issuer: theirs.issuer, clientId: ours.client_id, enabled: false },
    ...{ authUrl: theirs.authorization_endpoint, tokenUrl: theirs.token_endpoint, keysUrl: theirs.jwks_uri },
    ...{ deployments: deployment ? [deployment] : [], origins: [origin] },
    ...{
      links: "none",
      usernameFrom: theirs[PLATFORM]?.product_family_code === "canvas" ? "number" : "username",
      makesCourses: false,
    },
  };
}

function toolDescription(siteUrl: string): object {
  const { launch, login, keys } = toolAddresses(siteUrl);
  const choosing = { type: "LtiDeepLinkingRequest", target_link_uri: launch, label: "Juiz" };
  return {
    ...{ application_type: "web", client_name: "Juiz", token_endpoint_auth_method: "private_key_jwt" },
    ...{ response_types: ["id_token"], grant_types: ["implicit", "client_credentials"] },
    ...{ initiate_login_uri: login, redirect_uris: [launch], jwks_uri: keys, scope: Object.values(SCOPES).join(" ") },
    [TOOL]: {
      ...{ domain: new URL(siteUrl).host, target_link_uri: launch, claims: ["iss", "sub", "name", "email"] },
      messages: [{ ...choosing, placements: ["assignment_selection", "link_selection"] }],
      "https://canvas.instructure.com/lti/privacy_level": "public",
    },
  };
}
