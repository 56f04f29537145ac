import { createHmac, timingSafeEqual } from "node:crypto";
import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { recordAccess } from "../service/accounts/access-events.ts";
import { holderOfToken, issueToken, revokeToken } from "../service/accounts/tokens.ts";
import type { User } from "../service/accounts/users.ts";
import { refuse } from "../service/refusal.ts";
import type { Site } from "./route.ts";

export const CSRF_HEADER = "x-csrf-token";

const isSecure = (site: Site): boolean => site.url().startsWith("https:");
// The prefix stops another host of the same domain from setting the cookie.
export const cookieName = (site: Site, ending = ""): string => `${isSecure(site) ? "__Host-" : ""}juiz${ending}`;

/** For this site's own window. With no age, it goes when the browser is closed: a lab's computer has a next user. */
export const ownCookie = (site: Site): CookieOptions => ({ httpOnly: true, sameSite: "Lax", secure: isSecure(site) });

/** For a platform's frame. Browsers that block third-party cookies keep this one, for that platform's pages alone. */
export const FRAME_COOKIE: CookieOptions = { httpOnly: true, sameSite: "None", secure: true, partitioned: true };

/** A browser has both only where the platform is on the same site as Juiz, and then each sign-in ends the other. */
function sessionOf(context: Context, site: Site): string | undefined {
  return getCookie(context, cookieName(site, "-frame")) ?? getCookie(context, cookieName(site));
}

export const isFramed = (context: Context): boolean => /^i?frame$/.test(context.req.header("sec-fetch-dest") ?? "");

/** By a bearer token, or else by the session cookie. A browser's request that changes anything must prove its page. */
export async function identify(context: Context, site: Site): Promise<{ user: User; session?: string } | undefined> {
  const { db } = site.service;
  // Only the Bearer scheme is read, because any other is for a proxy in front.
  const bearer = /^Bearer\b(.*)/i.exec(context.req.header("authorization") ?? "");
  if (bearer)
    return holderOfToken(db, "api", bearer[1]?.trim() ?? "").then((holder) => holder && { user: holder.user });
  const changes = !["GET", "HEAD"].includes(context.req.method);
  const from = context.req.header("sec-fetch-site");
  if (changes && from !== undefined && from !== "same-origin") throw refuse("forbidden", (say) => say.crossSite);
  const session = sessionOf(context, site);
  const holder = session ? await holderOfToken(db, "session", session) : undefined;
  if (holder && changes && !isSame(context.req.header(CSRF_HEADER) ?? "", csrfToken(context, site)))
    throw refuse("forbidden", (say) => say.crossSite);
  return holder && { user: holder.user, session: holder.tokenId };
}

export function csrfToken(context: Context, site: Site): string {
  const session = sessionOf(context, site);
  return session ? createHmac("sha256", session).update("csrf").digest("base64url") : "";
}

export async function signIn(context: Context, site: Site, user: User): Promise<void> {
  const inFrame = isFramed(context) || !!getCookie(context, cookieName(site, "-frame"));
  await signOut(context, site);
  const { token } = await issueToken(site.service.db, "session", user.id);
  await recordAccess(site.service.db, {
    userId: user.id,
    assignmentId: null,
    kind: "sign-in",
    address: addressOf(context, site),
  });
  if (inFrame) setCookie(context, cookieName(site, "-frame"), token, FRAME_COOKIE);
  else setCookie(context, cookieName(site), token, ownCookie(site));
}

/** Keeps the browser's session if it is this user's, so that following a link again loses no exam under lockdown. */
export async function staySignedIn(context: Context, site: Site, user: User): Promise<void> {
  const session = sessionOf(context, site);
  const holder = session ? await holderOfToken(site.service.db, "session", session) : undefined;
  if (holder?.user.id !== user.id) await signIn(context, site, user);
}

export async function signOut(context: Context, site: Site): Promise<void> {
  const cookies = [
    [cookieName(site), ownCookie(site)],
    [cookieName(site, "-frame"), FRAME_COOKIE],
  ] as const;
  for (const [name, options] of cookies) {
    const session = getCookie(context, name) && deleteCookie(context, name, options);
    if (session) await revokeToken(site.service.db, session);
  }
}

/** Only the entries that our own proxies added are believed; a client can write any before them. */
export function addressOf(context: Context, { proxies }: Site): string {
  const forwarded = context.req.header("x-forwarded-for")?.split(",") ?? [];
  const hops = [...forwarded, getConnInfo(context).remote.address ?? ""];
  return (hops[Math.max(0, hops.length - 1 - proxies)] ?? "")
    .trim()
    .replace(/^::ffff:(?=\d+\.)/i, "")
    .slice(0, 64);
}

function isSame(given: string, wanted: string): boolean {
  const a = Buffer.from(given);
  const b = Buffer.from(wanted);
  return a.length === b.length && timingSafeEqual(a, b);
}
