import { type Context, Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { service as words } from "../messages/service.ts";
import { site as siteWords } from "../messages/site.ts";
import { html } from "../report/html/html.ts";
import { notFound, Refusal, type RefusalKind } from "../service/refusal.ts";
import { serveAsset } from "./assets.ts";
import { callOf, langOf } from "./call.ts";
import { framed } from "./layout.ts";
import { API, type Call, type Site } from "./route.ts";
import { API_ROUTES, PAGE_ROUTES } from "./routes.ts";

const STATUS = {
  invalid: 400,
  unauthorised: 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  "too-large": 413,
  "too-many": 429,
} as const satisfies Record<RefusalKind, number>;

const POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  imgSrc: ["'self'", "data:"],
  connectSrc: ["'self'"],
  formAction: ["'self'"],
  baseUri: ["'none'"],
  frameAncestors: ["'none'"],
};

export function createApp(site: Site): Hono {
  const app = new Hono();
  app.use(secureHeaders({ contentSecurityPolicy: POLICY, strictTransportSecurity: false }));
  app.get("/assets/:name", serveAsset);
  app.use(async (context, next) => {
    await next();
    // A lab's computer has a next user.
    context.header("Cache-Control", "no-store");
  });
  app.get("/healthz", async (context) => {
    await site.service.db.selectFrom("problems").select("id").limit(1).execute();
    return context.json({ status: "ok" });
  });
  for (const route of API_ROUTES) {
    app.on(route.method, route.path, async (context) => {
      const answer = await route.handle(await callOf(context, site, route));
      if (answer instanceof Response) return answer;
      return route.status === 204 ? context.body(null, 204) : context.json(answer as object, route.status ?? 200);
    });
  }
  for (const route of PAGE_ROUTES) {
    app.get(route.path, async (context) => {
      const page = await route.render((await callOf(context, site, route)) as Call<"anyone", undefined>);
      return page instanceof Response ? page : context.html(framed(page, context, site));
    });
  }
  app.notFound((context) => failure(notFound(), context, site));
  app.onError((error, context) => failure(error, context, site));
  return app;
}

function failure(error: Error, context: Context, site: Site): Response {
  const { method, path, url } = context.req;
  const lang = langOf(context);
  const refusal = error instanceof Refusal ? error : undefined;
  if (!refusal) site.service.log("error", "request", { method, path, error });
  const [status, message] = refusal ? [STATUS[refusal.kind], refusal.words[lang]] : [500 as const, words[lang].failed];
  if (status === 429) context.header("Retry-After", "30");
  if (path.startsWith(API) || path === "/healthz") {
    if (status === 401) context.header("WWW-Authenticate", "Bearer");
    return context.json({ error: message, code: refusal?.kind ?? "failed" }, status);
  }
  if (status === 401) return context.redirect(`/login?next=${encodeURIComponent(path + new URL(url).search)}`);
  const body = html`<div class="card"><h1>${status}</h1><p>${message}</p><a href="/">${siteWords[lang].home}</a></div>`;
  return context.html(framed({ title: message, body, width: "narrow" }, context, site), status);
}
