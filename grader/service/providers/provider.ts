// The systems that may say who a person is: LTI platforms, and OpenID Connect providers.

import { signingIn } from "../../messages/signing-in.ts";
import { refuser } from "../refusal.ts";
import type { Db } from "../storage/database.ts";

export const refuseSignIn = refuser(signingIn);

/** Which existing accounts a provider may claim by their username. Each takes in those before it. */
export const LINK_RULES = ["none", "students", "staff", "everyone"] as const;

export type LinkRule = (typeof LINK_RULES)[number];

interface Registered {
  id: string;
  name: string;
  issuer: string;
  clientId: string;
  enabled: boolean;
  links: LinkRule;
}

export interface Platform extends Registered {
  kind: "lti";
  deployments: string[];
  authUrl: string;
  tokenUrl: string;
  keysUrl: string;
  /** The origins that may show Juiz in a frame, and be returned to. */
  origins: string[];
  usernameFrom: "username" | "number";
  /** Its instructors may make courses here. */
  makesCourses: boolean;
}

export interface OidcProvider extends Registered {
  kind: "oidc";
  clientSecret: string;
  usernameClaim: string;
  /** Unless this is empty, only names that end in `@` and this are let in, and that ending is dropped. */
  domain: string;
  /** Someone with no account gets one. */
  makesAccounts: boolean;
  /** It is told to ask who is there each time, for computers that are shared. */
  alwaysAsks: boolean;
}

export type Provider = Platform | OidcProvider;

export async function allProviders(db: Db): Promise<Provider[]> {
  const rows = await db.selectFrom("providers").selectAll().orderBy("name").orderBy("id").execute();
  return rows.map(({ settings, enabled, ...row }) => ({ ...JSON.parse(settings), ...row, enabled: enabled === 1 }));
}

export async function enabledPlatforms(db: Db): Promise<Platform[]> {
  return (await allProviders(db)).filter((one) => one.kind === "lti").filter(({ enabled }) => enabled);
}

export async function enabledOidcProviders(db: Db): Promise<OidcProvider[]> {
  return (await allProviders(db)).filter((one) => one.kind === "oidc").filter(({ enabled }) => enabled);
}

export const isLoopback = (url: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);

/**
 * Tokens go only over HTTPS. An address on this machine is taken only beside `trusted` if that is on it too, which is how
 * Juiz is tried out. So a platform elsewhere cannot aim the server at its own ports.
 */
export function isSafeUrl(url: string, trusted: string): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol, username, password, host } = new URL(url);
  // The host goes into a content security policy, where some characters that a URL allows would mean something.
  if (username || password || !/^[\w.:[\]-]+$/.test(host)) return false;
  return isLoopback(url) ? isLoopback(trusted) && /^https?:$/.test(protocol) : protocol === "https:";
}

export const isAtOrigin = (url = "", origin = ""): boolean => URL.canParse(url) && new URL(url).origin === origin;
