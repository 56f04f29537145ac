import { randomUUID } from "node:crypto";
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { bodyLimit } from "hono/body-limit";
import { getCookie } from "hono/cookie";
import * as z from "zod";
import { LANGS, type Lang } from "../messages/lang.ts";
import { service as words } from "../messages/service.ts";
import type { User } from "../service/accounts/users.ts";
import { refuseStaffInExam } from "../service/assignments/other-exams.ts";
import type { Visitor } from "../service/assignments/states.ts";
import { DEFAULT_COURSE, refuseDepartment } from "../service/courses/course.ts";
import type { Action, Actor } from "../service/courses/permissions.ts";
import { actorIn, can, isStaff, LEAST_ROLE } from "../service/courses/permissions.ts";
import { notFound, Refusal, refuse } from "../service/refusal.ts";
import { enforceLockdown } from "../service/sittings/barred.ts";
import type { Db } from "../service/storage/database.ts";
import { fromNow } from "../service/storage/tables.ts";
import { waitForTurn } from "./request-turns.ts";
import type { ApiRoute, Call, Needs, PageRoute, Site } from "./route.ts";
import { addressOf, identify } from "./session.ts";

export const LANG_COOKIE = "juiz-lang";

/** No body is read before the role is checked, so a stranger can make the server hold only the smaller. */
const MOST_BODY = { anyone: { bytes: 16 * 2 ** 10, said: "16 KB" }, user: { bytes: 8 * 2 ** 20, said: "8 MB" } };
const ZOD_WORDS = { en: z.locales.en(), pt: z.locales.pt() };

/** Checks a request against its route's declaration, before any code of the route runs. */
export async function callOf(context: Context, site: Site, route: ApiRoute | PageRoute): Promise<Call<Needs>> {
  const { db } = site.service;
  const askedAt = Date.now();
  await waitForTurn();
  const { user, session } = (await identify(context, site)) ?? {};
  context.set("user", user);
  if (!user && route.needs !== "nothing") throw refuse("unauthorised", (say) => say.signIn);
  // A URL with a NUL is not looked up, because PostgreSQL refuses one and no name has one.
  if (context.req.url.includes("%00")) throw notFound();
  const actor = user && (await actorIn(db, user, context.req.param("course") ?? DEFAULT_COURSE));
  const waitedMs = Date.now() - askedAt;
  if (route.needs !== "nothing") checkPermission(context, route, route.needs, actor);
  const schema = "body" in route ? route.body : undefined;
  const json = schema && (await jsonOf(context, MOST_BODY[route.needs === "nothing" ? "anyone" : "user"]));
  // A deadline goes by this moment: when the work had arrived whole, less the time that it waited for us.
  const at = fromNow(-waitedMs);
  const address = addressOf(context, site);
  const section = (actor && isStaff(actor) && context.req.query("section")?.normalize()) || undefined;
  const visitor = actor && { ...actor, section, address, at, session };
  context.set("visitor", visitor);
  if (visitor && route.needs !== "nothing") await checkExams(db, route, route.needs, visitor);
  return {
    site,
    service: site.service,
    visitor,
    newId: randomUUID(),
    address,
    lang: langOf(context),
    param: (name) => context.req.param(name) ?? "",
    body: schema && parsed(schema, json),
    query: route.query && parsed(route.query, context.req.query()),
    context,
  };
}

/** To someone who is not a member, a course looks like one that does not exist. */
function checkPermission(
  context: Context,
  route: ApiRoute | PageRoute,
  action: Action,
  actor: Actor | undefined,
): void {
  const namesCourse = context.req.param("course") !== undefined;
  const needsNoCourse = !namesCourse && (route.outsideCourses || action === "use-account");
  if (!actor || (!actor.role && !needsNoCourse)) throw notFound();
  context.set("actor", actor);
  if (!can(actor, action)) throw refuse("forbidden", (say) => say.forbidden);
  if (actor.course.archived && !isRead(route) && !route.outsideCourses && !("inArchive" in route))
    throw refuseDepartment("conflict", (say) => say.isArchived);
}

async function checkExams(db: Db, route: ApiRoute | PageRoute, action: Action, visitor: Visitor): Promise<void> {
  await enforceLockdown(db, visitor, route.inLockdown);
  if (LEAST_ROLE[action] !== "student") await refuseStaffInExam(db, visitor);
}

export function isRead(route: ApiRoute | PageRoute): boolean {
  return !("method" in route) || route.method === "get" || route.onlyReads === true;
}

export function langOf(context: Context): Lang {
  const user: User | undefined = context.get("user");
  const asked = [context.req.query("lang"), getCookie(context, LANG_COOKIE), user?.lang];
  const chosen = asked.find((lang): lang is Lang => LANGS.includes(lang as Lang));
  const match = (wanted: { type: string; q: number }[]): string =>
    wanted
      .toSorted((a, b) => b.q - a.q)
      .map(({ type }) => type.slice(0, 2).toLowerCase())
      .find((lang) => LANGS.includes(lang as Lang)) ?? "en";
  return (
    chosen ?? (accepts(context, { header: "Accept-Language", supports: [...LANGS], default: "en", match }) as Lang)
  );
}

/** Reads a body, which must be declared as JSON. A form on another site cannot send that type. */
async function jsonOf(context: Context, most: { bytes: number; said: string }): Promise<unknown> {
  const notJson = refuse("invalid", (say) => say.notJson);
  if (!/^application\/json\b/i.test(context.req.header("content-type") ?? "")) throw notJson;
  const onError = (): Promise<never> => Promise.reject(refuse("too-large", (say) => say.tooLarge(most.said)));
  await bodyLimit({ maxSize: most.bytes, onError })(context, async () => {});
  return context.req.json().catch((error) => Promise.reject(error instanceof SyntaxError ? notJson : error));
}

function parsed<Data>(schema: z.ZodType<Data>, given: unknown): Data {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const fault = (lang: Lang): string => {
    const issue = schema.safeParse(given, { error: ZOD_WORDS[lang].localeError }).error?.issues[0];
    return words[lang].invalid(issue?.path.join(".") || "JSON", issue?.message ?? "");
  };
  throw new Refusal("invalid", { en: fault("en"), pt: fault("pt") });
}
