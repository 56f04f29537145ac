import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { departmentSite, HALF, unzipped } from "../support/courses.ts";
import { inMinutes } from "../support/exams.ts";
import { problemFiles, RIGHT } from "../support/web.ts";

const { site, admin, course, get } = await departmentSite({
  ...problemFiles("stressed"),
  ...problemFiles("edited", { problem: { stress: false } }),
});

/** An assignment whose review makes 40% of a mark, with a rubric of two items. */
async function reviewed(settings = {}, review = {}) {
  const one = await course();
  const lab = await one.assign({ review: { weight: 40, ...review }, ...settings });
  const item = async (text, points) => (await one.teacher.must("POST", `${lab.path}/rubric`, { text, points })).id;
  const items = { names: await item("Unclear names", -10), loop: await item("Needless loop", -25) };
  const review_ = (id, user = one.teacher) => ({
    read: () => user.must("GET", `/submissions/${id}/review`),
    tick: (itemId, more) => user.must("PUT", `/submissions/${id}/review/items/${itemId}`, { applied: true, ...more }),
    comment: (body) => user.must("POST", `/submissions/${id}/review/comments`, body),
    finish: (more) => user.must("PATCH", `/submissions/${id}/review`, { done: true, ...more }),
  });
  const release = (released = true) => one.teacher.must("PATCH", `${lab.path}/reviews`, { released });
  const tasks = (user = one.teacher) => user.must("GET", `${lab.path}/reviews`);
  return { ...one, lab, items, review: review_, release, tasks };
}

it("weighs the review with the judge's score, and shows the student nothing of it until it is released", async () => {
  const { id: courseId, lab, teacher, student, items, review, release } = await reviewed();
  const [ana, idle] = [await student(), await student()];
  const { id } = await ana.judged(HALF);
  const own = async () => (await ana.must("GET", `${lab.path}/marks`))[0];
  const before = await own();
  expect(before).toMatchObject({
    grade: null,
    marks: { double: { score: null, judged: 50, review: { weight: 40, score: null } } },
  });
  await review(id).tick(items.loop);
  await review(id).comment({ text: "Use <n> here", line: 2 });
  expect(await lab.grades(ana, idle)).toEqual([null, 0]);
  await review(id).finish({ adjustment: 5, summary: "Nearly" });
  expect(await lab.grades(ana)).toEqual([0.6 * 50 + 0.4 * 80]);
  expect([await own(), (await ana.ask("GET", `/submissions/${id}/review`)).status]).toEqual([before, 404]);
  await release();
  expect(await own()).toMatchObject({ grade: 62, marks: { double: { review: { score: 80 }, reviewed: id } } });
  expect(await review(id, ana).read()).toMatchObject({
    score: 80,
    items: [{ points: -25 }],
    summary: "Nearly",
    comments: [{ line: 2 }],
  });
  expect(await (await get(ana, `/courses/${courseId}/submissions/${id}`)).text()).toContain(
    'return 2<span class="comment">Use &#60;n&#62; here',
  );
  const page = Object.values(
    await unzipped(await get(teacher, `/api/v1/courses/${courseId}${lab.path}/downloads/feedback.zip`)),
  ).join();
  for (const words of ["Needless loop", "Nearly", "Line 2", "Review: 80, for 40%"]) expect(page).toContain(words);
  await release(false);
  expect(await own()).toEqual(before);
});

it("changes every mark with a rubric item, keeps a mark between 0 and 100, and logs each change", async () => {
  const { lab, teacher, student, items, review, log } = await reviewed({}, { weight: 100 });
  const ana = await student();
  const { id } = await ana.judged(RIGHT);
  await review(id).tick(items.names);
  await review(id).finish();
  const path = `${lab.path}/rubric/${items.names}`;
  const gradeWith = (points) => teacher.must("PUT", path, { text: "Names", points }).then(() => lab.grades(ana));
  expect([await gradeWith(-30), await gradeWith(20)]).toEqual([[70], [100]]);
  await review(id).finish({ adjustment: -100 });
  expect(await gradeWith(-30)).toEqual([0]);
  expect((await teacher.ask("DELETE", path)).status).toBe(409);
  expect((await log()).slice(0, 6).map(({ kind, details }) => [kind, details])).toMatchObject([
    ["rubric-changed", { points: { from: 20, to: -30 } }],
    ["review-changed", { adjustment: { from: 0, to: -100 } }],
    ["rubric-changed", {}],
    ["rubric-changed", {}],
    ["review-changed", { done: { to: true } }],
    ["review-changed", { item: "Unclear names", applied: true }],
  ]);
});

it("takes a late penalty off the whole mark, and lets an override replace it all", async () => {
  const { lab, teacher, student, items, review } = await reviewed({ closesAt: inMinutes(-5), late: { flat: "50%" } });
  const ana = await student();
  const { id } = await ana.judged(RIGHT);
  await review(id).tick(items.loop);
  await review(id).finish();
  expect(await lab.grades(ana)).toEqual([45]);
  await teacher.must("POST", `${lab.path}/overrides`, {
    username: ana.username,
    problem: "double",
    score: 88,
    reason: "?",
  });
  expect(await lab.grades(ana)).toEqual([88]);
});

it("applies an item and a comment to all with the same mistake, and takes them back", async () => {
  const { student, teacher, items, review } = await reviewed({ problems: [{ problem: "stressed" }] });
  const sources = ["return n * n + 1", "return 1 + n ** 2", "return n + 1", "return n * 2"];
  const ids = [];
  for (const source of sources)
    ids.push((await (await student()).judged(`def double(n):\n    ${source}\n`, "stressed")).id);
  const [first, twin] = ids;
  const { sameMistake } = await review(first).read();
  expect(sameMistake).toEqual([{ name: null, submissions: [twin] }]);
  const alsoFor = sameMistake[0].submissions;
  await review(first).tick(items.loop, { alsoFor });
  const comment = await review(first).comment({ text: "That squares it", line: 2, alsoFor });
  const all = () =>
    Promise.all(
      ids.map((id) =>
        review(id)
          .read()
          .then(({ score, comments }) => [score, ...comments.map(({ line }) => line)]),
      ),
    );
  expect(await all()).toEqual([[75, 2], [75, null], [100], [100]]);
  expect((await review(ids[2]).read()).bank).toEqual(["That squares it"]);
  await teacher.must("DELETE", `/submissions/${first}/review/comments/${comment.id}?everywhere=true`);
  await review(first).tick(items.loop, { alsoFor, applied: false });
  expect(await all()).toEqual([[100], [100], [100], [100]]);
});

it("puts a comment on a line of one of several files, and refuses a line that is not there", async () => {
  const { id: courseId, student, review, release } = await reviewed();
  const ana = await student();
  const files = [
    { filename: "double.py", source: "from helper import twice\ndef double(n):\n    return twice(n)\n" },
    { filename: "helper.py", source: "def twice(n):\n    return n + n\n" },
  ];
  const { id } = await ana.done((await ana.must("POST", "/submissions", { problem: "double", files })).id);
  await expect(review(id).comment({ text: "?", line: 3, file: "helper.py" })).rejects.toThrow("no such line");
  await expect(review(id).comment({ text: "?", line: 1 })).rejects.toThrow("double.py, helper.py");
  await review(id).comment({ text: "Neat", line: 2, file: "helper.py" });
  await review(id).finish();
  await release();
  const page = await (await get(ana, `/courses/${courseId}/submissions/${id}`)).text();
  expect(page.match(/[^>]*<span class="comment">Neat/g)).toEqual(['    return n + n<span class="comment">Neat']);
});

it("divides the work evenly, within each assistant's sections, and leaves what is finished or begun", async () => {
  const { lab, teacher, add, student, review, tasks } = await reviewed();
  const [inA, inB] = [await add("assistant", "A"), await add("assistant", "B")];
  for (const section of ["A", "A", "A", "A", "B", "C"]) await (await student(section)).judged(RIGHT);
  const divide = (...graders) =>
    teacher.must("PUT", `${lab.path}/graders`, { graders: graders.map(({ username }) => username) });
  expect(await divide(inA, inB)).toEqual({ shares: { [inA.username]: 4, [inB.username]: 1 }, leftOver: 1 });
  const own = await tasks(inA);
  expect(own.map(({ grader }) => grader)).toEqual(Array(4).fill(inA.username));
  await review(own[0].submission, inA).finish();
  await review(own[1].submission, inA).comment({ text: "Begun" });
  expect((await divide(inA, inB, teacher)).shares).toEqual({
    [inA.username]: 2,
    [inB.username]: 1,
    [teacher.username]: 2,
  });
  expect((await tasks(inA)).slice(0, 2)).toMatchObject([
    { status: "done", grader: inA.username },
    { status: "started", grader: inA.username },
  ]);
  await expect(divide(await student())).rejects.toThrow("is not an assistant or an instructor");
});

it("hides names from graders, by any route that an assistant has", async () => {
  const { id: courseId, lab, add, student, tasks, release } = await reviewed({}, { anonymous: true });
  const [ana, assistant] = [await student(), await add("assistant")];
  const { id } = await ana.done(
    (await ana.must("POST", "/submissions", { problem: "double", filename: `${ana.username}.py`, source: HALF })).id,
  );
  const api = [
    "/submissions",
    `/submissions/${id}`,
    `/submissions/${id}/review`,
    ...["marks", "mistakes", "reviews"].map((end) => `${lab.path}/${end}`),
  ];
  const pages = [
    "/submissions",
    `/submissions/${id}`,
    "/manage/submissions",
    `/manage/submissions/${id}`,
    `/manage/reviews/${id}`,
    ...["", "/mistakes", "/review"].map((end) => `/manage${lab.path}${end}`),
  ];
  const paths = [
    ...api.map((path) => `/api/v1/courses/${courseId}${path}`),
    ...pages.map((path) => `/courses/${courseId}${path}`),
  ];
  const naming = async () => {
    const texts = await Promise.all(paths.map(async (path) => (await get(assistant, path)).text()));
    return paths.filter((_, index) => texts[index].includes(ana.username));
  };
  expect(await naming()).toEqual([]);
  expect(await tasks()).toMatchObject([{ name: expect.stringMatching(/^#[\dA-F]{6}$/), submission: id }]);
  await release();
  expect((await naming()).length).toBeGreaterThan(5);
});

it("takes one request for a second look at a time, from any member of the team, and shows its answer", async () => {
  const { lab, teacher, student, review, release, tasks } = await reviewed({ teamSize: 2 });
  const [ana, rui] = [await student(), await student()];
  await teacher.must("POST", `${lab.path}/teams`, { name: "Pair", members: [ana.username, rui.username] });
  const { id } = await ana.judged(RIGHT);
  const path = `/submissions/${id}/review/second-looks`;
  await review(id).finish({ adjustment: -50 });
  expect((await rui.ask("POST", path, { text: "Early" })).status).toBe(404);
  await release();
  const look = await rui.must("POST", path, { text: "Why so low?" });
  expect([(await ana.ask("POST", path, { text: "Me too" })).status, await tasks()]).toMatchObject([
    409,
    [{ name: "Pair", secondLook: true }],
  ]);
  await review(id).finish({ adjustment: 0 });
  await teacher.must("PUT", `${path}/${look.id}/answer`, { text: "My slip." });
  expect((await review(id, ana).read()).secondLooks).toMatchObject([{ text: "Why so low?", answer: "My slip." }]);
  expect([await lab.grades(ana, rui), (await tasks())[0].secondLook]).toEqual([[100, 100], false]);
});

it("keeps a review through a rejudge, even one after which another submission counts", async () => {
  const { lab, teacher, student, items, review, tasks, log } = await reviewed({ problems: [{ problem: "edited" }] });
  const ana = await student();
  const tripled = await ana.judged("def double(n):\n    return 3 * n\n", "edited");
  const { id } = await ana.judged(RIGHT, "edited");
  await review(id).tick(items.loop);
  await review(id).finish();
  expect(await lab.grades(ana)).toEqual([90]);
  writeFileSync(join(site.problems, "edited/cases.yaml"), "- args: { n: 5 }\n");
  writeFileSync(join(site.problems, "edited/reference.ts"), "export const double = (n: number) => 3 * n;\n");
  await vi.waitFor(
    async () => {
      await teacher.must("POST", "/rejudgings", { problem: "edited", only: "outdated" });
      expect((await ana.must("GET", "/submissions")).map(({ score }) => score)).toEqual([0, 100]);
    },
    { timeout: 60_000, interval: 300 },
  );
  expect(await tasks()).toMatchObject([{ submission: id, counted: tripled.id, status: "done" }]);
  expect(await lab.grades(ana)).toEqual([90]);
  expect((await log("kind=score-changed")).map(({ details }) => details.score)).toEqual(
    expect.arrayContaining([{ from: 100, to: 0 }]),
  );
  await review(tripled.id).comment({ text: "Begun" });
  expect(await lab.grades(ana)).toEqual([90]);
  await review(tripled.id).finish();
  expect(await lab.grades(ana)).toEqual([100]);
});

it("does not let a late answer lower a reviewed mark, where the best counts", async () => {
  const { lab, student, review, tasks } = await reviewed({ late: { flat: "30%" } }, { weight: 80 });
  const ana = await student();
  const { id } = await ana.judged(HALF);
  await review(id).finish();
  await site.service.db
    .updateTable("submissions")
    .set({ receivedAt: inMinutes(-30) })
    .where("id", "=", id)
    .execute();
  await lab.edit({ closesAt: inMinutes(-10) });
  await ana.judged(RIGHT);
  expect(await lab.grades(ana)).toEqual([90]);
  expect(await tasks()).toMatchObject([{ submission: id, counted: id, status: "done" }]);
});

it.each([
  ["last", 68],
  ["best", 80],
])("asks for a review of code that came after one, where the %s counts", async (counts, grade) => {
  const { lab, student, review, tasks } = await reviewed({ counts });
  const ana = await student();
  await review((await ana.judged(RIGHT)).id).finish({ adjustment: -50 });
  const { id } = await ana.judged(`${RIGHT}# Tidied.\n`);
  expect(await lab.grades(ana)).toEqual([null]);
  expect(await tasks()).toMatchObject([{ submission: id, status: "waiting" }]);
  await review(id).finish({ adjustment: -80 });
  expect(await lab.grades(ana)).toEqual([grade]);
});

it("keeps an unreleased review, and an override's reason, out of what goes to a student or an assistant", async () => {
  const { id: courseId, lab, teacher, student, add, review, release } = await reviewed();
  const [ana, assistant] = [await student(), await add("assistant")];
  await review((await ana.judged(HALF)).id).finish({ summary: "UNRELEASED" });
  const override = { username: ana.username, problem: "double", score: 1, reason: "PRIVATE" };
  await teacher.must("POST", `${lab.path}/overrides`, override);
  const exported = async () => (await unzipped(await get(admin, `/api/v1/people/${ana.username}/export`)))["data.json"];
  const feedback = () => get(teacher, `/api/v1/courses/${courseId}${lab.path}/downloads/feedback.zip`);
  expect(await exported()).not.toMatch(/UNRELEASED|PRIVATE/);
  expect(JSON.stringify(await assistant.must("GET", `${lab.path}/marks`))).not.toContain("PRIVATE");
  expect((await feedback()).status).toBe(409);
  await release();
  expect(await exported()).toContain("UNRELEASED");
  expect(JSON.stringify(await unzipped(await feedback()))).toContain("UNRELEASED");
});
