import { expect, test } from "vitest";
import { setupToken } from "../../grader/service/accounts/links.ts";
import { hasChromium, overflowOf, PHONE } from "../support/browser.ts";
import { describeNeeding } from "../support/needs.ts";
import { editorOf, press, sees } from "../support/pages.ts";
import { axeFaults, signInAs, visit } from "../support/visit.ts";
import { inviteToken, problemFiles, sharedSite, WRONG } from "../support/web.ts";

const title = { en: "Double", pt: "Dobro" };
const statement = { en: "Return twice the number.", pt: "Devolve o dobro do número." };
const site = await sharedSite({
  ...problemFiles("double", { problem: { title, statement, languages: ["python", "javascript"] } }),
  ...problemFiles("due", { problem: { title: "Due" } }),
  ...problemFiles("later", { problem: { title: "Surprise" } }),
});
const { db } = site.service;
const teacher = await site.user("teacher", "instructor");
const assign = async (problem, settings) => {
  const times = { opensAt: "2020-01-01T00:00", closesAt: "2098-07-01T23:59", timeZone: "Europe/Lisbon" };
  return (await teacher.ask("POST", "/assignments", { problems: [{ problem }], ...times, ...settings })).body.id;
};
const week = await assign("double", { title: "Week 1", maxAttempts: 3, ranking: "ioi" });
await assign("later", { title: "Week 2", opensAt: "2098-01-01T09:00" });

async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element.matches(":focus"))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${target}`);
}

describeNeeding("Chromium", hasChromium, "the students' pages", () => {
  test("one-time links make an administrator and set a password, and sign-in returns to the page asked for", async () => {
    const page = await visit(site, undefined, `/setup#${await setupToken(db)}`);
    const choose = async (repeated, button) => {
      await page.getByLabel(/^(New password|Nova palavra-passe)/).fill("correct horse");
      await page.getByLabel(/^Repe/).fill(repeated);
      await press(page, button);
    };
    expect(await axeFaults(page)).toEqual([]);
    await page.getByLabel("Username").fill("root");
    await choose("correct house", "Make the account");
    expect(await page.locator("input:invalid").count()).toBe(1);
    await choose("correct horse", "Make the account");
    await sees(page, "nav", "Manage");
    await press(page, "Sign out");
    await page.waitForURL("/login");

    await page.goto(`/invitation#${await inviteToken(db, (await site.user("eva")).id)}`);
    await page.getByRole("link", { name: "Português" }).click();
    await page.waitForURL(/lang=pt/);
    expect(await axeFaults(page)).toEqual([]);
    await choose("correct horse", "Guardar e iniciar sessão");
    await sees(page, "h1", "Problemas");
    expect(await page.locator("nav").innerText()).not.toContain("Gerir");
    await press(page, "Sair");
    await page.waitForURL("/login");

    await page.goto("/submissions");
    await page.getByLabel("Nome de utilizador").fill("eva");
    await page.getByLabel("Palavra-passe").fill("wrong horse");
    await page.keyboard.press("Enter");
    await sees(page, "[role=alert]", "estão errados");
    expect(await axeFaults(page)).toEqual([]);
    await page.getByLabel("Palavra-passe").fill("correct horse");
    await page.keyboard.press("Enter");
    await sees(page, "#history", "Ainda não foi submetido nada.");
  });

  test("by keyboard alone, a student picks a problem, runs the examples, submits and reads the verdict", async () => {
    const ana = await site.user("ana");
    await teacher.ask("POST", `/assignments/${week}/extensions`, { username: "ana", closesAt: "2098-07-03T12:00" });
    const page = await visit(site, ana);
    const list = await page.locator("main").innerText();
    expect(list).toMatch(/1 Jul 2098, 23:59 WEST\s+Your extension\s+3 Jul 2098, 12:00 WEST.*3 of 3.*Week 2/s);
    expect(list).not.toContain("Surprise");
    expect(await page.getByRole("link", { name: "Ranking" }).getAttribute("href")).toBe(`/rankings/${week}`);
    expect(await axeFaults(page)).toEqual([]);
    await tabTo(page, page.getByRole("link", { name: "Double" }));
    await page.keyboard.press("Enter");

    await tabTo(page, editorOf(page));
    expect(await editorOf(page).innerText()).toContain("def double(");
    await page.keyboard.press("Control+a");
    await page.keyboard.type("def double(n):\nreturn 2");
    await page.keyboard.press("Control+Enter");
    await sees(page, "#verdict", "The examples pass");
    await page.keyboard.press("Escape");
    await tabTo(page, page.getByRole("button", { name: "Submit" }));
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    await sees(page, "#verdict", "Wrong Answer");
    expect(await page.locator("#result").innerText()).toMatch(/double\(0\)\s+should return 0, and returned 2/);
    await sees(page, "#own-progress", /Wrong Answer.*2 of 3/);
    expect(await axeFaults(page)).toEqual([]);

    await page.goto("/submissions");
    expect(await page.locator("tbody tr").count()).toBe(1);
    expect(await axeFaults(page)).toEqual([]);
    await tabTo(page, page.locator("tbody a"));
    await page.keyboard.press("Enter");
    await sees(page, ".code", "return 2");
    expect(await axeFaults(page)).toEqual([]);
  });

  test("code outlives a lost connection and an ended session, and the next user cannot read it", async () => {
    const [rui, next] = [await site.user("rui"), await site.user("next")];
    const page = await visit(site, rui, "/problems/double");
    const context = page.context();
    await editorOf(page).press("Control+a");
    await page.keyboard.insertText("double = lambda n: n + n  # mine");
    await page.getByLabel("Language").selectOption("javascript");
    await sees(page, "#statement", "function double(");
    expect(await editorOf(page).innerText()).toContain("function double(");
    await page.getByLabel("Language").selectOption("python");
    await sees(page, "#statement", "def double(");

    await context.setOffline(true);
    await press(page, "Submit");
    await sees(page, "[role=alert]", "The server did not answer");
    await context.setOffline(false);
    await context.clearCookies();
    await press(page, "Submit");
    await sees(page, "[role=alert]", "Your session has ended");
    await signInAs(context, site, next);
    await press(page, "Submit");
    await sees(page, "[role=alert]", "Load the page again");
    expect((await next.ask("GET", "/submissions")).body).toEqual([]);

    const other = await context.newPage();
    await other.goto("/problems/double");
    expect(await editorOf(other).innerText()).not.toContain("# mine");
    expect(await other.evaluate("JSON.stringify(localStorage)")).not.toMatch(/# mine|23206d696e65/);
    await signInAs(context, site, rui);
    await other.reload();
    expect(await editorOf(other).innerText()).toContain("# mine");
    await other.close();
    await press(page, "Submit");
    await sees(page, "#verdict", "Accepted");
  });

  test("later work from another computer replaces a draft that was submitted, and no other", async () => {
    const user = await site.user("roaming");
    const page = await visit(site, user, "/problems/double");
    const afterSubmitting = async (comment) => {
      await user.submit(`double = lambda n: n + n  # ${comment}`);
      await page.reload();
      return editorOf(page).innerText();
    };
    await editorOf(page).press("Control+a");
    await page.keyboard.insertText("double = lambda n: n  # in the lab");
    await press(page, "Submit");
    await sees(page, "#verdict", "Wrong Answer");
    expect(await afterSubmitting("at home")).toContain("# at home");
    await editorOf(page).press("Control+a");
    await page.keyboard.insertText("# never sent");
    expect(await afterSubmitting("at home again")).toContain("# never sent");
  });

  test("on a phone and in Portuguese, a file is opened and submitted", async () => {
    const page = await visit(site, await site.user("ines"), "/problems/double", { ...PHONE, locale: "pt-PT" });
    await sees(page, "#statement", statement.pt);
    const open = (name, buffer) => page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer });
    await open("dobro.docx", Buffer.from("PK"));
    await sees(page, "[role=alert]", "terminado em: .py");
    await open("dobro.py", Buffer.alloc(2 ** 21));
    await sees(page, "[role=alert]", "ultrapassa o limite");
    await open("dobro.js", Buffer.from("\ufeff// ação <b>\r\nconst double = (n) => 2 * n;\r\n", "utf16le"));
    await editorOf(page).filter({ hasText: "// ação <b>" }).waitFor();
    await page.locator("#editor").scrollIntoViewIfNeeded();
    const topOf = async (selector) => (await page.locator(selector).last().boundingBox()).y;
    await expect
      .poll(async () => (await topOf(".cm-line")) - (await topOf(".cm-gutterElement")), { timeout: 10_000 })
      .toBeCloseTo(0, 0);
    await press(page, "Submeter");
    await sees(page, "#verdict", "Aceite");
    for (const path of ["/problems/double", "/", "/submissions"]) {
      await page.goto(path);
      expect(await overflowOf(page)).toBe(0);
    }
    expect(await axeFaults(page)).toEqual([]);
  });

  test("work sent from a page left open past the deadline is refused, kept, and then taken as practice", async () => {
    const [id, user] = [await assign("due", { title: "Week 0" }), await site.user("slow")];
    const page = await visit(site, user, "/problems/due");
    await editorOf(page).press("Control+a");
    await page.keyboard.insertText("double = lambda n: n + n");
    await db.updateTable("assignments").set({ closesAt: "2020-07-01T22:59:59.999Z" }).where("id", "=", id).execute();
    await press(page, "Submit");
    await sees(page, "[role=alert]", "“Week 0” closed on 1 Jul 2020, 23:59 WEST. Your work was not submitted.");
    await sees(page, "#own-progress", "count for no assignment");
    await sees(page, "[role=alert]", "Your work was not submitted.");
    expect((await user.ask("GET", "/submissions")).body).toEqual([]);
    await press(page, "Submit");
    await sees(page, "#result", /Practice.*Accepted/s);
  });

  test("the judge's failure is not a zero and costs no attempt", async () => {
    const tom = await site.user("tom");
    const { id, result } = await tom.judged(WRONG);
    const failed = { verdict: "requires-reevaluation", score: null };
    const stored = JSON.stringify({ ...result, ...failed, finding: { kind: "judge-fault", detail: "secret" } });
    await db
      .updateTable("submissions")
      .set({ ...failed, result: stored })
      .where("id", "=", id)
      .execute();
    const page = await visit(site, tom, "/problems/double");
    const text = await page.locator("main").innerText();
    expect(text).toMatch(/Not judged.*3 of 3.*not your fault/s);
    expect(text).not.toMatch(/\/100|secret/);
    expect(await editorOf(page).innerText()).toContain("return 2");
  });
});
