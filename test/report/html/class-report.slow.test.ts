import { execa } from "execa";
import { expect, it } from "vitest";
import { classReport } from "../../../grader/report/html/class-report.ts";
import { hasChromium, openPage, overflowOf, PHONE } from "../../support/browser.ts";
import { inRepository } from "../../support/juiz.ts";
import { describeNeeding } from "../../support/needs.ts";
import { awkwardClass, HOSTILE_SHOWN, reportOf } from "./sample.ts";

const { graded, sourceOf } = await awkwardClass();
const report = await reportOf(graded, sourceOf);
const NAMES = /abreu|bastos|cunha|dinis|esteves|faria|20251234/i;

const idsIn = (texts) => texts.map((text) => NAMES.exec(text)?.[0].toLowerCase()).join(" ");
const listed = async (page) => idsIn(await page.locator("#matrix bdi").allTextContents());
const rowOf = (page, name) => page.locator("#matrix tbody tr", { has: page.locator("th", { hasText: name }) });

it("has a browser script whose types check", async () => {
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "grader/report/html/browser"];
  expect(await execa(process.execPath, tsc, { cwd: inRepository(), reject: false })).toMatchObject({
    stdout: "",
    exitCode: 0,
  });
});

it("writes each program before it asks for the next", async () => {
  let [asked, written] = [0, 0];
  for await (const piece of classReport(graded, async () => `marker${++asked}`, "en")) {
    if (piece.includes(`marker${written + 1}`)) written++;
    expect(asked).toBe(written);
  }
  expect(written).toBe(5);
});

describeNeeding("Chromium", hasChromium, "the class report", () => {
  it("sorts by number, with what has no grade last, and filters", async () => {
    const page = await openPage(report);
    await page.getByRole("button", { name: "Grade" }).click();
    expect(await listed(page)).toBe("abreu faria cunha dinis bastos esteves");
    await page.keyboard.press("Enter");
    expect(await listed(page)).toBe("bastos dinis cunha abreu faria esteves");
    for (const [label, expected] of Object.entries({
      "Runtime Error": "abreu",
      "Not judged": "esteves",
      "Handed in nothing": "faria",
      Late: "cunha",
      Overridden: "bastos dinis",
    })) {
      await page.selectOption("#trait", { label });
      expect(await listed(page)).toBe(expected);
    }
    await page.fill("#search", "BASTOS ines");
    expect(await listed(page)).toBe("bastos");
    await page.fill("#search", "abreu");
    expect(await page.innerText("#students")).toMatch(/Shown: 0.*Nobody matches/s);
  });

  it("never counts the judge's failure as a zero, and groups mistakes", async () => {
    const page = await openPage(report);
    expect(await rowOf(page, "esteves").innerText()).toMatch(/^esteves\s+Pending\s+\?\s+Not judged\s*$/);
    expect(await page.innerText(".figures")).toMatch(/Mean grade\s+4\.3 \/20\s+Median grade\s+2\.5/);
    expect(await page.getAttribute(".histogram", "aria-label")).toBe("0 to 2: 2; 2 to 4: 1; 8 to 10: 1; 10 to 12: 1");
    expect(await page.innerText(".rates li")).toMatch(/0\/4$/);
    const group = page.locator(".mistake").first();
    expect(await group.innerText()).toMatch(/^2 students.*should return 1, and returned 0\s+cunha\s+dinis$/s);
    expect(await group.locator(".grid td").allInnerTexts()).toEqual(["@", "x"]);
  });

  it("opens a submission by keyboard, with hostile text as text and the faulty line marked", async () => {
    const page = await openPage(report);
    const button = rowOf(page, "abreu").getByRole("button");
    await button.press("Enter");
    expect(await page.innerText("#pane-title")).toContain(HOSTILE_SHOWN);
    expect(await page.innerText(".code li")).toBe(`# Abreu ${HOSTILE_SHOWN}`);
    expect(await page.innerText(".faulty")).toBe('    raise ValueError("Abreu was here")');
    expect(await page.innerText("dialog")).toContain("abreu/oldold");
    expect(await page.locator("img").count()).toBe(0);
    await page.keyboard.press("Escape");
    expect(await button.evaluate((element) => element === document.activeElement)).toBe(true);
  });

  it("marks each side's own passages in a similar pair", async () => {
    const page = await openPage(report);
    await page.getByRole("button", { name: "Compare" }).click();
    const declaration = "def accessible_stones(map):";
    expect(await page.locator("[data-passage=A]").allInnerTexts()).toEqual([declaration, "    return 0", declaration]);
    expect(await page.innerText("dialog")).toContain("evidence only");
  });

  it("hides names everywhere, even after a reload, until code is uncovered", async () => {
    const page = await openPage(report);
    const usualOrder = await listed(page);
    expect(await page.innerText("#mistakes")).toContain("Abreu was here");
    await page.fill("#search", "abreu");
    await page.getByRole("switch").check();
    for (const reloaded of [false, true]) {
      if (reloaded) await page.reload();
      expect(await page.innerText("body")).not.toMatch(NAMES);
      expect(await page.locator("body").ariaSnapshot()).not.toMatch(NAMES);
      expect(await page.locator("#matrix th .unnamed").allInnerTexts()).toEqual(
        [1, 2, 3, 4, 5, 6].map((n) => `Student ${n}`),
      );
      expect(await listed(page)).not.toBe(usualOrder);
    }
    await page.fill("#search", "abreu");
    expect(await listed(page)).toBe("");
    await page.fill("#search", "");
    await rowOf(page, "abreu").getByRole("button").click();
    await page.click("#uncover");
    expect(await page.innerText("dialog")).toContain("Abreu was here");
    await page.keyboard.press("Escape");
    for (const button of await page.locator("#matrix [data-open], #similar [data-open]").all()) {
      await button.press("Enter");
      expect(await page.innerText("dialog")).toContain("covered");
      expect(await page.innerText("dialog")).not.toMatch(NAMES);
      await page.keyboard.press("Escape");
    }
  });

  it.each(["en", "pt"])("fits a phone in %s", async (lang) => {
    const page = await openPage(await reportOf(graded, sourceOf, lang), PHONE);
    expect(await overflowOf(page)).toBe(0);
    await rowOf(page, "abreu").getByRole("button").press("Enter");
    expect(await overflowOf(page, "dialog")).toBe(0);
  });

  it("shows a class with nobody in it", async () => {
    const lists = ["students", "results", "unmatched", "mistakes", "caughtByStress", "similarity", "grades"];
    const page = await openPage(
      await reportOf({ ...graded, ...Object.fromEntries(lists.map((key) => [key, []])) }, sourceOf),
    );
    expect(await page.innerText("body")).toContain("No scores yet");
    expect(await page.innerText("body")).not.toMatch(/NaN|undefined/);
  });
});
