import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { MOST_TOKENS } from "../../grader/service/accounts/own.ts";
import { client, sharedSite } from "../support/web.ts";

const site = await sharedSite(undefined, { jobs: 0 });
const [admin, teacher] = [await site.user("admin", "admin"), await site.user("teacher", "instructor")];
const status = async (who, ...request) => (await who.ask(...request)).status;
const useLink = (link) =>
  status(client(site.url), "POST", "/invitation", { token: link.split("#")[1], password: "a password" });

describe("a roster", () => {
  const TEXT = "Número;Nome;Email\n007;João Exemplo;joao@example.edu\n8;=1+1;\nteacher;Not Them;\n";
  const send = (bytes) =>
    teacher.ask("POST", "/roster", { filename: "t1.csv", file: Buffer.from(bytes).toString("base64") });

  it("adds students once, however the file was saved, and their links go on working", async () => {
    const { body } = await send(TEXT);
    expect(body).toMatchObject({ added: [{ username: "007", name: "João Exemplo" }, {}], skipped: ["teacher"] });
    expect(body.csv).toContain(`8,'=1+1,,${site.url}/invitation#`);
    const windows = TEXT.replaceAll("\n", "\r\n");
    for (const bytes of [`\ufeff${windows}`, iconv.encode(windows, "win1252"), iconv.encode(windows, "utf16")])
      expect((await send(bytes)).body).toMatchObject({ added: [], updated: [], unchanged: ["007", "8"] });
    expect((await send("Number,Name\n8,Renamed\n")).body).toMatchObject({ added: [], updated: ["8"] });
    expect(await useLink(body.added[0].link)).toBe(200);
    const { body: csv } = await teacher.ask("POST", "/roster/links", {});
    expect(csv).toMatch(/^Username,Name,Email,Link\n8,Renamed,,\S+\n$/);
    expect(await useLink(body.added[1].link)).toBe(403);
  });

  it.each([
    ["Number,Name\n20,Fine\n,No Number\n", "t1.csv:3: this student has no number"],
    ["Number,Username\n20,a\n,20\n", "t1.csv:3: 20 is on line 2 too"],
    ["PK\x03\x04", "t1.csv is a workbook"],
    ["", "t1.csv is empty"],
  ])("is refused whole: %j", async (text, error) => {
    expect(await send(text)).toMatchObject({ status: 400, body: { error: expect.stringContaining(error) } });
    expect((await teacher.ask("GET", "/users")).body.map(({ username }) => username)).not.toContain("20");
  });
});

it("lets only an administrator change roles or act on staff", async () => {
  const [student, colleague] = [await site.user("sample-1"), await site.user("colleague", "instructor")];
  for (const request of [
    ["POST", "/users", { username: "new", role: "instructor" }],
    ["PATCH", `/users/${student.id}`, { role: "instructor" }],
    ["PATCH", `/users/${colleague.id}`, { name: "Renamed" }],
    ["POST", `/users/${colleague.id}/link`],
    ["DELETE", `/users/${colleague.id}/tokens`],
  ]) {
    expect(await status(teacher, ...request), request[1]).toBe(403);
    expect(await status(admin, ...request), request[1]).toBeLessThan(300);
  }
  expect(await status(colleague, "GET", "/account")).toBe(401);
  expect(await status(teacher, "PATCH", "/account", { role: "admin" })).toBe(200);
  expect((await teacher.ask("GET", "/account")).body.role).toBe("instructor");
});

it("does not let a student's link open the account that it was promoted to", async () => {
  const { id, link } = (await teacher.ask("POST", "/users", { username: "promoted" })).body;
  await admin.ask("PATCH", `/users/${id}`, { role: "instructor" });
  expect(await useLink(link)).toBe(403);
});

it("keeps the last administrator", async () => {
  for (const change of [{ role: "instructor" }, { disabled: true }])
    expect(await status(admin, "PATCH", `/users/${admin.id}`, change)).toBe(409);
  expect((await admin.ask("GET", "/account")).body.role).toBe("admin");
});

it("shuts out a disabled user, whose old tokens stay dead", async () => {
  const student = await site.user("sample-2");
  for (const disabled of [true, false]) {
    expect((await teacher.ask("PATCH", `/users/${student.id}`, { disabled })).body.disabled).toBe(disabled);
    expect(await status(student, "GET", "/account")).toBe(401);
  }
});

it("lets users revoke their own tokens and no others, and limits how many they have", async () => {
  const student = await site.user("sample-3");
  const { id, token } = (await student.ask("POST", "/account/tokens", { label: "laptop" })).body;
  expect(await status(teacher, "DELETE", `/account/tokens/${id}`)).toBe(404);
  expect(await status(client(site.url, token), "GET", "/account")).toBe(200);
  expect(await status(student, "DELETE", `/account/tokens/${id}`)).toBe(204);
  expect(await status(client(site.url, token), "GET", "/account")).toBe(401);
  const tries = Array.from({ length: MOST_TOKENS }, () => status(student, "POST", "/account/tokens", { label: "x" }));
  expect((await Promise.all(tries)).filter((one) => one === 409)).toHaveLength(1);
});

it("lets staff change their own name, and no student", async () => {
  const users = [await site.user("renamed-1"), await site.user("renamed-2", "instructor")];
  for (const user of users) await user.ask("PATCH", "/account", { name: "Somebody Else" });
  const accounts = await Promise.all(users.map((user) => user.ask("GET", "/account")));
  expect(accounts.map(({ body }) => body.name)).toEqual(["renamed-1", "Somebody Else"]);
});
