// The two steps of the LTI security framework: the request that the browser takes to the platform, and the check of the
// token that it brings back.

import { createRemoteJWKSet, decodeJwt, type JWTPayload, jwtVerify } from "jose";
import { causeOf } from "../providers/cause.ts";
import type { Proof } from "../providers/proof.ts";
import type { Platform } from "../providers/provider.ts";
import { enabledPlatforms, isAtOrigin, refuseSignIn } from "../providers/provider.ts";
import { Refusal } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { toolAddresses } from "./addresses.ts";
import type { Launch } from "./claims.ts";
import { launchOf } from "./claims.ts";
import { ALGORITHM } from "./keys.ts";

/** A platform's clock may be this far from ours. */
const SKEW_S = 60;
const OLDEST_TOKEN_S = 600;
/** After a token with an unknown key has made us fetch a key set, the next may do so this much later. */
const REFETCH_MS = 1000;

const keySets = new Map<string, ReturnType<typeof createRemoteJWKSet>>();

/** Where to send a browser that a platform has sent to the login address with these parameters. */
export async function authenticationUrl(
  db: Db,
  given: Record<string, string>,
  proof: Proof,
  siteUrl: string,
): Promise<string> {
  const {
    iss,
    client_id: clientId,
    lti_deployment_id: deployment,
    login_hint: hint,
    lti_message_hint: messageHint,
  } = given;
  const fitting = (await enabledPlatforms(db)).filter(
    (one) => one.issuer === iss && (clientId ?? one.clientId) === one.clientId,
  );
  const platform = fitting.find(({ deployments }) => deployments.includes(deployment ?? "")) ?? fitting[0];
  if (!platform) throw refuseSignIn("unauthorised", (say) => say.unknownPlatform);
  if (!hint || !isAtOrigin(given.target_link_uri, siteUrl)) throw refuseSignIn("invalid", (say) => say.badLogin);
  const url = new URL(platform.authUrl);
  const request = {
    ...{ scope: "openid", response_type: "id_token", response_mode: "form_post", prompt: "none" },
    ...{ client_id: platform.clientId, redirect_uri: toolAddresses(siteUrl).launch, login_hint: hint },
    ...{ state: proof.state, nonce: proof.nonce, ...(messageHint && { lti_message_hint: messageHint }) },
  };
  for (const [name, value] of Object.entries(request)) url.searchParams.set(name, value);
  return url.href;
}

export async function verifiedLaunch(
  db: Db,
  token: string,
  proof: Proof,
  siteUrl: string,
): Promise<{ platform: Platform; launch: Launch }> {
  const platforms = await enabledPlatforms(db);
  try {
    // The token is read unchecked only to choose whose keys it is checked with.
    const { iss, aud } = decodeJwt(token);
    const platform = platforms.find(({ issuer, clientId }) => issuer === iss && [aud].flat().includes(clientId));
    if (!platform) throw refuseSignIn("unauthorised", (say) => say.unknownPlatform);
    const launch = launchOf(await verifiedClaims(token, platform, proof), platform);
    checkLaunch(launch, platform, siteUrl);
    return { platform, launch };
  } catch (error) {
    throw error instanceof Refusal ? error : refuseSignIn("unauthorised", (say) => say.badAnswer(causeOf(error)));
  }
}

async function verifiedClaims(
  token: string,
  { issuer, clientId, keysUrl }: Platform,
  { nonce }: Proof,
): Promise<JWTPayload> {
  const keys = keySets.get(keysUrl) ?? createRemoteJWKSet(new URL(keysUrl), { cooldownDuration: REFETCH_MS });
  keySets.set(keysUrl, keys);
  const { payload } = await jwtVerify(token, keys, {
    ...{ algorithms: [ALGORITHM], issuer, audience: clientId, requiredClaims: ["exp"] },
    ...{ maxTokenAge: OLDEST_TOKEN_S, clockTolerance: SKEW_S },
  });
  if ([payload.aud].flat().length > 1 || (payload.azp ?? clientId) !== clientId) throw new Error("another audience");
  if (payload.nonce !== nonce) throw new Error("wrong nonce");
  return payload;
}

function checkLaunch(
  { deployment, target, deepLink }: Launch,
  { deployments, origins }: Platform,
  siteUrl: string,
): void {
  if (!deployments.includes(deployment)) throw refuseSignIn("unauthorised", (say) => say.unknownDeployment(deployment));
  if (target !== undefined && !isAtOrigin(target, siteUrl)) throw new Error("target_link_uri is another site's");
  if (deepLink && !origins.some((origin) => isAtOrigin(deepLink.returnUrl, origin)))
    throw new Error("deep_link_return_url is not at the platform's origin");
}
