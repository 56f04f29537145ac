import { describe, expect, it } from "vitest";
import { PERSONAL_TABLES } from "../../grader/service/people/personal-tables.ts";
import { API_ROUTES, PAGE_ROUTES } from "../../grader/web/routes.ts";
import { base64, departmentSite, HALF, unique, unzipped } from "../support/courses.ts";
import { browserOf, draftOf, inMinutes } from "../support/exams.ts";
import { juiz } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";
import { RIGHT } from "../support/web.ts";

const { site, admin, course, get } = await departmentSite();
const statusOf = async (user, method, path, body) => (await user.ask(method, path, body)).status;

describe("one account", () => {
  it("has a role in each course, and a history in each", async () => {
    const [one, two] = [await course({ term: "2026" }), await course({ term: "2027" })];
    const ana = await one.student("A");
    const asAssistant = await two.enrol(ana, "assistant");
    await ana.judged(RIGHT);
    expect(await ana.in().must("GET", "/courses")).toMatchObject([
      { id: two.id, role: "assistant", sections: [] },
      { id: one.id, role: "student", sections: ["A"] },
    ]);
    expect(await asAssistant.must("GET", "/submissions")).toEqual([]);
    expect((await asAssistant.must("GET", "/problems/double")).progress.attempts).toBe(0);
    expect([await statusOf(ana, "GET", "/sections"), await statusOf(asAssistant, "GET", "/sections")]).toEqual([
      403, 200,
    ]);
    expect(await statusOf(ana.in(), "GET", "/problems")).toBe(404);
    expect(await statusOf(ana.in(), "PATCH", "/account", { name: "Another" })).toBe(403);
  });

  it("is led from the first page to its only course, or else to the list", async () => {
    const one = await course();
    const ana = await one.student();
    const landing = async () => new URL((await (await browserOf(site, ana)).page("/")).url).pathname;
    expect(await landing()).toBe(`/courses/${one.id}`);
    await (await course()).enrol(ana, "student");
    expect(await landing()).toBe("/courses");
  });

  it("gets a link from its instructor only while it is in no other course", async () => {
    const [one, two] = [await course(), await course()];
    const [ana, rui] = [await one.student(), await one.student()];
    await two.teacher.must("PUT", `/members/${ana.username}`, { role: "student" });
    for (const { teacher } of [one, two]) {
      expect((await teacher.ask("POST", `/users/${ana.id}/link`)).body.error).toContain("in another course too");
      expect(await statusOf(teacher, "PATCH", `/users/${ana.id}`, { disabled: true })).toBe(403);
      expect(await statusOf(teacher, "DELETE", `/users/${ana.id}/tokens`)).toBe(403);
    }
    const links = await one.teacher.must("POST", "/roster/links", {});
    expect([links.includes(ana.username), links.includes(rui.username)]).toEqual([false, true]);
    expect(await admin.in(one.id).must("POST", "/roster/links", {})).toContain(ana.username);
    await two.teacher.must("DELETE", `/members/${ana.username}`);
    expect(await statusOf(one.teacher, "POST", `/users/${ana.id}/link`)).toBe(403);
  });

  it("is enrolled by a second roster with no link, and keeps its name", async () => {
    const [one, two] = [await course(), await course()];
    const number = unique("9");
    const roster = (name) => ({ file: base64(`Number,Name\n${number},${name}\n`) });
    const [{ link }] = (await one.teacher.must("POST", "/roster", roster("Sample One"))).added;
    expect(await two.teacher.must("POST", "/roster", roster("Other"))).toMatchObject({ added: [], enrolled: [number] });
    expect((await two.teacher.must("POST", "/roster", roster("Other"))).unchanged).toEqual([number]);
    const entered = await fetch(`${site.url}/api/v1/invitation`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ token: link.split("#")[1], password: "a password" }),
    });
    expect(await entered.json()).toMatchObject({ name: "Sample One" });
  });

  it("loses a link that an instructor holds, when it joins any staff", async () => {
    const [one, two] = [await course(), await course()];
    const ana = await one.student();
    const token = (await one.teacher.must("POST", `/users/${ana.id}/link`)).link.split("#")[1];
    await two.enrol(ana, "instructor");
    expect(await statusOf(ana.in(), "POST", "/invitation", { token, password: "a password" })).toBe(403);
  });

  it("is made an instructor by an administrator alone, and every change is in the log", async () => {
    const one = await course();
    const ana = await one.student();
    const put = (user, body) => statusOf(user, "PUT", `/members/${ana.username}`, body);
    expect(await put(one.teacher, { role: "instructor" })).toBe(403);
    expect(await put(one.teacher, { role: "assistant", section: "A" })).toBe(200);
    expect(await put(admin.in(one.id), { role: "instructor" })).toBe(200);
    expect([
      await put(one.teacher, { role: "student" }),
      await statusOf(one.teacher, "DELETE", `/members/${ana.username}`),
    ]).toEqual([403, 403]);
    expect(await one.log(`username=${ana.username}`)).toMatchObject([
      { kind: "member-changed", author: "admin", details: { role: { from: "assistant", to: "instructor" } } },
      {
        author: one.teacher.username,
        details: { role: { from: "student", to: "assistant" }, sections: { from: [], to: ["A"] } },
      },
    ]);
    expect((await one.teacher.must("GET", "/members")).find(({ username }) => username === ana.username).section).toBe(
      "A",
    );
  });

  it("keeps its work and its grade when it leaves a course", async () => {
    const one = await course();
    const [ana, idle] = [await one.student(), await one.student()];
    const lab = await one.assign();
    const { id } = await ana.judged(RIGHT);
    for (const { username } of [ana, idle]) await one.teacher.must("DELETE", `/members/${username}`);
    expect(await statusOf(ana, "GET", `/submissions/${id}`)).toBe(404);
    expect(await lab.grades(ana, idle)).toEqual([100, undefined]);
    await one.enrol(ana, "student");
    expect(await statusOf(ana, "GET", `/submissions/${id}`)).toBe(200);
  });

  it("submits to a course from the terminal, by the course's address", async () => {
    const one = await course();
    const ana = await one.student();
    const file = `${folderWith({ "a.py": RIGHT })}/a.py`;
    const { exitCode, stderr } = await juiz([
      "submit",
      "double",
      file,
      "--server",
      `${site.url}/courses/${one.id}`,
      "--token",
      ana.token,
    ]);
    expect([exitCode, stderr]).toEqual([0, expect.stringContaining(`/courses/${one.id}/submissions/`)]);
    expect(await ana.must("GET", "/submissions")).toHaveLength(1);
  });
});

describe("an exam", () => {
  it("keeps its problem, and all answers to it, from its student in their other courses", async () => {
    const [one, two, three] = [await course(), await course(), await course()];
    const ana = await one.student();
    const [inTwo, inThree] = [await two.enrol(ana, "student"), await three.enrol(ana, "assistant")];
    const earlier = await inTwo.judged(RIGHT);
    const run = (await inTwo.submit(RIGHT, "double", "/runs")).body.id;
    await inTwo.must("PUT", "/drafts/d", draftOf("double", null, RIGHT));
    await inTwo.must("POST", "/questions", { text: "Is this right?", problem: "double" });
    const anothers = await (await three.student()).judged(RIGHT);
    const seen = async () => [
      await statusOf(inTwo, "GET", "/problems/double"),
      (await inTwo.submit(RIGHT)).status,
      await statusOf(inTwo, "GET", `/submissions/${earlier.id}`),
      await statusOf(inTwo, "GET", `/runs/${run}`),
      (await inTwo.must("GET", "/drafts")).length,
      (await inTwo.must("GET", "/questions")).length,
      await statusOf(inThree, "GET", `/submissions/${anothers.id}`),
      (await get(ana, `/courses/${three.id}/manage/submissions`)).status,
      await statusOf(inTwo, "GET", "/problems/second"),
    ];
    const exam = await one.assign({ exam: true, opensAt: inMinutes(10) });
    expect(await seen()).toEqual([200, 202, 200, 200, 1, 1, 200, 200, 200]);
    await exam.edit({ opensAt: inMinutes(-1) });
    expect(await seen()).toEqual([404, 404, 404, 404, 0, 0, 404, 403, 200]);
    await exam.edit({ opensAt: inMinutes(-9), closesAt: inMinutes(-2) });
    expect(await seen()).toEqual([200, 202, 200, 200, 1, 1, 200, 200, 200]);
  });

  it("stops none of their homework elsewhere once their own sitting is over", async () => {
    const [here, there] = [await course(), await course()];
    const ana = await there.enrol(await here.student("A"), "student");
    const lab = await there.assign();
    const schedules = [{ section: "B", opensAt: inMinutes(9000), closesAt: inMinutes(9100) }];
    await here.assign({ exam: true, closesAt: inMinutes(-30), schedules });
    await ana.judged(RIGHT);
    expect(await lab.grades(ana)).toEqual([100]);
  });

  it("cannot be set by one instructor for another course's", async () => {
    const [{ teacher }, { teacher: other }] = [await course(), await course()];
    expect((await teacher.ask("PUT", `/members/${other.username}`, { role: "student" })).status).toBe(403);
    const imported = await teacher.must("POST", "/roster", { file: base64(`Username\n${other.username}`) });
    expect(imported.skipped).toEqual([other.username]);
  });

  it("is not shown beforehand to its student as another course's instructor", async () => {
    const [one, two] = [await course(), await course()];
    const asInstructor = await two.enrol(await one.student(), "instructor");
    await one.assign({ exam: true, opensAt: inMinutes(10), problems: [{ problem: "secret" }] });
    expect([
      await statusOf(asInstructor, "GET", "/problems/secret"),
      await statusOf(two.teacher, "GET", "/problems/secret"),
    ]).toEqual([404, 200]);
    expect((await asInstructor.must("GET", "/problem-states")).map(({ id }) => id)).not.toContain("secret");
    expect(await statusOf(asInstructor, "GET", "/problems/secret/download")).toBe(403);
    expect(await statusOf(asInstructor, "POST", "/own-problems", { id: "mine", copyOf: "secret" })).toBe(403);
  });

  it("under lockdown closes every route of every other course, even to its staff", async () => {
    const [one, two] = [await course(), await course({ title: "ELSEWHERE" })];
    const ana = await one.student();
    await two.enrol(ana, "instructor");
    const lab = await two.assign({ title: "ELSEWHERE" });
    await (await two.student()).must("POST", "/questions", { text: "ELSEWHERE" });
    const exam = await one.assign({ exam: true, lockdown: true, problems: [{ problem: "secret" }] });
    const browser = await browserOf(site, ana);
    const paths = [...PAGE_ROUTES, ...API_ROUTES.filter(({ method }) => method === "get")]
      .filter(({ path }) => path.includes("/courses"))
      .map(({ path }) => path.replace(":course", two.id).replace(/:\w+/g, lab.id));
    const leaks = async () => {
      const texts = await Promise.all(paths.map(async (path) => (await browser.page(path)).text()));
      return paths.filter((_, index) => texts[index].includes("ELSEWHERE"));
    };
    expect((await leaks()).length).toBeGreaterThan(30);
    const { stamp } = await browser.in(two.id).must("GET", "/pulse");
    await browser.in(one.id).must("POST", `${exam.path}/start`, {});
    expect(await leaks()).toEqual([]);
    expect((await browser.in(two.id).must("GET", "/pulse")).stamp).not.toBe(stamp);
    expect((await browser.page(`/courses/${two.id}/questions`)).url).toBe(`${site.url}/courses/${one.id}`);
    expect((await browser.in(two.id).submit(RIGHT)).status).toBe(403);
    expect(await statusOf(ana.in(two.id), "GET", "/problems")).toBe(403);
  });
});

describe("a term", () => {
  it("is copied with its dates shifted on the clock, and with none of its students or work", async () => {
    const old = await course({ scale: 20 });
    const ana = await old.student("A");
    const times = { opensAt: "2026-03-02T09:00", closesAt: "2026-03-09T23:59", timeZone: "Europe/Lisbon" };
    const lab = await old.assign({
      ...times,
      late: { daily: "10%" },
      review: { weight: 30 },
      schedules: [{ section: "A", closesAt: "2026-03-10T18:00", room: "Lab 1" }],
    });
    await old.teacher.must("POST", `${lab.path}/rubric`, { text: "Style", points: -5 });
    await old.teacher.must("PATCH", `${lab.path}/reviews`, { released: true });
    await old.teacher.must("POST", `${lab.path}/overrides`, {
      username: ana.username,
      problem: "double",
      score: 5,
      reason: "?",
    });
    await old.teacher.must("POST", "/own-problems", { id: "mine" });
    const id = unique("copy");
    expect(
      await admin.in(old.id).must("POST", "/copies", { id, title: "Again", term: "2026 S2", shiftDays: 182 }),
    ).toMatchObject({ id, scale: 20 });
    const teacher = old.teacher.in(id);
    const [copy] = await teacher.must("GET", "/assignments");
    expect(copy).toMatchObject({
      opensAt: "2026-08-31T08:00:00.000Z",
      closesAt: "2026-09-07T22:59:59.999Z",
      schedules: [{ section: "A", closesAt: "2026-09-08T17:00:59.999Z", opensAt: null, room: "Lab 1" }],
      late: { daily: "10%" },
      reviewReleased: false,
    });
    expect(await teacher.must("GET", `/assignments/${copy.id}/rubric`)).toMatchObject([{ text: "Style", points: -5 }]);
    expect(await teacher.must("GET", `/assignments/${copy.id}/marks`)).toEqual([]);
    expect((await teacher.must("GET", "/members")).map(({ username }) => username)).toEqual([old.teacher.username]);
    await teacher.must("PUT", "/own-problems/mine/file", { path: "cases.yaml", source: "[]" });
    expect((await old.teacher.must("GET", "/own-problems/mine/file?path=cases.yaml")).source).toContain("example");
    expect(await statusOf(admin.in(old.id), "POST", "/copies", { id, title: "Again", shiftDays: 1 })).toBe(409);
  });

  it("is archived whole, can then be read and not changed, and can be brought back", async () => {
    const term = "2025/26 S1";
    const path = `/terms/${encodeURIComponent(term)}`;
    const [one, two] = [await course({ term }), await course({ term })];
    const ana = await one.student();
    const lab = await one.assign();
    const { id } = await ana.judged(RIGHT);
    const exam = await two.assign({ exam: true });
    expect((await admin.ask("PATCH", path, { archived: true })).body.error).toContain("is under way");
    await two.teacher.must("DELETE", exam.path);
    expect(await statusOf(one.teacher, "PATCH", "", { archived: true })).toBe(403);
    expect((await admin.must("PATCH", path, { archived: true })).courses.toSorted()).toEqual(
      [one.id, two.id].toSorted(),
    );
    expect([
      (await ana.submit(RIGHT)).status,
      await statusOf(one.teacher, "DELETE", lab.path),
      await statusOf(one.teacher, "PATCH", "", { scale: 5 }),
    ]).toEqual([409, 409, 409]);
    expect([await statusOf(ana, "GET", `/submissions/${id}`), ...(await lab.grades(ana))]).toEqual([200, 100]);
    await admin.must("PATCH", path, { archived: false });
    expect((await ana.submit(RIGHT)).status).toBe(202);
  });
});

it("offers a problem of the folder to one course alone, unless another's assignment holds it", async () => {
  const [one, two] = [await course(), await course()];
  const give = (to) => admin.ask("PUT", "/folder-problems/second", { course: to });
  const lab = await two.assign({ problems: [{ problem: "second" }] });
  expect((await give(one.id)).body.error).toContain(two.id);
  await lab.edit({ problems: [{ problem: "double" }] });
  expect((await give(one.id)).status).toBe(204);
  expect([
    await statusOf(one.teacher, "GET", "/problems/second"),
    await statusOf(two.teacher, "GET", "/problems/second"),
  ]).toEqual([200, 404]);
  await expect(lab.edit({ problems: [{ problem: "second" }] })).rejects.toThrow("There is no problem second");
  await give(null);
  expect(await statusOf(two.teacher, "GET", "/problems/second")).toBe(200);
});

it("counts what was sent while an assignment was deleted, once it is restored", async () => {
  const { assign, student, teacher } = await course();
  const [lab, ana] = [await assign(), await student()];
  await teacher.must("DELETE", lab.path);
  await ana.judged(RIGHT);
  await teacher.must("POST", `${lab.path}/restore`);
  expect(await lab.grades(ana)).toEqual([100]);
});

it("deletes an assignment that has work only when told to, and brings it all back", async () => {
  const one = await course();
  const ana = await one.student();
  const exam = await one.assign({ exam: true });
  const { id } = await ana.judged(HALF);
  expect(await statusOf(one.teacher, "DELETE", exam.path)).toBe(409);
  await one.teacher.must("DELETE", `${exam.path}?withWork=true`);
  expect([await ana.must("GET", "/assignments"), (await one.teacher.must("GET", "/gradebook")).assignments]).toEqual([
    [],
    [],
  ]);
  expect((await ana.must("GET", `/submissions/${id}`)).result.exam).toBe(true);
  expect(await one.teacher.must("GET", "/deleted-assignments")).toMatchObject([{ id: exam.id }]);
  await one.teacher.must("POST", `${exam.path}/restore`);
  expect(await exam.grades(ana)).toEqual([50]);
  expect((await one.log()).slice(0, 2).map(({ kind }) => kind)).toEqual(["assignment-restored", "assignment-deleted"]);
});

describe("a person's data", () => {
  async function busyStudent() {
    const one = await course();
    const name = unique("PERSONAL");
    const ana = await site.user(name.toLowerCase(), "student", { course: one.id, name, email: `${name}@example.edu` });
    const mate = await one.student();
    const [lab, project] = [
      await one.assign({ review: { weight: 10 } }),
      await one.assign({ teamSize: 2, problems: [{ problem: "second" }] }),
    ];
    const { id } = await ana.judged(`# ${name}\n${RIGHT}`);
    await one.teacher.must("POST", `${project.path}/teams`, { name: "Pair", members: [ana.username, mate.username] });
    await ana.judged(RIGHT, "second");
    await ana.done((await ana.submit(`raise ValueError("${name}")`, "double", "/runs")).body.id, "/runs");
    await ana.must("PUT", "/drafts/d", draftOf("double", lab.id, name));
    await ana.must("POST", "/questions", { text: name });
    await one.teacher.must("POST", `/submissions/${id}/review/comments`, { text: `Well done, ${name}` });
    await one.teacher.must("PATCH", `/submissions/${id}/review`, { done: true });
    await one.teacher.must("PATCH", `${lab.path}/reviews`, { released: true });
    await ana.must("POST", `/submissions/${id}/review/second-looks`, { text: name });
    await one.teacher.must("POST", `${lab.path}/overrides`, {
      username: ana.username,
      problem: "double",
      score: 1,
      reason: name,
    });
    await one.teacher.must("POST", "/gradebook/overrides", { username: ana.username, grade: 1, reason: name });
    return { ana, mate, name, id, project };
  }

  /** The tables in which this text stands, in any case. */
  async function tablesHolding(text) {
    const { db } = site.service;
    const holding = [];
    for (const { name } of (await db.introspection.getTables()).filter(
      ({ schema }) => (schema ?? "public") === "public",
    )) {
      const cells = (await db.selectFrom(name).selectAll().execute()).flatMap(Object.values);
      const textOf = (cell) => String(cell instanceof ArrayBuffer ? Buffer.from(cell) : cell).toLowerCase();
      if (cells.some((cell) => textOf(cell).includes(text.toLowerCase()))) holding.push(name);
    }
    return holding;
  }

  it("is exported whole, with their code and no secret", async () => {
    const { ana, name, id } = await busyStudent();
    const files = await unzipped(await get(admin, `/api/v1/people/${ana.username}/export`));
    expect(files[`submissions/${id}/answer.py`]).toBe(`# ${name}\n${RIGHT}`);
    expect(JSON.parse(files["data.json"])).toMatchObject({
      account: { name },
      members: [{ role: "student" }],
      submissions: [{ id, score: 100 }, { problem: "second" }],
      reviews: [{ submission: id, comments: [{ text: `Well done, ${name}` }] }],
      drafts: [{ files: [{ source: name }] }],
      questions: [{ text: name }],
      overrides: [{ score: 1 }],
    });
    expect(files["data.json"]).not.toMatch(/"(hash|passwordHash)"/);
    expect((await admin.must("GET", "/server-log"))[0]).toMatchObject({
      kind: "person-exported",
      username: ana.username,
    });
  });

  it("is erased from every table, and their teammate keeps the mark", async () => {
    const { ana, mate, name, project } = await busyStudent();
    const erase = (confirm) => statusOf(admin, "POST", `/people/${ana.username}/erasure`, { confirm });
    expect(await erase("someone")).toBe(400);
    expect((await tablesHolding(name)).length).toBeGreaterThan(8);
    expect(await erase(ana.username)).toBe(204);
    expect(await tablesHolding(name)).toEqual([]);
    expect(await statusOf(ana.in(), "GET", "/account")).toBe(401);
    expect(await project.grades(mate, ana)).toEqual([100, undefined]);
    expect(await statusOf(admin, "POST", "/people/admin/erasure", { confirm: "admin" })).toBe(409);
  });

  it("is looked for in every table that says whose its rows are", async () => {
    const tables = await site.service.db.introspection.getTables();
    const owned = tables.filter(({ columns }) => columns.some(({ name }) => /^(user|asker|subject)_id$/.test(name)));
    const camelCase = ({ name }) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    expect(owned.map(camelCase).sort()).toEqual([...Object.keys(PERSONAL_TABLES), "submissions"].sort());
  });
});
