import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import yauzl from "yauzl";
import { feedbackPages } from "../../../grader/report/html/feedback-page.ts";
import { moodleFeedbackZip } from "../../../grader/report/html/feedback-zip.ts";
import { hasChromium, openPage, overflowOf, PHONE } from "../../support/browser.ts";
import { describeNeeding } from "../../support/needs.ts";
import { awkwardClass, collect, HOSTILE_SHOWN } from "./sample.ts";

const { graded, sourceOf } = await awkwardClass();
const pagesOf = (changes = {}, lang = "en") => collect(feedbackPages({ ...graded, ...changes }, sourceOf, lang));
const pages = await pagesOf();

it("names no other student on anyone's page", () => {
  for (const { student, html } of pages) {
    const named = graded.students.map(({ id }) => id).filter((id) => html.toLowerCase().includes(id));
    expect(named).toEqual([student.id]);
    expect(html).not.toMatch(/alike|\d students/);
  }
});

it("tells of lateness, overrides, missing work and the judge's failure", () => {
  const [, bastos, cunha, dinis, esteves, faria] = pages.map(({ html }) => html);
  expect(bastos).toContain("The instructor set this mark. The mark that counts is 50 out of 100.");
  expect(cunha).toContain("Handed in 2 days late: 20% taken off.");
  expect(cunha).toContain("notes.docx is no program");
  expect(dinis).toContain("The instructor set this grade.");
  expect(esteves).toContain("it is not a zero");
  expect(esteves).not.toMatch(/\/srv\/course|0\/100/);
  expect(faria).toContain("Not handed in");
});

it("leaves out a hidden case that the run revealed", async () => {
  const result = structuredClone(graded.results[0]);
  const failure = structuredClone(result.stress.counterexample);
  failure.code.call = failure.finding.error.message = "SECRET";
  result.cases.find(({ example }) => !example).failure = failure;
  result.finding = failure.finding;
  const [{ html }] = await pagesOf({ results: [result] });
  expect(html).toContain("Runtime Error");
  expect(html).not.toContain("SECRET");
});

it("gives any id a safe file name of its own, whoever else is in the class", async () => {
  const ids = [
    "ana",
    "Ana",
    "ana.",
    "Inês",
    "Ine\u0302s",
    "../x",
    "a\\b",
    "con",
    "NUL",
    "",
    "李",
    "王",
    "-x",
    "x".repeat(300),
  ];
  const namesOf = async (some) =>
    (await pagesOf({ students: some.map((id) => ({ id })) })).map(({ filename }) => filename);
  const names = await namesOf(ids);
  for (const name of names) expect(name).toMatch(/^(?!(con|nul)\.)[a-z0-9][a-z0-9_-]{0,80}\.html$/);
  expect(new Set(names).size).toBe(ids.length);
  expect(names[0]).toBe("ana.html");
  expect(await namesOf(["Ana"])).toEqual([names[1]]);
  expect(await namesOf([names[1].replace(".html", "")])).not.toEqual([names[1]]);
});

const FOLDERS = [
  "Inês Sá_71_assignsubmission_file",
  "Inês Sá_72_assignsubmission_file_",
  "../A_73_assignsubmission_file",
];
const fromMoodle = {
  ...graded,
  students: graded.students.map((student, index) => ({
    ...student,
    moodle: FOLDERS[index] && { participant: `${71 + index}`, folder: FOLDERS[index] },
  })),
};

it("zips each Moodle student's page under their folder", async () => {
  expect(moodleFeedbackZip(graded, sourceOf, "en")).toBeUndefined();
  const bytes = Buffer.concat(await collect(moodleFeedbackZip(fromMoodle, sourceOf, "en")));
  const zip = await promisify(yauzl.fromBuffer)(bytes);
  const entries = [];
  await new Promise((done) => zip.on("entry", (entry) => entries.push(entry)).on("end", done));
  expect(entries.map(({ fileName }) => fileName)).toEqual(
    [FOLDERS[0], FOLDERS[1], ".. A_73_assignsubmission_file"].map((folder) => `${folder}/feedback.html`),
  );
  for (const [index, entry] of entries.entries())
    expect(await text(await promisify(zip.openReadStream.bind(zip))(entry))).toBe(pages[index].html);
});

it("fails, and does not hang, when a page of the zip cannot be made", async () => {
  const unreadable = () => Promise.reject(new Error("unreadable"));
  await expect(collect(moodleFeedbackZip(fromMoodle, unreadable, "en"))).rejects.toThrow("unreadable");
});

describeNeeding("Chromium", hasChromium, "a feedback page", () => {
  it("fits a phone, keeps text as text, and prints on white from a dark screen", async () => {
    const page = await openPage((await pagesOf({}, "pt"))[0].html, { ...PHONE, colorScheme: "dark" });
    expect(await page.innerText("h1")).toBe(`Abreu ${HOSTILE_SHOWN}`);
    expect(await page.innerText(".total")).toBe("Nota 0,0 em 20");
    expect(await overflowOf(page)).toBe(0);
    await page.emulateMedia({ media: "print" });
    expect(await page.locator("main").evaluate((main) => getComputedStyle(main).backgroundColor)).toBe(
      "rgb(255, 255, 255)",
    );
  });
});
