import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fromNow } from "../../grader/service/storage/tables.ts";
import { hasChromium, openPage, overflowOf, PHONE } from "../support/browser.ts";
import { juiz } from "../support/juiz.ts";
import { describeNeeding } from "../support/needs.ts";
import { folderWith } from "../support/scratch.ts";
import { axeFaults, visit } from "../support/visit.ts";
import { problemFiles, RIGHT, sharedSite } from "../support/web.ts";

const IDS = ["double", "homework", "contest", "exam"];
const site = await sharedSite(
  Object.assign({}, ...IDS.map((id) => problemFiles(id)), problemFiles("quiet", { problem: { why: false } })),
);
const teacher = await site.user("sample-teacher", "instructor");
const HOUR = 3_600_000;
const WRONG = [
  "def double(n):",
  "    rows = [[0, 0], [0, 0]]",
  "    tags = ['<b>x</b>']",
  "    for r in range(2):",
  "        rows[r][1] = n",
  "    print('<i>')",
  "    return rows[0][1] - rows[1][1]",
].join("\n");
const QUIET = WRONG.replace("print('<i>')", "pass");
const BUTTON = "Show me where it goes wrong";

const settings = (problem, more = {}) => ({
  title: problem,
  problems: [{ problem }],
  opensAt: fromNow(-HOUR),
  closesAt: fromNow(HOUR),
  timeZone: "UTC",
  ...more,
});
const assign = async (problem, more = {}) => (await teacher.ask("POST", "/assignments", settings(problem, more))).body;
const asking = async (user, { id }) => (await user.ask("POST", `/submissions/${id}/why`)).status;

describe("over HTTP", () => {
  test("a student asks, twice, and gets the line and the steps for one job and no new submission", async () => {
    const user = await site.user("sample-1");
    const submission = await user.judged(QUIET);
    expect(submission.result).not.toHaveProperty("why");
    expect((await user.ask("GET", `/submissions/${submission.id}/why`)).status).toBe(404);
    expect(await Promise.all([asking(user, submission), asking(user, submission)])).toEqual([202, 202]);
    const { why } = await user.done(`${submission.id}/why`);
    expect([why.line, why.trace[0].line]).toEqual([7, 2]);
    expect((await user.ask("GET", "/submissions")).body).toHaveLength(1);
    const jobs = await site.service.db
      .selectFrom("jobs")
      .select("id")
      .where("owner", "=", user.id)
      .where("submissionId", "is", null)
      .execute();
    expect(jobs).toHaveLength(1);
    expect((await user.ask("GET", `/runs/${jobs[0].id}`)).status).toBe(404);
    expect(await asking(await site.user("sample-2"), submission)).toBe(404);
  });

  test("it is refused for a right program, and where the problem or a contest has it off", async () => {
    const user = await site.user("sample-3");
    expect((await assign("contest", { ranking: "icpc" })).why).toBe(false);
    for (const [source, problem] of [
      [RIGHT, "double"],
      [QUIET, "quiet"],
      [QUIET, "contest"],
    ])
      expect(await asking(user, await user.judged(source, problem)), problem).toBe(403);
  });

  test("turning it off takes back an answer, for earlier practice too, and an older client does not turn it on", async () => {
    const user = await site.user("sample-4");
    const practice = await user.judged(QUIET, "homework");
    expect(await asking(user, practice)).toBe(202);
    await user.done(`${practice.id}/why`);
    const opensAt = fromNow(0);
    const { id, why } = await assign("homework", { opensAt });
    expect(why).toBe(true);
    await teacher.ask("PUT", `/assignments/${id}`, settings("homework", { opensAt, why: false }));
    expect((await teacher.ask("PUT", `/assignments/${id}`, settings("homework", { opensAt }))).body.why).toBe(false);
    expect((await user.ask("GET", `/submissions/${practice.id}/why`)).status).toBe(403);
  });

  test("an exam never has it, even once it has closed", async () => {
    const user = await site.user("sample-5");
    const { id } = await assign("exam", { exam: true, why: true });
    const submission = await user.judged(QUIET, "exam");
    expect(await asking(user, submission)).toBe(403);
    await teacher.ask("PUT", `/assignments/${id}`, settings("exam", { exam: true, closesAt: fromNow(-1) }));
    expect((await user.ask("GET", `/submissions/${submission.id}`)).body.result.stress.counterexample).not.toBeNull();
    expect(await asking(user, submission)).toBe(403);
  });
});

describeNeeding("Chromium", hasChromium, "the stepper", () => {
  const stateOf = async (page) => [
    await page.locator(".current").innerText(),
    await page.locator(".step:visible > p").first().innerText(),
  ];

  async function stepsThrough(page) {
    await page.locator(".current").waitFor();
    expect(await stateOf(page)).toEqual([expect.stringContaining("rows = "), "Step 1 of 10. Line 2 runs next."]);
    await page.getByRole("button", { name: "Forward" }).click();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"])
      await page.keyboard.press(key);
    expect(await stateOf(page)).toEqual([expect.stringContaining("for r in"), "Step 5 of 10. Line 4 runs next."]);
    expect(await page.locator(".step:visible .cells .changed").allInnerTexts()).toEqual(["1"]);
    expect(await page.locator(".step:visible").innerText()).toContain("'<b>x</b>'");
    for (const key of ["End", "ArrowRight"]) await page.keyboard.press(key);
    expect((await stateOf(page))[1]).toBe("Step 10 of 10. Line 7 returns 0.");
    await page.getByRole("slider").press("Home");
    expect((await stateOf(page))[1]).toContain("Step 1 of");
    expect(await page.locator(".suspect").innerText()).toContain("return rows");
    expect(await overflowOf(page)).toBe(0);
  }

  test.each([
    ["a desktop", {}],
    ["a phone", PHONE],
  ])("on the site comes from a button, on %s", async (name, options) => {
    const user = await site.user(`sample-${name.slice(2)}`);
    await user.judged(QUIET);
    const page = await visit(site, user, "/problems/double", options);
    await page.getByRole("button", { name: BUTTON }).click();
    await stepsThrough(page);
    expect(await axeFaults(page)).toEqual([]);
  });

  test("the instructor's box takes the button away", async () => {
    const user = await site.user("sample-6");
    const { id } = await assign("double");
    const submission = await user.judged(QUIET);
    const form = await visit(site, teacher, `/manage/assignments/${id}/settings`);
    const page = await visit(site, user, `/submissions/${submission.id}`);
    expect(await page.getByRole("button", { name: BUTTON }).count()).toBe(1);
    await form.getByLabel("Students may ask where").uncheck();
    await form.getByRole("button", { name: "Save" }).click();
    await form.waitForURL(`**/assignments/${id}`);
    await page.reload();
    expect(await page.getByRole("button", { name: BUTTON }).count()).toBe(0);
  });

  test("is in the feedback page, which needs no server, with what was printed as text", async () => {
    const root = folderWith({
      "class/sample/double.py": WRONG,
      ...problemFiles("double", { problem: { rules: { printing: "allow" } } }),
    });
    await juiz(["grade", "class", "--problems", ".", "--out", "out", "--why"], { cwd: root });
    const page = await openPage(readFileSync(join(root, "out/feedback/sample.html"), "utf8"));
    await stepsThrough(page);
    await page.keyboard.press("End");
    expect(await page.locator(".step:visible pre").innerText()).toBe("<i>");
  });
});
