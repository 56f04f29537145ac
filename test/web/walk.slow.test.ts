import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import { describe, expect, it } from "vitest";
import { API_ROUTES, PAGE_ROUTES } from "../../grader/web/routes.ts";
import { REQUESTS } from "./walk-requests.ts";
import { COURSE, FOR_ASSISTANTS, MARKS, OF_THE_COURSE, outsiders, site, users } from "./walk-world.ts";

const ROLES = ["anyone", "student", "assistant", "instructor", "admin"];
const all = [...API_ROUTES, ...PAGE_ROUTES].map((route) => ({
  ...route,
  method: (route.method ?? "get").toUpperCase(),
}));
const withoutCourse = (path) => path.replace("/courses/:course", "") || "/";
const isNamed = ({ path, outsideCourses }) => !outsideCourses && path.includes(":course");
/** A route of a course is here once, with the course in its path. `plain` is its twin for the course `default`. */
const routes = all.flatMap((route) => {
  const twin = (other) => other.method === route.method && isNamed(other) && withoutCourse(other.path) === route.path;
  if (all.some(twin)) return [];
  const plain =
    isNamed(route) && all.find(({ method, path }) => method === route.method && path === withoutCourse(route.path));
  return { ...route, plain, key: `${route.method} ${(plain || route).path}` };
});
const description = await (await fetch(`${site.url}/api/v1/openapi.json`)).json();
const ajv = new Ajv({ strict: false, validateFormats: false });
const seenByStaff = new Set();
const EVERY_MARK = { ...MARKS, ...OF_THE_COURSE };

const resolved = (request, user) => (typeof request === "function" ? request(user) : request);

async function send(route, user, { body, query = "", ...names }) {
  const response = await fetch(site.url + route.path.replace(/:(\w+)/g, (_, name) => names[name] ?? COURSE) + query, {
    method: route.method,
    headers: { "content-type": "application/json", ...(user && { authorization: `Bearer ${user.token}` }) },
    body: body && JSON.stringify(body),
    redirect: "manual",
  });
  const text = await response.text();
  if ("summary" in route) checkShape(route, response, text);
  // A page, or a refusal, may repeat what it was asked for.
  const asked = [...Object.values(names), ...new URLSearchParams(query).values()];
  const told = asked.reduce(
    (rest, value) => rest.replaceAll(new RegExp(`(href|value)="[^"]*${value}[^"]*"`, "g"), ""),
    text,
  );
  const echoes = response.ok ? "" : JSON.stringify([asked, body]);
  return {
    status: response.status,
    location: response.headers.get("location"),
    marks: Object.keys(EVERY_MARK).filter((name) => EVERY_MARK[name].test(told) && !EVERY_MARK[name].test(echoes)),
    text,
    said: `${user?.username} at ${response.url}: ${text.slice(0, 300)}`,
  };
}

/** Asks as a member of the course, and checks that they saw nothing beyond their role. */
async function sendAs(role, route, request) {
  const answer = await send(route, users[role], await resolved(request, users[role] ?? users.student));
  const allowed = { anyone: [], student: [], assistant: FOR_ASSISTANTS }[role];
  if (allowed)
    expect(
      answer.marks.filter((name) => name in MARKS && !allowed.includes(name)),
      answer.said,
    ).toEqual([]);
  else for (const mark of answer.marks) seenByStaff.add(mark);
  if (route.plain && "render" in route && role !== "anyone")
    expect(linksOutOfCourse(answer.text), answer.said).toEqual([]);
  return answer;
}

function linksOutOfCourse(markup) {
  const paths = Array.from(markup.matchAll(/(?:href|action|data-[a-z]+)="(?:\w+ )*(\/[^"]*)"/g), ([, path]) => path);
  const allowed = new RegExp(
    `^(/api/v1)?/courses/(${COURSE}\\b|\\{id\\})|^/(assets/|login$|courses$|submissions/[^/]+/review$)|^/api/v1/(session|account)`,
  );
  return paths.filter((path) => !allowed.test(path));
}

function checkShape({ path, method, answer }, { status, ok, headers }, text) {
  const { responses } = description.paths[path.replace(/:(\w+)/g, "{$1}")][method.toLowerCase()];
  const { content } = responses[ok ? status : "default"];
  if (!content) return expect(text).toBe("");
  const schema = content["application/json"]?.schema;
  if (!schema) return expect(headers.get("content-disposition")).toContain("attachment");
  const json = JSON.parse(text);
  schema.components ??= description.components;
  expect(ajv.validate(schema, json), ajv.errorsText()).toBe(true);
  // Parsing drops any field that was not declared.
  if (ok) expect(json).toEqual(answer.parse(json));
}

it("has a valid OpenAPI description, with a name of its own for each operation", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(description))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  const names = Object.values(description.paths).flatMap((path) => Object.values(path).map((one) => one.operationId));
  expect(new Set(names).size).toBe(API_ROUTES.length);
});

it("has requests in walk-requests.ts for every route, and for no other", () => {
  expect(Object.keys(REQUESTS).sort()).toEqual(routes.map(({ key }) => key).sort());
});

describe("in every role", () => {
  it.each(routes.map((route) => [route.key, route]))("%s", async (key, route) => {
    const { role: least, ok, barred, only } = REQUESTS[key];
    for (const role of ROLES) {
      if (ROLES.indexOf(role) < ROLES.indexOf(least)) {
        const { status, location, said } = await sendAs(role, route, ok[0] ?? barred[0]);
        if (role === "anyone" && "render" in route) expect(location, said).toMatch(/^\/login\?/);
        else expect(status, said).toBe(role === "anyone" ? 401 : 403);
        continue;
      }
      for (const request of ok) {
        const { status, said } = await sendAs(role, route, request);
        if ((only ?? role) === role) expect(status, said).toBeLessThan(400);
        else expect(status, said).toBe(404);
      }
      const isLimited = role === (least === "anyone" ? "student" : least);
      // What is barred to a student is asked for by an assistant too, who must see no mark in it beyond their own.
      for (const request of isLimited || role === "assistant" ? barred : []) {
        const { status, said } = await sendAs(role, route, request);
        if (isLimited) expect([401, 403, 404], said).toContain(status);
      }
    }
  });

  it("showed the marks to staff, so the search for them works", async () => {
    // No route shows these as text. An instructor gets the first two only in a problem's zip.
    const { db } = site.service;
    const blobs = (await db.selectFrom("blobs").select("data").execute()).map(({ data }) => Buffer.from(data));
    const stored = blobs.join() + JSON.stringify(await db.selectFrom("users").select("passwordHash").execute());
    const unseen = Object.keys(EVERY_MARK).filter((name) => !seenByStaff.has(name));
    expect(unseen).toEqual(["a hidden case", "a reference", "a password's hash"]);
    expect(unseen.filter((name) => !MARKS[name].test(stored))).toEqual([]);
  });
});

describe("from another course, in every role", () => {
  const ofCourses = routes.filter(({ key }) => REQUESTS[key].role !== "anyone" && !key.includes("/api/v1/account"));

  it.each(ofCourses.map((route) => [route.key, route]))("%s", async (key, route) => {
    const { ok, barred } = REQUESTS[key];
    for (const given of [...ok, ...barred]) {
      const request = await resolved(given, users.student);
      for (const outsider of Object.values(outsiders)) {
        const named = await send(route, outsider, request);
        expect(named.marks, named.said).toEqual([]);
        if (route.path.includes(":course")) expect(named.status, named.said).toBe(404);
        // Enrolling someone by their username is how they come to be in two courses.
        if (!route.plain || key === "PUT /api/v1/members/:username") continue;
        const own = await send(route.plain, outsider, request);
        expect(own.marks, own.said).toEqual([]);
        expect(own.status, own.said).toBeLessThan(500);
        const namesOwnThing =
          route.plain.path.includes(":") && !/^\w+ (\/api\/v1)?\/(problems\/:id|drafts\/:id)$/.test(key);
        if (namesOwnThing && own.status !== 302) expect([403, 404], own.said).toContain(own.status);
      }
    }
  });
});
