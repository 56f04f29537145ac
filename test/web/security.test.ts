import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, it } from "vitest";
import { HashQueue, MOST_WAITING } from "../../grader/service/accounts/hash-queue.ts";
import { setupToken } from "../../grader/service/accounts/links.ts";
import { MOST_FAILURES } from "../../grader/service/accounts/login.ts";
import { fromNow, now } from "../../grader/service/storage/tables.ts";
import { sha256 } from "../../grader/support/text.ts";
import { query } from "../support/cluster.ts";
import { client, inviteToken, sharedSite } from "../support/web.ts";

const site = await sharedSite(undefined, { jobs: 0, url: "https://judge.example", proxies: 1 });
const { db } = site.service;
const stranger = client(site.url);
const PASSWORD = "marked-pässword";
const student = await site.user("sample-1");
const invitation = await inviteToken(db, student.id);
const entered = await stranger.ask("POST", "/invitation", { token: invitation, password: PASSWORD });
const cookie = entered.headers.get("set-cookie").split(";")[0];

const logIn = (username, password, from) =>
  stranger.ask("POST", "/session", { username, password }, { "x-forwarded-for": from });

function failures(count, username, address) {
  const rows = Array.from({ length: count }, () => ({ id: crypto.randomUUID(), nameHash: sha256(username), address }));
  return db
    .insertInto("loginFailures")
    .values(rows.map((row) => ({ ...row, at: now() })))
    .execute();
}

it("sets a cookie that scripts, other sites and plain HTTP do not get", () => {
  expect(entered.headers.get("set-cookie")).toMatch(/^__Host-juiz=[\w-]+; Path=\/; HttpOnly; Secure; SameSite=Lax$/);
});

it("lets a browser change things only from a page of its own", async () => {
  const page = await fetch(`${site.url}/account`, { headers: { cookie } });
  expect(page.headers.get("content-security-policy")).toMatch(
    /^default-src 'none'; script-src 'self'; style-src 'self'/,
  );
  expect(page.headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
  expect(page.headers.get("cache-control")).toBe("no-store");
  const proof = { "x-csrf-token": /name="csrf-token" content="(.*?)"/.exec(await page.text())[1] };
  const rename = async (headers) => (await stranger.ask("PATCH", "/account", {}, { cookie, ...headers })).status;
  expect(await rename({})).toBe(403);
  expect(await rename({ "x-csrf-token": "x".repeat(43) })).toBe(403);
  expect(await rename({ ...proof, "sec-fetch-site": "same-site" })).toBe(403);
  expect(await rename({ ...proof, "content-type": "text/plain" })).toBe(400);
  expect(await rename(proof)).toBe(200);
});

it("takes each kind of secret for its own purpose alone, and a link only once", async () => {
  const link = await inviteToken(db, student.id);
  const status = async (token) => (await client(site.url, token).ask("GET", "/account")).status;
  expect([await status(link), await status(cookie.split("=")[1]), await status(student.token)]).toEqual([
    401, 401, 200,
  ]);
  await db
    .updateTable("tokens")
    .set({ expiresAt: fromNow(-1) })
    .where("kind", "=", "invite")
    .execute();
  for (const token of [invitation, link, student.token])
    expect((await stranger.ask("POST", "/invitation", { token, password: "another one" })).status).toBe(403);
});

it("makes one first administrator, however many use the link at once", async () => {
  const token = await setupToken(db);
  const tries = ["a", "b"].map((username) => stranger.ask("POST", "/setup", { token, username, password: PASSWORD }));
  expect((await Promise.all(tries)).map(({ status }) => status).sort()).toEqual([200, 403]);
  expect(await setupToken(db)).toBeUndefined();
});

it("stops guesses at one account, without shutting out its lab or its owner elsewhere", async () => {
  await failures(MOST_FAILURES.userAtAddress - 1, "sample-1", "192.0.2.1");
  expect((await logIn("Sample-1", "wrong", "192.0.2.1")).status).toBe(401);
  // Only the last address is the proxy's word.
  expect((await logIn("sample-1", PASSWORD, "192.0.2.9, 192.0.2.1")).status).toBe(429);
  await failures(MOST_FAILURES.address, "others", "192.0.2.2");
  expect((await logIn("sample-1", PASSWORD.normalize("NFD"), "192.0.2.2")).status).toBe(200);
  await failures(2, "sample-1", "192.0.2.2");
  expect((await logIn("sample-1", PASSWORD, "192.0.2.2")).status).toBe(429);
  await failures(MOST_FAILURES.user, "sample-1", "192.0.2.3");
  expect((await logIn("sample-1", PASSWORD, "192.0.2.4")).status).toBe(429);
});

it("bounds the hashing that waits, and lets addresses take turns", async () => {
  const [queue, order] = [new HashQueue(), []];
  const run = (address) => queue.run(address, async () => order.push(address));
  const flood = Array.from({ length: MOST_WAITING.address + 10 }, () => run("flood"));
  const outcomes = await Promise.allSettled([...flood, run("other")]);
  expect(outcomes.filter(({ reason }) => reason?.kind === "too-many")).toHaveLength(8);
  expect(order.indexOf("other")).toBe(3);
  const many = Array.from({ length: MOST_WAITING.all + 10 }, (_, index) => run(String(index)));
  expect((await Promise.allSettled(many)).filter(({ reason }) => reason)).toHaveLength(8);
});

it.each([
  ["/submissions", {}, 401],
  ["/session", {}, 413],
  ["/session", { "content-length": 100_000 }, 413],
  ["/roster", { authorization: `Bearer ${student.token}` }, 403],
  ["/submissions", { authorization: `Bearer ${student.token}`, "content-length": 9 * 2 ** 20 }, 413],
])("refuses a body for %s before it has all come (%#)", async (path, headers, status) => {
  const options = { method: "POST", headers: { "content-type": "application/json", ...headers } };
  const unfinished = request(`${site.url}/api/v1${path}`, options).on("error", () => {});
  unfinished.write(" ".repeat(20_000));
  const [response] = await once(unfinished, "response");
  unfinished.destroy();
  expect(response.statusCode).toBe(status);
});

it("refuses a source over its problem's limit, and stores nothing", async () => {
  expect((await student.submit("#".repeat(2 ** 21))).status).toBe(413);
  expect((await student.ask("GET", "/submissions")).body).toEqual([]);
});

it("neither stores nor logs a secret, even a password typed as the name", async () => {
  expect((await logIn(PASSWORD, "", "192.0.2.5")).status).toBe(401);
  const files = readdirSync(site.data).filter((name) => name.startsWith("juiz.db"));
  const dump = site.database && (await query(site.database, "select schema_to_xml('public', true, false, '')"));
  const kept = files.map((name) => readFileSync(join(site.data, name))).join("") + JSON.stringify([dump, site.logged]);
  expect(kept).toContain(sha256(student.token));
  expect([PASSWORD, student.token, invitation, cookie.split("=")[1]].filter((one) => kept.includes(one))).toEqual([]);
});
