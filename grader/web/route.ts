// Every route is declared with the permission that it needs. One table of them drives the server, the OpenAPI
// description, and the test that walks each route in each role.

import type { Context } from "hono";
import type * as z from "zod";
import type { Lang } from "../messages/lang.ts";
import type { Content } from "../report/html/html.ts";
import type { AssignmentState, Visitor } from "../service/assignments/states.ts";
import type { Action } from "../service/courses/permissions.ts";
import type { Service } from "../service/service.ts";
import type { InLockdown } from "../service/sittings/barred.ts";

/** With `nothing`, a caller need not be signed in. */
export type Needs = Action | "nothing";

export interface Site {
  service: Service;
  /** The address at which users reach the server, with no final slash. */
  url(): string;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  proxies: number;
  /** Answers a read by staff on another thread. That thread's own site has none. */
  readForStaff?(context: Context): Promise<Response>;
}

export interface Call<Needed extends Needs = Action, Body = unknown, Query = unknown> {
  site: Site;
  service: Service;
  visitor: Needed extends "nothing" ? Visitor | undefined : Visitor;
  address: string;
  lang: Lang;
  /** A `:name` of the path. */
  param(name: string): string;
  body: Body;
  query: Query;
  /** The id for what the request creates. */
  newId: string;
  /** For cookies and headers. */
  context: Context;
}

interface Declared<Needed extends Needs, Query> {
  path: string;
  needs: Needed;
  /**
   * It is the server's own. Any other route belongs to a course, and is served both as it is, for the course `default`,
   * and under /courses/:course.
   */
  outsideCourses?: true;
  query?: z.ZodType<Query>;
  /** Without this, it is refused to a student who sits an exam under lockdown. */
  inLockdown?: InLockdown;
  /** Its work does not grow with the class, so even staff are answered on the main thread. */
  isQuick?: true;
}

export interface ApiRoute<Needed extends Needs = Needs, Body = unknown, Query = unknown>
  extends Declared<Needed, Query> {
  method: "get" | "post" | "put" | "patch" | "delete";
  summary: string;
  body?: z.ZodType<Body>;
  /** Default: 200. */
  status?: 201 | 202 | 204;
  /** The shape of its JSON, or the media type of the `Response` that it makes itself. */
  answer?: z.ZodType | string;
  /** It changes nothing, though it is no GET. So it works in an archived course, and staff's are answered on their thread. */
  onlyReads?: true;
  /** It changes something, after much unbroken work. So it too is answered on the staff's thread. */
  isSlow?: true;
  /** It works in an archived course, though it changes something. */
  inArchive?: true;
  handle(call: Call<Needed, Body, Query>): Promise<unknown>;
  /** With this it takes an Idempotency-Key. `handle` must add one row to the table, under `newId`. */
  creates?: {
    table:
      | "submissions"
      | "jobs"
      | "assignments"
      | "questions"
      | "overrides"
      | "gradeOverrides"
      | "teams"
      | "rubricItems"
      | "reviewComments"
      | "secondLooks";
    /** The answer to a repeat of the request, once that row is there. */
    again(call: Call<Needed, Body, Query>): Promise<unknown>;
  };
}

export interface Page {
  title: string;
  /** It brings its own h1. */
  body: Content;
  /** Files that the build writes to dist/web, beside site.js and site.css. */
  scripts?: string[];
  styles?: string[];
  width?: "narrow" | "wide";
  /** All that the page depends on outside its live regions. An open page loads itself again when this changes. */
  basis?: unknown;
  /** The assignment whose time left stays in view. */
  deadline?: AssignmentState;
  /** For every time on the page. By default, that of the course's latest assignment. */
  timeZone?: string;
}

/** A page only reads. Its forms go to the API, which therefore does all that the pages do. */
export interface PageRoute<Needed extends Needs = Needs, Query = unknown> extends Declared<Needed, Query> {
  render(call: Call<Needed, undefined, Query>): Promise<Page | Response>;
}

export const API = "/api/v1";

/** For the declaration of a route that is an administrator's. */
export const forAdmins = { needs: "administer", outsideCourses: true } as const;

export function api<Needed extends Needs, Body = undefined, Query = undefined>(
  route: ApiRoute<Needed, Body, Query>,
): ApiRoute {
  return { ...route, path: API + route.path } as unknown as ApiRoute;
}

export function page<Needed extends Needs, Query = undefined>(route: PageRoute<Needed, Query>): PageRoute {
  return route as unknown as PageRoute;
}

/** The routes, and each that belongs to a course again with that course in its path. */
export function inEveryCourse<Route extends ApiRoute | PageRoute>(routes: Route[]): Route[] {
  const named = routes
    .filter(({ needs, outsideCourses }) => needs !== "nothing" && !outsideCourses)
    .map((route) => {
      const top = route.path.startsWith(API) ? API : "";
      return { ...route, path: `${top}/courses/:course${route.path.slice(top.length)}`.replace(/\/$/, "") };
    });
  return [...routes, ...named];
}
