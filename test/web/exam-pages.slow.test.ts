// Pages that are held open while an exam opens, is edited and closes.
import { expect, test } from "vitest";
import { hasChromium, overflowOf, PHONE } from "../support/browser.ts";
import { examSite, inMinutes } from "../support/exams.ts";
import { describeNeeding } from "../support/needs.ts";
import { deafen, editorOf, holds, newTab, press, sees, wake, write } from "../support/pages.ts";
import { axeFaults, visit } from "../support/visit.ts";
import { RIGHT, WRONG } from "../support/web.ts";

const { site, teacher, assign, student } = await examSite(["shared", "lab", "both"], ["secret"]);
const places = async (user) => (await user.ask("GET", "/submissions")).body.map(({ assignment }) => assignment);

describeNeeding("Chromium", hasChromium, "an open page", () => {
  test("follows an exam from practice to its end by the server's clock, and loses no code", async () => {
    const ana = await student();
    const page = await visit(site, ana, "/", { timezoneId: "Asia/Tokyo" });
    await page.clock.setSystemTime(Date.now() + 3_600_000);
    const exam = await assign("shared", { title: "Final", exam: true, opensAt: inMinutes(5), maxAttempts: 2 });
    await page.goto("/problems/shared");
    await write(page, `${RIGHT}# practice`);
    await exam.edit({ opensAt: inMinutes(0.08) });
    await sees(page, "#sending", "Counts in “Final”. Attempts left: 2 of 2.");
    await sees(page, "#clocks", /Time left: 59:\d\d/);
    expect((await page.locator("main").innerText()) + (await editorOf(page).innerText())).not.toContain("# practice");
    await write(page, `${WRONG}# exam`);
    await press(page, "Submit");
    await sees(page, "#verdict", "Wrong Answer");
    expect(new Set((await page.locator("time").allInnerTexts()).map((time) => time.split(" ").at(-1))).size).toBe(1);
    await ana.submit(WRONG, "shared");
    await write(page, "# never sent");
    await sees(page, "#sending", "0 of 2");
    expect(await page.getByRole("button", { name: "Submit" }).isDisabled()).toBe(true);
    await exam.edit({ closesAt: inMinutes(0.2), maxAttempts: 3 });
    await wake(page);
    await page.getByText("Submit soon").first().waitFor();
    await sees(page, "#alarm", "Submit soon");
    await sees(page, "#own-progress", "count for no assignment");
    await holds(page, "# never sent");
    await sees(page, "#other-drafts", "# practice");
    await teacher.ask("POST", `${exam.path}/extensions`, { username: ana.username, closesAt: inMinutes(30) });
    await wake(page);
    await sees(page, "#own-progress", "Your extension");
    await holds(page, "# never sent");
    expect(await places(ana)).toEqual([exam.id, exam.id]);
    await teacher.ask("DELETE", `${exam.path}/extensions/${ana.username}`);
  });

  test("that cannot reach the server says so, and stops offering Submit on time", async () => {
    await assign("lab", { closesAt: inMinutes(5) });
    const page = await visit(site, await student(), "/problems/lab");
    expect(await page.getByRole("button", { name: "Submit" }).isDisabled()).toBe(false);
    await deafen(page);
    await page.locator("#disconnected").waitFor();
    await page.clock.setSystemTime(Date.now() + 5 * 60_000);
    await page.getByText("Time is up.", { exact: true }).waitFor();
    expect(await page.getByRole("button", { name: "Submit" }).isDisabled()).toBe(true);
  });

  test.each(["opens", "is reopened"])("that says practice hands nothing in when an exam %s", async (event) => {
    const ana = await student();
    const times = event === "opens" ? { opensAt: inMinutes(30) } : { opensAt: inMinutes(-9), closesAt: inMinutes(-1) };
    const exam = await assign("shared", { title: "Final", exam: true, ...times });
    const page = await visit(site, ana, "/problems/shared");
    const hear = await deafen(page);
    await write(page, `${RIGHT}# practice`);
    await exam.edit({ opensAt: inMinutes(-9), closesAt: inMinutes(60) });
    await press(page, "Submit");
    await sees(page, "[role=alert]", "now belongs to “Final”");
    await hear();
    await sees(page, "#sending", "Counts in “Final”");
    await sees(page, "[role=alert]", "no attempt was spent");
    await holds(page, "def double(n: int)");
    expect(await places(ana)).toEqual([]);
  });

  test("with a homework and an exam on one problem, each link leads back to its own", async () => {
    const ana = await student();
    const homework = await assign("both", { title: "Homework", closesAt: inMinutes(20) });
    const page = await visit(site, ana, "/problems/both");
    await write(page, `${RIGHT}# homework`);
    const exam = await assign("both", { title: "Final", exam: true, opensAt: inMinutes(0) });
    await wake(page);
    for (const title of ["Final", "Homework"]) {
      await sees(page, "#sending", `Counts in “${title}”`);
      expect(await editorOf(page).innerText()).not.toContain("# homework");
      await press(page, "Submit");
      await sees(page, "#result", new RegExp(`${title}.*/100`, "s"));
      await page.locator("#result a:has(time)").click();
      await page.getByRole("link", { name: "Title of both" }).click();
      await sees(page, "#sending", `Counts in “${title}”`);
      await page.getByRole("link", { name: /^Work on it in/ }).click();
    }
    expect(await places(ana)).toEqual([homework.id, exam.id]);
  });

  test("under lockdown, shows nothing else, moves to another computer on release, and keeps the draft at the end", async () => {
    const ana = await student();
    const { id } = await ana.judged(`# lab code\n${RIGHT}`, "lab");
    const settings = { title: "Final", exam: true, lockdown: true, password: "room", minutes: 45, publishes: false };
    const exam = await assign("secret", settings);
    const page = await visit(site, ana);
    const earlier = await newTab(page, `/submissions/${id}`);
    await sees(earlier, ".code", "# lab code");
    const room = await visit(site, teacher, `/manage/assignments/${exam.id}/invigilation`);
    expect(await axeFaults(page)).toEqual([]);
    await page.getByLabel("The room's password").fill("ROOM");
    await press(page, "Start");
    await page.getByRole("link", { name: "Title of secret" }).click();
    await sees(page, "#clocks", /Time left: 44:/);
    await sees(earlier, "h1", "404");
    await write(page, "# half done");
    await sees(page, "#draft", "Draft saved on the server");
    expect(await axeFaults(page)).toEqual([]);

    const spare = await visit(site, ana, "/", PHONE);
    await sees(spare, "#problems", "ask the invigilator to release it");
    await sees(room, "#room tr", new RegExp(`${ana.username}.*Sitting.*4\\d:\\d\\d.*127.0.0.1.*turned away`, "s"));
    expect(await axeFaults(room)).toEqual([]);
    room.once("dialog", (dialog) => dialog.accept());
    await press(room, "Release");
    await spare.getByLabel("The room's password").fill("room");
    await press(spare, "Continue on this computer");
    await spare.getByRole("link", { name: "Title of secret" }).click();
    await holds(spare, "# half done");
    await page.locator("#signed-out").waitFor();
    expect(await overflowOf(spare)).toBe(0);

    await write(spare, "# the last keys");
    await exam.edit({ closesAt: inMinutes(0) });
    await wake(spare);
    await sees(spare, `[id="${exam.id}"]`, "its problems are not shown again");
    await spare.getByRole("link", { name: "Your drafts" }).click();
    await sees(spare, ".code", "# the last keys");
    expect(await axeFaults(spare)).toEqual([]);
  });
});
