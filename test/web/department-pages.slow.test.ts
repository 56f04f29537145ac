import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { hasChromium, overflowOf, PHONE } from "../support/browser.ts";
import { departmentSite, HALF, unzipped } from "../support/courses.ts";
import { inMinutes } from "../support/exams.ts";
import { describeNeeding } from "../support/needs.ts";
import { editorOf, holds, press, sees, write } from "../support/pages.ts";
import { folderWith } from "../support/scratch.ts";
import { axeFaults, visit } from "../support/visit.ts";
import { problemFiles, RIGHT } from "../support/web.ts";

const field = (page, name) => page.locator(`[name="${name}"]:visible`).first();
const loading = (page, action) => Promise.all([page.waitForEvent("load"), action()]);
const send = (page, name) => loading(page, () => press(page, name));
const follow = (page, name) => loading(page, () => page.getByRole("link", { name, exact: true }).first().click());
const unfold = (page, text) => page.locator("summary").filter({ hasText: text }).click();
const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function fill(page, values) {
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
}

async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await download.path());
}

/** The page comes to show this, is accessible, and fits a phone. */
async function shows(page, text) {
  await sees(page, "main", text);
  expect(await axeFaults(page)).toEqual([]);
  const size = page.viewportSize();
  await page.setViewportSize(PHONE.viewport);
  expect(await overflowOf(page)).toBe(0);
  await page.setViewportSize(size);
}

describeNeeding("Chromium", hasChromium, "a department in a browser", async () => {
  const { site, admin, course } = await departmentSite(problemFiles("double", { problem: { visibility: "open" } }));
  async function open(user, path, options = {}) {
    const page = await visit(site, user, path, { timezoneId: "UTC", ...options });
    page.setDefaultTimeout(90_000);
    return page.on("dialog", (dialog) => dialog.accept());
  }

  it("goes through a project's week, as each role", { timeout: 300_000 }, async () => {
    const { id, teacher, add, student } = await course();
    const home = `/courses/${id}`;
    const [ana, rui, eva, other] = await Promise.all(["PL1", "PL1", "PL1", "PL2"].map((one) => student(one)));
    const assistant = await add("assistant", "PL1");

    const teaching = await open(teacher, `${home}/manage`);
    await follow(teaching, "New assignment");
    const typed = (minutes) => inMinutes(minutes).slice(0, 16);
    await fill(teaching, { title: "Project", opensAt: typed(-600), closesAt: typed(60), scale: "20", teamSize: "2" });
    await field(teaching, "problems.0.problem").selectOption("double");
    await teaching.locator("#with-late").check();
    await teaching.locator("#with-review").check();
    await unfold(teaching, "PL2");
    await fill(teaching, { "late.flat": "25%", "late.cutoff": "2d", "review.weight": "50" });
    await fill(teaching, { "schedules.1.closesAt": typed(-120), "schedules.1.room": "Lab 2" });
    await shows(teaching, "Take late work");
    await send(teaching, "Create");
    const [made] = await teacher.must("GET", "/assignments");
    await follow(teaching, "Settings");
    await send(teaching, "Save");
    expect(await teacher.must("GET", `/assignments/${made.id}`)).toMatchObject({
      teamSize: 2,
      late: { flat: "25%", cutoff: "2d" },
      review: { weight: 50 },
      schedules: [{ section: "PL2", room: "Lab 2" }],
    });

    const [anas, ruis] = [await open(ana, home, PHONE), await open(rui, `${home}/teams/${made.id}`)];
    await follow(anas, "Form a team of up to 2");
    await field(anas, "name").fill("The <b>Pair");
    await send(anas, "Make a team");
    await field(ruis, "code").fill(await anas.locator(".team-code").innerText());
    await send(ruis, "Join a team");
    await shows(ruis, ana.username);
    await anas.goto(`${home}/problems/double`);
    await write(anas, HALF);
    await expect.poll(async () => (await ana.must("GET", "/drafts")).length, { timeout: 20_000 }).toBe(1);
    await press(anas, "Submit");
    await sees(anas, "main", "Wrong Answer");
    await eva.judged(HALF);

    await teaching.goto(`${home}/manage/assignments/${made.id}/overrides`);
    await unfold(teaching, "Submit for a student");
    const forStudent = teaching.locator("#submit-for");
    await field(forStudent, "username").selectOption(other.username);
    await field(forStudent, "source").setInputFiles(textFile("answer.py", RIGHT));
    await field(forStudent, "receivedAt").fill(typed(-60));
    await send(teaching, "Submit");
    await shows(teaching, /Submitted by\s*sample-instructor[\s\S]*Accepted/);
    await teaching.goto(`${home}/manage/assignments/${made.id}/review`);
    await fill(teaching, { text: "A fixed answer", points: "-40" });
    await send(teaching, "Add the item");

    const reviewing = await open(assistant, `${home}/manage/assignments/${made.id}/review`);
    expect(await reviewing.locator("main").innerText()).not.toContain(other.username);
    await follow(reviewing, "Review the next");
    await shows(reviewing, "1 of 2");
    for (const key of ["g", "ArrowDown", "Escape", "1", "l", "2", "Enter"]) await reviewing.keyboard.press(key);
    await reviewing.keyboard.type("Use n <here>\n");
    await sees(reviewing, "#code", "Use n <here>");
    await sees(reviewing, "#totals", "60");
    await loading(reviewing, () => reviewing.keyboard.press("d"));
    await sees(reviewing, "#code", "Use n <here>");
    expect(await reviewing.locator("[data-item]").isChecked()).toBe(true);
    await loading(reviewing, () => reviewing.keyboard.press("d"));
    await shows(reviewing, "2 of 2");

    await ruis.goto(`${home}/grades`);
    await shows(ruis, "Pending");
    await teaching.reload();
    await follow(teaching, "Review the next");
    await send(teaching, "Finish, and go to the next");
    await press(teaching, "Release to students");
    await sees(teaching, "main", "Hide from students");
    await ruis.reload();
    // Half of the mark is the judge's score, and half the review's 60.
    const [{ score }] = await ana.must("GET", "/submissions");
    await shows(ruis, `${(score + 60) / 10}/20`);
    await follow(ruis, "Review");
    await unfold(ruis, "Ask for a second look");
    await field(ruis, "text").fill("It passes the example");
    await send(ruis, "Send");
    await shows(ruis, /A fixed answer[\s\S]*It is waiting for an answer/);
    await reviewing.reload();
    await loading(reviewing, () => reviewing.locator(".note.warning a").click());
    await reviewing.getByRole("textbox", { name: "Answer" }).fill("By chance");
    await send(reviewing, "Send");
    await ruis.reload();
    await shows(ruis, "By chance");

    await teaching.goto(`${home}/manage/gradebook`);
    await shows(teaching, new RegExp(`${other.username}[^|]*?PL2\\s*75\\s*15`));
    const worksheet = `Identifier,Full name,ID number,Grade,Maximum Grade\nParticipant 1,Sample,${other.username},,20.00\n`;
    await field(teaching, "file").setInputFiles(textFile("grades.csv", worksheet));
    await press(teaching, "Fill in the grades");
    const filled = await downloaded(teaching, () => teaching.getByText("Download the filled file").click());
    expect(String(filled)).toContain(`${other.username},15`);
  });

  it("writes, checks, publishes and downloads a problem", { timeout: 300_000 }, async () => {
    const { id, teacher, student } = await course();
    const ana = await student();
    const page = await open(teacher, `/courses/${id}/manage/problems`);
    await field(page, "id").fill("largest");
    await send(page, "Create");
    await holds(page, "The largest number");
    const { source: sound } = await teacher.must("GET", "/own-problems/largest/file?path=problem.yaml");
    await write(page, "title: [");
    await press(page, "Verify and publish");
    await shows(page, "It was not published");
    await write(page, `visibility: open\n${sound.replace("The largest number", "The very largest")}`);
    await editorOf(page).press("Control+Enter");
    await sees(page, ".preview", "The very largest");
    await press(page, "Verify and publish");
    await shows(page, "This version is in service");
    expect((await ana.must("GET", "/problems/largest")).title).toBe("The very largest");
    await press(page, "Harden");
    await sees(page, "#check", /Cases that would catch more\s*No fault/);
    const zip = await downloaded(page, () => page.getByRole("link", { name: "Download", exact: true }).click());
    expect((await unzipped(new Response(zip)))["largest/problem.yaml"]).toContain("The very largest");

    await page.goto(`/courses/${id}/manage/problems`);
    await page.getByLabel("Or a folder").setInputFiles(join(folderWith(problemFiles("sent")), "sent"));
    await press(page, "Upload");
    await sees(page, "#own", "sent");
    await field(page, "copyOf").selectOption("double");
    const copy = await downloaded(page, () => press(page, "Download"));
    expect(Object.keys(await unzipped(new Response(copy)))).toContain("double/problem.yaml");
  });

  it("makes, copies and archives a course, and erases a person", async () => {
    const page = await open(admin, "/admin");
    await fill(page, { title: "Algorithms", term: "Autumn", id: "algo" });
    await send(page, "Create");
    const ana = await site.user("sample-leaver", "student", { course: "algo" });
    await page.goto("/courses/algo/manage/course");
    await fill(page.locator("#copy"), { term: "Spring", id: "algo-next" });
    await send(page, "Copy to a new term");
    expect(page.url()).toContain("/courses/algo-next/manage");
    await page.goto("/admin");
    await loading(page, () => page.locator(".card", { hasText: "Autumn" }).getByRole("button").click());
    await shows(await open(ana, "/courses/algo"), "Problems");
    expect((await ana.submit(RIGHT)).status).toBe(409);

    await page.goto("/admin/people?search=leaver");
    await unfold(page, "Erase this person");
    await page.getByLabel("Type their username").fill(ana.username);
    await send(page, "Erase for good");
    await shows(page, "Nobody fits");
  });
});
