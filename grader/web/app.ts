import { type Context, Hono, type MiddlewareHandler } from "hono";
import type { Lang } from "../messages/lang.ts";
import { service as words } from "../messages/service.ts";
import { site as siteWords } from "../messages/site.ts";
import { html } from "../report/html/html.ts";
import type { Visitor } from "../service/assignments/states.ts";
import { lockedBy } from "../service/assignments/states.ts";
import { coursePath } from "../service/courses/course.ts";
import { can, isStaff } from "../service/courses/permissions.ts";
import { pulseOf } from "../service/pulse.ts";
import { notFound, Refusal } from "../service/refusal.ts";
import { ping } from "../service/storage/database.ts";
import { Outage } from "../service/storage/outage.ts";
import { serveAsset } from "./assets.ts";
import { callOf, isRead, langOf } from "./call.ts";
import { enter } from "./entries/entry.ts";
import { handleOnce } from "./idempotency.ts";
import { framed } from "./layout.ts";
import { securePolicy } from "./policy.ts";
import type { ApiRoute, Needs, PageRoute } from "./route.ts";
import { API, type Call, type Site } from "./route.ts";
import { API_ROUTES, ENTRIES, PAGE_ROUTES } from "./routes.ts";
import { addressOf } from "./session.ts";
import { STATUS } from "./status.ts";

/** Each open page sends these every few seconds, so they are logged only when they fail. */
const BACKGROUND = /^\/api\/v1(\/courses\/[^/]+)?\/(pulse$|drafts\/)/;

export function createApp(site: Site): Hono {
  const app = new Hono();
  app.use(recording(site));
  app.use(securePolicy(site));
  app.get("/assets/:name", serveAsset);
  app.use(async (context, next) => {
    await next();
    // A lab's computer has a next user.
    context.header("Cache-Control", "no-store");
  });
  app.get("/healthz", async (context) => {
    await ping(site.service.db);
    return context.json({ status: "ok" });
  });
  for (const route of API_ROUTES) {
    app.on(route.method, route.path, async (context) => {
      const call = await callOf(context, site, route);
      const answer = await (readApart(route, call) ?? handleOnce(route, call));
      if (answer instanceof Response) return answer;
      return route.status === 204 ? context.body(null, 204) : context.json(answer as object, route.status ?? 200);
    });
  }
  for (const entry of ENTRIES) app.on(entry.methods, entry.path, (context) => enter(entry, context, site));
  app.get("/courses/:course/", (context) =>
    context.redirect(`/courses/${encodeURIComponent(context.req.param("course"))}`),
  );
  for (const route of PAGE_ROUTES) {
    app.get(route.path, async (context) => {
      const call = (await callOf(context, site, route)) as Call<"nothing", undefined>;
      return readApart(route, call) ?? rendered(route, call);
    });
  }
  app.notFound((context) => failure(notFound(), context, site));
  app.onError((error, context) => failure(error, context, site));
  return app;
}

/** What staff read or import may span a whole course, so it is worked out where it cannot hold up a student's request. */
function readApart(
  route: ApiRoute | PageRoute,
  { site, visitor, context }: Call<Needs>,
): Promise<Response> | undefined {
  const isStaffs = visitor && (isStaff(visitor) || can(visitor, "administer"));
  return isStaffs && ((isRead(route) && !route.isQuick) || "isSlow" in route)
    ? site.readForStaff?.(context)
    : undefined;
}

async function rendered(route: PageRoute, call: Call<"nothing", undefined>): Promise<Response> {
  const { site, service, visitor, context } = call;
  // The pulse is taken first, so that a change while the page is being made shows at its next one.
  const pulse = visitor?.role && (await pulseOf(service, visitor));
  if (pulse?.lockedBy && pulse.lockedBy.courseId !== visitor?.course.id)
    return context.redirect(coursePath(pulse.lockedBy.courseId) || "/");
  const page = await route.render(call);
  return page instanceof Response ? page : context.html(framed(page, context, site, pulse));
}

/** Logs no query, header or body, which is where a secret could be. */
function recording(site: Site): MiddlewareHandler {
  return async (context, next) => {
    const began = Date.now();
    const address = addressOf(context, site);
    await next();
    const { method, path } = context.req;
    const { status } = context.res;
    if (path === "/healthz") return;
    const user = context.get("user")?.id;
    site.service.metrics.responded(status);
    if (status < 300 && BACKGROUND.test(path)) return;
    site.service.log("info", "request", { method, path, status, ms: Date.now() - began, address, user });
  };
}

function statusOf(error: Error, lang: Lang) {
  if (error instanceof Refusal) return [STATUS[error.kind], error.words[lang]] as const;
  return error instanceof Outage ? ([503, words[lang].unavailable] as const) : ([500, words[lang].failed] as const);
}

async function failure(error: Error, context: Context, site: Site): Promise<Response> {
  const { method, path, url } = context.req;
  const lang = langOf(context);
  const refusal = error instanceof Refusal ? error : undefined;
  const [status, message] = statusOf(error, lang);
  if (status === 500) site.service.log("error", "request-failed", { method, path, error });
  if (status === 503) site.service.log("warn", "database-away", { cause: error.message });
  if (status === 429 || status === 503) context.header("Retry-After", status === 429 ? "30" : "5");
  if (path.startsWith(API) || path === "/healthz") {
    if (status === 401) context.header("WWW-Authenticate", "Bearer");
    return context.json({ error: message, code: refusal?.kind ?? "failed" }, status);
  }
  if (status === 401) return context.redirect(`/login?next=${encodeURIComponent(path + new URL(url).search)}`);
  const visitor: Visitor | undefined = refusal && context.get("visitor");
  const exam = visitor && (await lockedBy(site.service.db, visitor).catch(() => undefined))?.assignment;
  if (exam && exam.courseId !== visitor?.course.id) return context.redirect(coursePath(exam.courseId) || "/");
  // The first page is that of the course `default`, and whoever is not in it is shown their own.
  if (status === 404 && path === "/") return context.redirect("/courses?sole");
  const body = html`<div class="card"><h1>${status}</h1><p>${message}</p><a href="/">${siteWords[lang].home}</a></div>`;
  // A refusal has a pulse too, so that it turns into the page once that is allowed.
  const pulse = visitor?.role && (await pulseOf(site.service, visitor).catch(() => undefined));
  return context.html(framed({ title: message, body, width: "narrow", basis: message }, context, site, pulse), status);
}
