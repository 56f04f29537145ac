import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { fromNow } from "../../grader/service/storage/tables.ts";
import { hasChromium, overflowOf, PHONE } from "../support/browser.ts";
import { describeNeeding } from "../support/needs.ts";
import { press } from "../support/pages.ts";
import { axeFaults, visit } from "../support/visit.ts";
import { problemFiles, RIGHT, sharedSite, WRONG } from "../support/web.ts";

describeNeeding("Chromium", hasChromium, "an instructor in a browser", async () => {
  const site = await sharedSite({
    ...problemFiles("double"),
    ...problemFiles("twice"),
    "broken/problem.yaml": "title: [",
  });
  const [teacher, ana, rui] = [
    await site.user("teacher", "instructor"),
    await site.user("ana"),
    await site.user("<b>rui"),
  ];
  const hours = (count) => fromNow(count * 3_600_000).slice(0, 16);

  it("runs a contest from its creation to its grades", { timeout: 240_000 }, async () => {
    const page = await visit(site, teacher, "/manage", { timezoneId: "Atlantic/Reykjavik" });
    page.on("dialog", (dialog) => dialog.accept());
    const send = (name) => Promise.all([page.waitForEvent("load"), press(page, name)]);
    const follow = (name) =>
      Promise.all([page.waitForEvent("load"), page.locator("main").getByRole("link", { name }).first().click()]);
    const field = (name) => page.locator(`[name="${name}"]`);
    const shows = async (text) => {
      expect(await page.locator("main").innerText()).toMatch(text);
      expect(await axeFaults(page)).toEqual([]);
      await page.setViewportSize(PHONE.viewport);
      expect(await overflowOf(page)).toBe(0);
      await page.setViewportSize({ width: 1280, height: 800 });
    };

    await shows("The files of broken have a fault");
    await follow("New assignment");
    expect(await field("timeZone").inputValue()).toBe("Atlantic/Reykjavik");
    const typed = {
      title: "Cup <1>",
      timeZone: "Europe/Lisbon",
      opensAt: "2026-03-29T01:30",
      closesAt: hours(3),
      freezesAt: hours(-1),
      scale: "20",
    };
    for (const [name, value] of Object.entries(typed)) await field(name).fill(value);
    await field("ranking").selectOption("icpc");
    await press(page, "Add a problem");
    await press(page, "Add a problem");
    await field("problems.1.problem").selectOption("double");
    await field("problems.1.weight").fill("3");
    await field("problems.2.problem").selectOption("twice");
    await page.getByRole("button", { name: "Remove" }).first().click();
    await press(page, "Create");
    await page.getByRole("alert").waitFor();
    await shows("does not exist in Europe/Lisbon");
    // In a zone whose clocks change, a time near now may not exist either.
    await field("timeZone").fill("UTC");
    await field("opensAt").fill(hours(-3));
    await send("Create");

    const matrix = page.url();
    await Promise.all([ana.judged(RIGHT), rui.judged(WRONG)]);
    await page.getByTitle("Wrong Answer").waitFor();
    await shows(/ana\s+15\s+100/);
    await follow("Mistakes");
    await shows("1 student");
    await follow("<b>rui");
    await field("score").fill("50");
    await field("reason").fill("Explained it well");
    await send("Override the mark");
    await shows(/return 2[\s\S]*Explained it well\s+teacher/);
    await send("Rejudge");

    await page.goto(`${matrix}/extensions`);
    await field("username").first().selectOption("ana");
    await field("closesAt").fill(hours(30));
    await send("Grant extension");
    await shows("Last extension ends");
    await send("Withdraw");
    await follow("Settings");
    const before = await teacher.ask("GET", "/assignments");
    await send("Save");
    expect((await teacher.ask("GET", "/assignments")).body).toEqual([{ ...before.body[0], revision: 2 }]);
    await follow("Downloads");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("grades.csv", { exact: true }).click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toContain("<b>rui,<b>rui,50,0,7.5");
    await follow("Ranking");
    await shows("Students see only what was submitted before");
    await send("Unfreeze");
    expect((await ana.ask("GET", `/assignments/${before.body[0].id}/ranking`)).body.state).toBe("live");

    await page.goto("/manage/submissions?lang=pt");
    await field("verdict").selectOption("accepted");
    await send("Filtrar");
    await shows("Recebida");
    expect(await page.locator("tbody tr").allInnerTexts()).toEqual([expect.stringContaining("ana")]);
  });
});
