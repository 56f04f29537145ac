import { expect, test } from "vitest";
import { now } from "../../grader/service/storage/tables.ts";
import { safePath } from "../../grader/web/pages/entrance.ts";
import { problemFiles, RIGHT, sharedSite, WRONG } from "../support/web.ts";

const site = await sharedSite({
  ...problemFiles("double"),
  ...problemFiles("secret", { problem: { visibility: "hidden" } }),
  ...problemFiles("scripts", { problem: { visibility: "hidden", languages: ["javascript", "python"] } }),
});
const [ana, teacher] = [await site.user("ana"), await site.user("teacher", "instructor")];

test("a problem comes with its statement and starters, and without its hidden cases or reference", async () => {
  expect((await ana.ask("GET", "/problems")).body.map(({ id }) => id)).toEqual(["double"]);
  expect((await ana.ask("GET", "/problems/secret")).status).toBe(404);
  const { body } = await ana.ask("GET", "/problems/double");
  expect(body.languages[0]).toMatchObject({
    id: "python",
    statement: expect.stringContaining("Return twice the number."),
    starter: expect.stringContaining("def double("),
  });
  expect(JSON.stringify(body)).not.toMatch(/(?<![\da-f])(777|1554)(?![\da-f])|2 \* n/);
});

test("progress follows the assignment's rule and an override, and keeps the reason back", async () => {
  const times = { opensAt: "2020-01-01T00:00", closesAt: "2099-01-01T00:00", timeZone: "UTC" };
  const settings = { title: "Week 1", problems: [{ problem: "double" }], counts: "last", maxAttempts: 3, ...times };
  const { id } = (await teacher.ask("POST", "/assignments", settings)).body;
  const [right, wrong] = [await ana.judged(RIGHT), await ana.judged(WRONG)];
  const seen = async () => (await ana.ask("GET", "/problems")).body[0];
  expect(await seen()).toMatchObject({
    progress: { submission: right.id, score: 100 },
    assignments: [{ progress: { submission: wrong.id, score: wrong.score, attempts: 2, maxAttempts: 3 } }],
  });
  const override = { username: "ana", problem: "double", score: 75, reason: "Oral defence" };
  await teacher.ask("POST", `/assignments/${id}/overrides`, override);
  expect((await seen()).assignments[0].progress).toMatchObject({ score: 75, overridden: true });
  expect(JSON.stringify(await seen())).not.toContain("Oral");
});

test("the editor opens in the first language that the problem lists", async () => {
  const page = await fetch(`${site.url}/problems/scripts`, { headers: { authorization: `Bearer ${teacher.token}` } });
  expect((await page.text()).match(/<option value="(\w+)"[^>]* selected/)?.[1]).toBe("javascript");
});

test.for([
  ["/problems/double?language=c", "/problems/double?language=c"],
  ["/a b?c={id} d", "/a%20b?c=%7Bid%7D%20d"],
  ...["//other.invalid", "/\\other.invalid", "/.//other.invalid", "/\t/other.invalid", "https://other.invalid/x"].map(
    (next) => [next, "/"],
  ),
  ["javascript:alert(1)", "/"],
  ["http://", "/"],
])("after signing in, %j leads to %j", ([next, path]) => {
  expect(safePath(next)).toBe(path);
});

test("a file is shown alike however it was saved", async () => {
  const text = "# ação\n";
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  const saved = [Buffer.from(text), Buffer.from(`\ufeff${text}`), Buffer.from(text, "latin1"), utf16];
  for (const bytes of [...saved, utf16.subarray(2), Buffer.from(utf16).swap16()])
    expect((await ana.ask("POST", "/decodings", { source: bytes.toString("base64") })).body).toEqual({ text });
});

test("a problem's page points to what staff said about it, and after the deadline shows the mark, not practice", async () => {
  const rui = await site.user("rui");
  const headers = { authorization: `Bearer ${rui.token}` };
  const page = async () => (await fetch(`${site.url}/problems/double`, { headers })).text();
  await rui.judged(WRONG);
  await rui.ask("POST", "/questions", { text: "Unanswered" });
  await teacher.ask("POST", "/announcements", { text: "On another problem", problem: "secret" });
  expect(await page()).not.toContain("data-news");
  await teacher.ask("POST", "/announcements", { text: "Ten minutes more" });
  await teacher.ask("POST", "/announcements", { text: "n may be negative", problem: "double" });
  expect(await page()).toMatch(/n may be negative.*Read all 2/s);
  await site.service.db.updateTable("assignments").set({ closesAt: now() }).execute();
  await rui.judged(RIGHT);
  expect((await page()).match(/id="own-progress".*?<\/dl>/s)[0]).toMatch(/Week 1.*Closed.*40\/100/s);
});
