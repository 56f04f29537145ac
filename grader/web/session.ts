import { createHmac, timingSafeEqual } from "node:crypto";
import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { recordAccess } from "../service/accounts/access-events.ts";
import { holderOfToken, issueToken, revokeToken } from "../service/accounts/tokens.ts";
import type { User } from "../service/accounts/users.ts";
import { refuse } from "../service/refusal.ts";
import type { Site } from "./route.ts";

export const CSRF_HEADER = "x-csrf-token";

const isSecure = (site: Site): boolean => site.url().startsWith("https:");
// The prefix stops another host of the same domain from setting the cookie.
const cookieName = (site: Site): string => (isSecure(site) ? "__Host-juiz" : "juiz");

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
  const session = getCookie(context, cookieName(site));
  const holder = session ? await holderOfToken(db, "session", session) : undefined;
  if (holder && changes && !isSame(context.req.header(CSRF_HEADER) ?? "", csrfToken(context, site)))
    throw refuse("forbidden", (say) => say.crossSite);
  return holder && { user: holder.user, session: holder.tokenId };
}

export function csrfToken(context: Context, site: Site): string {
  const session = getCookie(context, cookieName(site));
  return session ? createHmac("sha256", session).update("csrf").digest("base64url") : "";
}

export async function signIn(context: Context, site: Site, user: User): Promise<void> {
  const earlier = getCookie(context, cookieName(site));
  if (earlier) await revokeToken(site.service.db, earlier);
  const { token } = await issueToken(site.service.db, "session", user.id);
  await recordAccess(site.service.db, {
    userId: user.id,
    assignmentId: null,
    kind: "sign-in",
    address: addressOf(context, site),
  });
  // With no age, it goes when the browser is closed: a lab's computer has a next user.
  setCookie(context, cookieName(site), token, { httpOnly: true, sameSite: "Lax", secure: isSecure(site) });
}

export async function signOut(context: Context, site: Site): Promise<void> {
  const session = deleteCookie(context, cookieName(site), { secure: isSecure(site) });
  if (session) await revokeToken(site.service.db, session);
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
