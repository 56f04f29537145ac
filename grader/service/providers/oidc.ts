// Signing in with OpenID Connect: the authorisation code flow, with PKCE. openid-client checks the answer.

import * as client from "openid-client";
import { PromiseCache } from "../../support/promise-cache.ts";
import type { User } from "../accounts/users.ts";
import { notFound } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { causeOf } from "./cause.ts";
import { accountFor, admit, tidyClaim } from "./identities.ts";
import type { Proof } from "./proof.ts";
import type { OidcProvider } from "./provider.ts";
import { enabledOidcProviders, isLoopback, refuseSignIn } from "./provider.ts";

const TIMEOUT_S = 10;
const KEPT_MS = 10 * 60_000;
const discovered = new PromiseCache<string, client.Configuration>(20);

export const callbackUrl = (siteUrl: string): string => `${siteUrl}/oidc/callback`;

export function discover({ issuer, clientId, clientSecret }: OidcProvider): Promise<client.Configuration> {
  const key = JSON.stringify([issuer, clientId, clientSecret, Math.floor(Date.now() / KEPT_MS)]);
  // The library trusts TLS in place of the token's signature, unless it is told to check that too.
  const execute = [client.enableNonRepudiationChecks, ...(isLoopback(issuer) ? [client.allowInsecureRequests] : [])];
  const ask = () =>
    client.discovery(new URL(issuer), clientId, undefined, client.ClientSecretBasic(clientSecret), {
      execute,
      timeout: TIMEOUT_S,
    });
  return discovered
    .get(key, ask)
    .catch((error) => Promise.reject(refuseSignIn("conflict", (say) => say.noDiscovery(issuer, causeOf(error)))));
}

export async function requireOidcProvider(db: Db, id: string): Promise<OidcProvider> {
  const provider = (await enabledOidcProviders(db)).find((one) => one.id === id);
  if (!provider) throw notFound();
  return provider;
}

export async function oidcLoginUrl(
  provider: OidcProvider,
  { secret, state, nonce }: Proof,
  siteUrl: string,
): Promise<string> {
  const url = client.buildAuthorizationUrl(await discover(provider), {
    ...{ redirect_uri: callbackUrl(siteUrl), scope: "openid profile email", state, nonce },
    ...{ code_challenge: await client.calculatePKCECodeChallenge(secret), code_challenge_method: "S256" },
    ...(provider.alwaysAsks && { prompt: "login" }),
  });
  return url.href;
}

/** `answer` is the address that the provider sent the browser back to. */
export async function oidcUser(db: Db, provider: OidcProvider, proof: Proof, answer: URL): Promise<User> {
  const claims = await claimsFrom(await discover(provider), provider, proof, answer).catch((error) =>
    Promise.reject(refuseSignIn("unauthorised", (say) => say.badAnswer(causeOf(error)))),
  );
  const claimed = {
    subject: claims.sub,
    username: usernameIn(claims, provider),
    name: tidyClaim(claims.name),
    email: tidyClaim(claims.email),
  };
  const user = await db.transaction().execute((tx) => accountFor(tx, provider, claimed, provider.makesAccounts));
  await admit(db, user);
  return user;
}

type Claims = { sub: string } & Record<string, unknown>;

async function claimsFrom(
  config: client.Configuration,
  provider: OidcProvider,
  proof: Proof,
  answer: URL,
): Promise<Claims> {
  const tokens = await client.authorizationCodeGrant(config, answer, {
    ...{ pkceCodeVerifier: proof.secret, expectedState: proof.state, expectedNonce: proof.nonce },
    idTokenExpected: true,
  });
  const claims = tokens.claims() as client.IDToken;
  // Many providers put little more than the subject in the token.
  const isEnough = claims[provider.usernameClaim] !== undefined || !config.serverMetadata().userinfo_endpoint;
  return isEnough ? claims : { ...claims, ...(await client.fetchUserInfo(config, tokens.access_token, claims.sub)) };
}

function usernameIn(claims: Claims, { usernameClaim, domain }: OidcProvider): string {
  const value = tidyClaim(claims[usernameClaim]);
  if (!value) throw refuseSignIn("forbidden", (say) => say.noClaim(usernameClaim));
  if (usernameClaim === "email" && claims.email_verified !== true)
    throw refuseSignIn("forbidden", (say) => say.unverifiedEmail);
  if (domain === "") return value;
  if (!value.toLowerCase().endsWith(`@${domain}`)) throw refuseSignIn("forbidden", (say) => say.otherDomain(domain));
  return value.slice(0, -domain.length - 1);
}
