import { expect, test } from "vitest";
import { hasChromium, overflowOf, PHONE } from "../support/browser.ts";
import { describeNeeding } from "../support/needs.ts";
import { editorOf, press, sees } from "../support/pages.ts";
import { folderWith } from "../support/scratch.ts";
import { C, inFolder, PYTHON, sumFiles } from "../support/several-files.ts";
import { axeFaults, visit } from "../support/visit.ts";
import { sharedSite } from "../support/web.ts";
import { zipOf } from "../support/zips.ts";

const site = await sharedSite(inFolder("sum", sumFiles({ visibility: "open", languages: ["python", "c"] })));

const tabsOf = (page) => page.locator("#tabs button").allInnerTexts();
const upload = (page, files) =>
  page
    .locator("#file")
    .setInputFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
    );

/** Presses a button, gives these answers to its questions, and returns the questions. */
async function answer(page, button, ...answers) {
  const asked = [];
  const reply = (dialog) => dialog.accept(answers[asked.push(dialog.message()) - 1]);
  page.on("dialog", reply);
  await press(page, button);
  page.off("dialog", reply);
  return asked;
}

async function write(page, text) {
  await editorOf(page).press("Control+a");
  await page.keyboard.insertText(text);
}

describeNeeding("Chromium", hasChromium, "several files in the editor", () => {
  test("a student adds, renames and removes files, finds them in the draft, and on another computer", async () => {
    const user = await site.user("sample-1");
    const page = await visit(site, user, "/problems/sum");
    await write(page, PYTHON["main.py"]);
    expect(await answer(page, "Add a file", "calc", "../calc.py", "sum.py", "clac.py")).toEqual([
      expect.stringContaining("end in one of: .py"),
      ...Array(2).fill(expect.stringContaining("will not do")),
      expect.stringContaining("Another file has that name"),
    ]);
    await write(page, "def add(a, b):\n    return a / 0\n");
    await answer(page, "Rename", "calc.py");
    await answer(page, "Add a file", "spare.py");
    await write(page, "(");
    expect(await answer(page, "Remove")).toEqual(["Remove spare.py and its code?"]);
    await page.reload();
    expect(await tabsOf(page)).toEqual(["sum.py", "calc.py"]);
    await press(page, "Submit");
    await sees(page, "#result", "on line 2 of calc.py");
    expect(await axeFaults(page)).toEqual([]);

    const elsewhere = await visit(site, user, "/problems/sum");
    await press(elsewhere, "calc.py");
    expect(await editorOf(elsewhere).innerText()).toContain("a / 0");
    await answer(elsewhere, "Start again");
    expect(await tabsOf(elsewhere)).toEqual(["sum.py"]);
  });

  test("a student opens several files, then a zip, then one file to replace its tab", async () => {
    const page = await visit(site, await site.user("sample-2"), "/problems/sum");
    await upload(page, PYTHON);
    await sees(page, "#tabs", "calc.py");
    const wrong = { ...C, "calc.c": C["calc.c"].replace("+", "-") };
    await upload(page, { "work.zip": await zipOf({ ...inFolder("work/src", wrong), "work/.idea/a.xml": "" }) });
    await sees(page, "#tabs", "calc.h");
    expect([await page.locator("#language").inputValue(), await tabsOf(page)]).toEqual(["c", Object.keys(C)]);
    page.once("dialog", (dialog) => dialog.accept());
    await upload(page, { "calc.c": C["calc.c"] });
    await sees(page, "#tabs [aria-current=true]", "calc.c");
    await press(page, "Submit");
    await sees(page, "#verdict", "Accepted");
    await page.setViewportSize(PHONE.viewport);
    expect(await overflowOf(page)).toBe(0);
  });

  test("a student opens a folder, of which only the code is sent", async () => {
    const page = await visit(site, await site.user("sample-3"), "/problems/sum");
    const junk = { "venv/lib/big.py": "#".repeat(6_000_000), "a.out": "\0" };
    const project = { "main.py": PYTHON["main.py"].replace("calc", "maths.calc"), "maths/calc.py": PYTHON["calc.py"] };
    await page.locator("#folder").setInputFiles(folderWith({ ...project, ...junk }));
    await sees(page, "#tabs", "calc.py");
    expect(await tabsOf(page)).toEqual(["main.py", "calc.py"]);
    await press(page, "Submit");
    await sees(page, "#result", "Files judged: main.py, maths/calc.py");
  });
});
