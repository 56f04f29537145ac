// Two tabs, two computers, a reload, a lost reply and a double click.
import { setTimeout as delay } from "node:timers/promises";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { expect, test } from "vitest";
import { sha256 } from "../../grader/support/text.ts";
import { hasChromium, PHONE } from "../support/browser.ts";
import { examSite, inMinutes } from "../support/exams.ts";
import { describeNeeding } from "../support/needs.ts";
import { editorOf, holds, newTab, press, sees, wake, write } from "../support/pages.ts";
import { axeFaults, visit } from "../support/visit.ts";
import { RIGHT } from "../support/web.ts";

const { site, teacher, assign, student } = await examSite(["lab", "sheet", "extra"]);
const get = async (who, path) => (await who.ask("GET", path)).body;
const saved = (page) => wake(page).then(() => sees(page, "#draft", "Draft saved on the server"));
const field = (page, name) => page.locator(`[name="${name}"]`);

/** Each reply takes 100 ms, and the second click falls after the first reply and before the next page. */
async function doubleClick(page, name) {
  await page.route("**/*", (route) => delay(100).then(() => route.continue()));
  const button = page.getByRole("button", { name, exact: true });
  await button.evaluate((element) => [0, 60, 160, 220].map((ms) => setTimeout(() => element.click(), ms)));
}

describeNeeding("Chromium", hasChromium, "nothing is lost or doubled:", () => {
  test("a space typed in a second tab leaves the first one's work", async () => {
    const first = await visit(site, await student(), "/problems/lab");
    const second = await newTab(first, "/problems/lab");
    await write(first, "# an hour of work");
    await holds(second, "# an hour of work");
    await editorOf(second).press("Space");
    await first.reload();
    await holds(first, "# an hour of work");
    expect(await first.locator("#other-drafts").isHidden()).toBe(true);
  });

  test("two computers that typed apart each keep their own, and are offered the other's", async () => {
    const ana = await student();
    const [lab, home] = [await visit(site, ana, "/problems/lab"), await visit(site, ana, "/problems/lab")];
    await home.context().setOffline(true);
    await write(home, "# at home");
    await sees(home, "#draft", "Draft kept in this browser");
    await write(lab, "# in the lab");
    await saved(lab);
    await home.goto("about:blank");
    await home.context().setOffline(false);
    await home.goto("/questions");
    await expect.poll(async () => (await get(ana, "/drafts")).length, { timeout: 20_000 }).toBe(2);
    await home.goto("/problems/lab");
    await holds(home, "# at home");
    await lab.reload();
    await holds(lab, "# in the lab");
    await lab.getByText("Other drafts (1)").click();
    expect(await axeFaults(lab)).toEqual([]);
    await press(lab, "Open in the editor");
    await holds(lab, "# at home");
    await sees(lab, "#other-drafts", "# in the lab");
  });

  test("a draft that release 222cae7 left in the browser is opened, and reaches the server", async () => {
    const ana = await student();
    const key = Buffer.from(sha256(`drafts ${ana.id}`), "hex");
    const sealed = Buffer.from(managedNonce(xchacha20poly1305)(key).encrypt(Buffer.from("# from before"))).toString(
      "hex",
    );
    const page = await visit(site, ana);
    await page.evaluate((item) => localStorage.setItem(...item), [`draft ${ana.username} lab python`, sealed]);
    await page.goto("/problems/lab");
    await holds(page, "# from before");
    await saved(page);
    await page.reload();
    await holds(page, "# from before");
    expect(await get(ana, "/drafts")).toHaveLength(1);
  });

  test("a browser that stores nothing still has its draft on the server", async () => {
    const page = await visit(site, await student());
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await page.goto("/problems/lab");
    await write(page, "# no room here");
    await sees(page, "#draft", "keep this page open");
    await saved(page);
    await page.reload();
    await holds(page, "# no room here");
  });

  test("Submit after a lost reply and a reload spends one attempt", async () => {
    const ana = await student();
    await assign("sheet", { maxAttempts: 3 });
    const page = await visit(site, ana, "/problems/sheet");
    await page.evaluate(() => {
      const real = fetch;
      const lose = () => Promise.reject(new TypeError("the reply was lost"));
      window.fetch = (url, options) =>
        url === "/api/v1/submissions" ? real(url, options).then(lose) : real(url, options);
    });
    await write(page, RIGHT);
    for (const then of [() => {}, () => page.reload()]) {
      await press(page, "Submit");
      await sees(page, "[role=alert]", "The server did not answer");
      await then();
    }
    await press(page, "Submit");
    await sees(page, "#verdict", "Accepted");
    await sees(page, "#sending", "2 of 3");
    expect(await get(ana, "/submissions")).toHaveLength(1);
  });

  test("a double click makes one assignment, whose half-filled form outlived a reload, and one announcement", async () => {
    const page = await visit(site, teacher, "/manage/assignments/new");
    const typed = { title: "Once", opensAt: "2020-01-01T09:00", closesAt: "2020-01-02T09:00" };
    for (const [name, value] of Object.entries(typed)) await field(page, name).fill(value);
    await field(page, "problems.0.problem").selectOption("lab");
    await press(page, "Add a problem");
    await field(page, "problems.1.problem").selectOption("extra");
    await field(page, "exam").check();
    await page.reload();
    expect(await axeFaults(page)).toEqual([]);
    await doubleClick(page, "Create");
    await sees(page, "h1", "Once");
    const made = (await get(teacher, "/assignments")).filter(({ title }) => title === "Once");
    expect(made).toMatchObject([
      { exam: true, publishes: false, problems: [{ problem: "lab" }, { problem: "extra" }] },
    ]);
    await page.goto("/manage/questions");
    await page.getByText("Make an announcement").click();
    await page.getByRole("textbox", { name: "Announcement" }).fill("Said once");
    await doubleClick(page, "Publish");
    await sees(page, "#questions", "Said once");
    const [announcement, ...more] = await get(teacher, "/questions");
    expect(more).toEqual([]);
    await teacher.ask("DELETE", `/questions/${announcement.id}`);
  });

  test("a title saved from an older Settings tab is refused, kept, and then leaves the newer deadline", async () => {
    const sheet = await assign("sheet", { opensAt: "2020-01-01T09:00", closesAt: "2020-01-02T09:00" });
    const page = await visit(site, teacher, `/manage/assignments/${sheet.id}/settings`);
    await field(page, "title").fill("A better title");
    const { closesAt } = (await sheet.edit({ closesAt: "2020-01-09T09:00" })).body;
    await press(page, "Save");
    await sees(page, "[role=alert]", "changed after you opened them");
    await press(page, "Show what changed, and keep what I typed");
    await sees(page, ".restored-note", "is back");
    await press(page, "Save");
    await sees(page, "h1", "A better title");
    expect((await get(teacher, sheet.path)).closesAt).toBe(closesAt);
  });

  test("a question and its answer outlive reloads, others' work and each other, and both sides are told", async () => {
    const ana = await student();
    await assign("extra", { closesAt: inMinutes(10) });
    const staff = await visit(site, teacher, "/manage/users");
    const phone = await visit(site, ana, "/questions", PHONE);
    await phone.getByLabel("Your question").fill("Is 0 even?");
    await phone.reload();
    await press(phone, "Send");
    await sees(phone, "#questions", "Is 0 even?");
    await phone.goto("/problems/lab");
    await phone.getByRole("button", { name: "Submit" }).scrollIntoViewIfNeeded();

    await staff.getByRole("link", { name: "1 new question" }).click();
    const answer = staff.locator("article").filter({ hasText: "Is 0 even?" }).getByRole("textbox");
    await answer.waitFor();
    await staff.locator("[data-news]").waitFor({ state: "detached" });
    await answer.fill("Yes, it");
    await staff.reload();
    const [{ id }] = await get(ana, "/questions");
    await (await student()).ask("POST", "/questions", { text: "And 1?" });
    await answer.press("End");
    await sees(staff, "#questions", "To answer (2)");
    await teacher.ask("PUT", `/questions/${id}/answer`, { text: "It is even." });
    await sees(staff, "#questions", "To answer (1)");
    await staff.keyboard.type(" is.");
    await staff.locator(`#answer-${id}`).getByRole("button", { name: "Send" }).click();
    await sees(staff, "[role=alert]", "was given another answer");
    expect(await answer.inputValue()).toBe("Yes, it is.");

    await sees(phone, "#news", "It is even.");
    expect([await phone.evaluate("scrollY > 100"), (await phone.locator("#news").boundingBox()).y]).toEqual([true, 0]);
    expect(await phone.title()).toMatch(/^\(1\) /);
    expect(await axeFaults(phone)).toEqual([]);
    await phone.goto("/submissions");
    await press(phone, "Mark as read");
    await phone.locator("[data-news]").waitFor({ state: "detached" });
    await teacher.ask("POST", "/announcements", { text: "A long one. ".repeat(30) });
    await phone.getByRole("link", { name: "Read it" }).click();
    await sees(phone, "article.new", "A long one.");
    await phone.locator("[data-news]").waitFor({ state: "detached" });
    expect((await get(ana, "/pulse")).unread).toBe(0);
  });
});
