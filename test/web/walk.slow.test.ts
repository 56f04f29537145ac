import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import { describe, expect, it } from "vitest";
import { API_ROUTES, PAGE_ROUTES } from "../../grader/web/routes.ts";
import { REQUESTS } from "./walk-requests.ts";
import { MARKS, site, users } from "./walk-world.ts";

const ROLES = ["anyone", "student", "instructor", "admin"];
const routes = [...API_ROUTES, ...PAGE_ROUTES].map((route) => {
  const method = (route.method ?? "get").toUpperCase();
  return { ...route, method, key: `${method} ${route.path}` };
});
const description = await (await fetch(`${site.url}/api/v1/openapi.json`)).json();
const ajv = new Ajv({ strict: false, validateFormats: false });
const seenByStaff = new Set();

async function send(route, role, request) {
  const user = users[role];
  const { body, query = "", ...names } = typeof request === "function" ? await request(user ?? users.student) : request;
  const response = await fetch(site.url + route.path.replace(/:(\w+)/g, (_, name) => names[name]) + query, {
    method: route.method,
    headers: { "content-type": "application/json", ...(user && { authorization: `Bearer ${user.token}` }) },
    body: body && JSON.stringify(body),
    redirect: "manual",
  });
  const text = await response.text();
  // A page may repeat what it was asked for.
  const asked = [...Object.values(names), ...new URLSearchParams(query).values()];
  const told = asked.reduce(
    (rest, value) => rest.replaceAll(new RegExp(`(href|value)="[^"]*${value}[^"]*"`, "g"), ""),
    text,
  );
  const marks = Object.keys(MARKS).filter((name) => MARKS[name].test(told));
  if (ROLES.indexOf(role) <= 1) expect(marks, `what ${role} saw at ${response.url}`).toEqual([]);
  else for (const mark of marks) seenByStaff.add(mark);
  if ("summary" in route) checkShape(route, response, text);
  return {
    status: response.status,
    location: response.headers.get("location"),
    said: `${role}: ${text.slice(0, 300)}`,
  };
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
    const { role: least, ok, barred } = REQUESTS[key];
    for (const role of ROLES) {
      if (ROLES.indexOf(role) < ROLES.indexOf(least)) {
        const { status, location, said } = await send(route, role, ok[0] ?? barred[0]);
        if (role === "anyone" && "render" in route) expect(location, said).toMatch(/^\/login\?/);
        else expect(status, said).toBe(role === "anyone" ? 401 : 403);
        continue;
      }
      for (const request of ok) {
        const { status, said } = await send(route, role, request);
        expect(status, said).toBeLessThan(400);
      }
      for (const request of role === "student" ? barred : []) {
        const { status, said } = await send(route, role, request);
        expect([401, 403, 404], said).toContain(status);
      }
    }
  });

  it("showed the marks to staff, so the search for them works", async () => {
    // No route shows these to anyone.
    const { db } = site.service;
    const blobs = (await db.selectFrom("blobs").select("data").execute()).map(({ data }) => Buffer.from(data));
    const stored = blobs.join() + JSON.stringify(await db.selectFrom("users").select("passwordHash").execute());
    const unseen = Object.keys(MARKS).filter((name) => !seenByStaff.has(name));
    expect(unseen).toEqual(["a hidden case", "a reference", "a password's hash"]);
    expect(unseen.filter((name) => !MARKS[name].test(stored))).toEqual([]);
  });
});
