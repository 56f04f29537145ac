// The security headers of every answer. A page may be shown in a frame only by a platform that is turned on.

import type { Context, MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { enabledPlatforms } from "../service/providers/provider.ts";
import type { Site } from "./route.ts";
import { isFramed } from "./session.ts";

/** The pages that give lasting power over accounts are never framed. */
const NEVER_FRAMED = /^\/(api|assets|admin|setup|invitation|oidc)(\/|$)/;

/** What one page may do beyond the rest. */
interface Leave {
  framedBy?: string;
  postsTo?: string;
}

export function allow(context: Context, leave: Leave): void {
  context.set("leave", leave);
}

export function securePolicy(site: Site): MiddlewareHandler {
  const usual = secureHeaders({ strictTransportSecurity: false, xFrameOptions: false });
  return async (context, next) => {
    await usual(context, next);
    const { framedBy, postsTo }: Leave = context.get("leave") ?? {};
    const ancestors = framedBy ? [framedBy] : await platformOrigins(context, site);
    const directives = [
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'",
      `form-action ${["'self'", postsTo].filter(Boolean).join(" ")}`,
      "base-uri 'none'",
      `frame-ancestors ${ancestors.join(" ") || "'none'"}`,
    ];
    context.header("Content-Security-Policy", directives.join("; "));
    if (ancestors.length === 0) context.header("X-Frame-Options", "SAMEORIGIN");
    else context.header("X-Frame-Options", undefined);
  };
}

/** They are read only when a frame asks. While the database is away there are none. */
async function platformOrigins(context: Context, { service }: Site): Promise<string[]> {
  if (!isFramed(context) || NEVER_FRAMED.test(context.req.path)) return [];
  return [...new Set((await enabledPlatforms(service.db).catch(() => [])).flatMap(({ origins }) => origins))];
}
