import { describe, expect, it } from "vitest";
import { setPasswordHash } from "../../grader/service/accounts/links.ts";
import { hashPassword } from "../../grader/service/accounts/passwords.ts";
import { LEAST_ROLE } from "../../grader/service/courses/permissions.ts";
import { MOST_KEPT } from "../../grader/service/drafts/drafts.ts";
import { API_ROUTES, PAGE_ROUTES } from "../../grader/web/routes.ts";
import { draftOf, examSite, inMinutes } from "../support/exams.ts";
import { client, RIGHT, WRONG } from "../support/web.ts";

const { site, teacher, assign, sessionOf, student } = await examSite(
  ["lab", "shared", "other"],
  ["secret", "unused", "unpublished"],
);
const { db } = site.service;

const get = async (who, path) => (await who.ask("GET", path)).body;
const statusOf = async (who, path) => (await who.ask("GET", path)).status;
const work = (problem, more = {}) => ({ problem, filename: "a.py", source: RIGHT, ...more });
const start = (who, exam, password = undefined) => who.ask("POST", `${exam.path}/start`, { password });
const watched = async (exam, { username }) =>
  (await get(teacher, `${exam.path}/sittings`)).find((one) => one.username === username);
const startedAgo = (exam, user, minutes) =>
  db
    .updateTable("sittings")
    .set({ startedAt: inMinutes(-minutes) })
    .where((row) => row.and({ assignmentId: exam.id, userId: user.id }))
    .execute();

describe("where a submission goes", () => {
  it("is practice only while no assignment has the problem", async () => {
    const ana = await student();
    expect((await ana.ask("POST", "/submissions", work("shared", { practice: true }))).body.assignment).toBeNull();
    const exam = await assign("shared", { exam: true, title: "Final" });
    for (const path of ["/submissions", "/runs"])
      expect(await ana.ask("POST", path, work("shared", { practice: true }))).toMatchObject({
        status: 409,
        body: { error: expect.stringContaining("now belongs to “Final”") },
      });
    expect(
      (await ana.ask("POST", "/submissions", work("shared", { practice: true, assignment: exam.id }))).status,
    ).toBe(400);
    expect(await get(teacher, `/submissions?assignment=${exam.id}`)).toEqual([]);
  });

  it.each(["created", "brought forward"])("is never an exam that was %s to open in the same minute", async (how) => {
    const ana = await student();
    const { id } = await ana.judged(RIGHT, "shared");
    const opensAt = inMinutes(how === "created" ? -1 : 30);
    const exam = await assign("shared", { exam: true, maxAttempts: 1, opensAt });
    await exam.edit({ opensAt: inMinutes(-1) });
    expect(await get(teacher, `/submissions?assignment=${exam.id}`)).toEqual([]);
    expect(await statusOf(ana, `/submissions/${id}`)).toBe(404);
    expect((await ana.submit(WRONG, "shared")).body.assignment).toBe(exam.id);
  });

  it.each([
    [true, true, false],
    [true, false, true],
    [false, true, true],
  ])("after a reopening, with exam %s and practice %s, is the assignment: %s", async (exam, practice, joins) => {
    const ana = await student();
    const made = await assign("other", { exam, opensAt: inMinutes(-9), closesAt: inMinutes(-1) });
    const { id } = (await ana.ask("POST", "/submissions", work("other", { practice }))).body;
    await made.edit({ closesAt: inMinutes(5) });
    expect((await get(teacher, `/submissions/${id}`)).assignment).toBe(joins ? made.id : null);
  });
});

describe("doing it twice", () => {
  const keyed = (who, path, body, key = "key-1") => who.ask("POST", path, body, { "idempotency-key": key });

  it("spends one attempt, even at once, on the last attempt, and after the deadline", async () => {
    const [ana, rui] = [await student(), await student()];
    const sheet = await assign("secret", { maxAttempts: 1 });
    const sent = work("secret", { assignment: sheet.id });
    const answers = await Promise.all(Array.from({ length: 6 }, () => keyed(ana, "/submissions", sent)));
    expect((await keyed(rui, "/submissions", sent)).body.id).not.toBe(answers[0].body.id);
    await sheet.edit({ closesAt: inMinutes(0) });
    answers.push(await keyed(ana, "/submissions", sent));
    const [stored, ...more] = await get(ana, "/submissions");
    expect(more).toEqual([]);
    for (const answer of answers)
      expect(answer).toMatchObject({ status: 202, body: { id: stored.id, assignment: sheet.id } });
    expect((await keyed(ana, "/submissions", { ...sent, source: WRONG })).status).toBe(409);
    expect((await keyed(ana, "/submissions", sent, "key-2")).status).toBe(403);
    expect((await keyed(ana, "/submissions", sent, "k".repeat(201))).status).toBe(400);
  });

  it("makes one of everything else that takes a key", async () => {
    const { username } = await student();
    const { path, settings } = await assign("lab", { opensAt: "2020-01-01T09:00", closesAt: "2020-01-01T10:00" });
    const requests = {
      "/assignments": ["assignments", settings],
      "/announcements": ["questions", { text: "Once" }],
      "/questions": ["questions", { text: "Once?" }],
      "/runs": ["jobs", work("lab")],
      [`${path}/overrides`]: ["overrides", { username, problem: "lab", score: 5, reason: "Once" }],
    };
    for (const [route, [table, body]] of Object.entries(requests)) {
      const count = async () => (await db.selectFrom(table).select("id").execute()).length;
      const before = await count();
      const [first, second] = await Promise.all([keyed(teacher, route, body), keyed(teacher, route, body)]);
      expect([first.status < 300, second.status, second.body], route).toEqual([true, first.status, first.body]);
      expect(await count(), route).toBe(before + 1);
    }
  });

  it("refuses an edit from older settings, and lets one of two at once through", async () => {
    const { path, settings, edit } = await assign("lab");
    const { revision } = await get(teacher, path);
    const edits = ["A", "B"].map((title) => teacher.ask("PUT", path, { ...settings, title, revision }));
    const answers = await Promise.all(edits);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await get(teacher, path)).toMatchObject({
      title: answers[0].status === 200 ? "A" : "B",
      revision: revision + 1,
    });
    expect((await edit({})).status).toBe(200);
  });

  it("refuses an answer over one that its author has not seen", async () => {
    const ana = await student();
    const { id } = (await ana.ask("POST", "/questions", { text: "Is 0 even?" })).body;
    const answer = async (text, replaces) =>
      (await teacher.ask("PUT", `/questions/${id}/answer`, { text, replaces })).status;
    expect([await answer("Yes", null), await answer("Yes", null), await answer("No", null)]).toEqual([204, 204, 409]);
    const stored = (await get(ana, "/questions")).find((one) => one.id === id);
    expect([stored.answer, await answer("Quite", stored.answeredAt), await answer("As ever", undefined)]).toEqual([
      "Yes",
      204,
      204,
    ]);
  });
});

it("keeps news unread until it is marked, and again once it changes or its exam opens", async () => {
  const ana = await student();
  const unread = async (who = ana) => (await get(who, "/questions")).filter((one) => one.unread);
  const readAll = async () => {
    const read = (await unread()).map(({ id, answeredAt, askedAt }) => ({ id, toldAt: answeredAt ?? askedAt }));
    await ana.ask("POST", "/questions/reads", { read });
    return read;
  };
  const exam = await assign("secret", { exam: true, opensAt: inMinutes(30) });
  await teacher.ask("POST", "/announcements", { text: "Ahead", assignment: exam.id });
  const { id } = (await ana.ask("POST", "/questions", { text: "Why?" })).body;
  expect((await unread(teacher)).map((one) => one.id)).toContain(id);
  await teacher.ask("PUT", `/questions/${id}/answer`, { text: "Because" });
  const read = await readAll();
  const quiet = await get(ana, "/pulse");
  expect([quiet.unread, (await get(ana, "/pulse")).stamp]).toEqual([0, quiet.stamp]);
  await teacher.ask("PUT", `/questions/${id}/answer`, { text: "Not quite" });
  await ana.ask("POST", "/questions/reads", { read });
  await exam.edit({ opensAt: inMinutes(-1) });
  expect((await unread()).map(({ text }) => text)).toEqual(["Why?", "Ahead"]);
  expect((await get(ana, "/pulse")).stamp).not.toBe(quiet.stamp);
  await readAll();
  expect((await teacher.ask("DELETE", `/questions/${id}`)).status).toBe(204);
});

describe("drafts", () => {
  const save = async (who, id, ...draft) => (await who.ask("PUT", `/drafts/${id}`, draftOf(...draft))).status;
  const sources = async (who) => (await get(who, "/drafts")).map(({ files }) => files[0].source).sort();

  it("keep all that was typed apart, whatever order they arrive in", async () => {
    const ana = await student();
    await save(ana, "a", "lab", null, "a2\0", { revision: 2 });
    await save(ana, "a", "lab", null, "a1");
    expect(await sources(ana)).toEqual(["a2\0"]);
    await save(ana, "b", "lab", null, "b on a2", { replaces: [{ id: "a", revision: 2 }] });
    await save(ana, "a", "lab", null, "a2\0", { revision: 2 });
    expect(await sources(ana)).toEqual(["b on a2"]);
    await save(ana, "a", "lab", null, "a3", { revision: 3 });
    await save(ana, "b", "lab", null, "b again", { revision: 2, replaces: [{ id: "a", revision: 2 }] });
    expect(await sources(ana)).toEqual(["a3", "b again"]);
    const rui = await student();
    await save(rui, "a", "lab", null, "rui's", { revision: 9, replaces: [{ id: "b", revision: 9 }] });
    expect([await sources(ana), await sources(rui)]).toEqual([["a3", "b again"], ["rui's"]]);
  });

  it("are bounded in number and size", async () => {
    const ana = await student();
    for (let index = 0; index <= MOST_KEPT; index++)
      await save(ana, `d${index}`, "lab", null, `${index}`, { editedAt: inMinutes(index - 30) });
    expect(await sources(ana)).toHaveLength(MOST_KEPT);
    expect(await sources(ana)).not.toContain("0");
    expect(await save(ana, "large", "lab", null, "x".repeat(2 ** 20))).toBe(413);
    const large = [];
    for (const problem of ["lab", "shared", "other"])
      for (let index = 0; index < 7; index++)
        large.push(await save(ana, problem + index, problem, null, "x".repeat(1_000_000)));
    expect(large).toEqual([...Array(20).fill(204), 413]);
    expect(await save(ana, "small", "other", null, "still kept")).toBe(204);
    expect(await save(ana, "odd", "lab", null, "x", { language: "made-up" })).toBe(404);
  });

  it("bring nothing into an exam, and outlast it", async () => {
    const ana = await student();
    const exam = await assign("shared", { exam: true, opensAt: inMinutes(30), minutes: 30, publishes: false });
    expect([
      await save(ana, "p", "shared", null, "practice"),
      await save(ana, "e", "shared", exam.id, "early"),
    ]).toEqual([204, 404]);
    await exam.edit({ opensAt: inMinutes(-1) });
    expect(await save(ana, "e", "shared", exam.id, "before the start")).toBe(404);
    await start(ana, exam);
    await save(ana, "e", "shared", exam.id, "exam");
    expect(await sources(ana)).toEqual(["exam"]);
    await exam.edit({ closesAt: inMinutes(0) });
    await save(ana, "e", "shared", exam.id, "last keys", { revision: 2 });
    expect(await sources(ana)).toEqual(["last keys", "practice"]);
    expect((await teacher.ask("DELETE", exam.path)).status).toBe(204);
    expect(await sources(ana)).toEqual(["last keys", "practice"]);
  });
});

describe("an exam's problems", () => {
  it("stay as they were until it opens", async () => {
    const ana = await student();
    const before = await get(ana, "/problems");
    await assign(["lab", "unused"], { exam: true, opensAt: inMinutes(600), closesAt: inMinutes(700) });
    expect(await get(ana, "/problems")).toEqual(before);
    expect((await ana.submit(RIGHT, "lab")).body).toMatchObject({ assignment: null });
  });

  it("stay secret afterwards, with their feedback, until they are published", async () => {
    const [ana, absent] = [await student(), await student()];
    const exam = await assign("unpublished", { exam: true, publishes: false, ranking: "ioi" });
    const { id } = await ana.judged("def double(n):\n    return 3\n", "unpublished");
    await teacher.ask("POST", "/announcements", { text: "unpublished has a trap", assignment: exam.id });
    await exam.edit({ closesAt: inMinutes(0), publishes: undefined });
    const browser = await sessionOf(absent);
    const paths = ["/problems", "/assignments", "/questions", `${exam.path}/marks`, `${exam.path}/ranking`];
    for (const path of paths) expect(JSON.stringify(await get(absent, path)), path).not.toContain("unpublished");
    expect(await (await browser.page("/")).text()).not.toContain("unpublished");
    expect(await statusOf(ana, "/problems/unpublished")).toBe(404);
    expect(await get(ana, `${exam.path}/marks`)).toMatchObject([{ marks: { unpublished: { score: 0 } } }]);
    expect((await get(ana, `/submissions/${id}`)).result).toMatchObject({ exam: true });
    await exam.edit({ publishes: true });
    expect(await statusOf(absent, "/problems/unpublished")).toBe(200);
    expect((await get(ana, `/submissions/${id}`)).result.cases[0].failure).toBeDefined();
  });
});

describe("a timer", () => {
  it("starts for each student, with the room's password, and extra time lengthens it", async () => {
    const [ana, rui] = [await student(), await student()];
    const exam = await assign(["secret", "lab"], {
      exam: true,
      minutes: 20,
      password: "Pêra Rocha",
      opensAt: inMinutes(-40),
    });
    expect(await get(ana, exam.path)).toMatchObject({ awaits: "start", hasPassword: true, problems: [] });
    expect(JSON.stringify(await get(ana, "/assignments"))).not.toContain("Rocha");
    expect([await statusOf(ana, "/problems/secret"), await statusOf(ana, "/problems/lab")]).toEqual([404, 403]);
    expect((await start(ana, exam, "pear")).status).toBe(403);
    expect((await start(ana, exam, " pe\u0302ra  rocha")).status).toBe(204);
    const { startedAt, closesAt } = await get(ana, exam.path);
    expect(Date.parse(closesAt) - Date.parse(startedAt)).toBe(20 * 60_000);
    await start(ana, exam, "Pêra Rocha");
    expect(await get(ana, exam.path)).toMatchObject({ startedAt, awaits: null });
    expect((await rui.submit(RIGHT, "secret")).status).toBe(404);
    await ana.judged(RIGHT, "secret");
    await startedAgo(exam, ana, 25);
    for (const problem of ["secret", "lab"])
      expect((await ana.submit(RIGHT, problem)).body.error).toContain("has ended");
    expect(await get(ana, `${exam.path}/marks`)).toMatchObject([{ grade: 0 }]);
    await teacher.ask("PUT", `${exam.path}/sittings/${ana.username}/extra-time`, { minutes: 10 });
    expect(await get(ana, `${exam.path}/marks`)).toMatchObject([{ grade: 50 }]);
    expect((await ana.submit(RIGHT, "lab")).body.assignment).toBe(exam.id);
    const seen = await get(teacher, exam.path);
    expect(Date.parse(seen.endsAt) - Date.parse(seen.closesAt)).toBe(10 * 60_000);
    await teacher.ask("PUT", `${exam.path}/sittings/${ana.username}/extra-time`, { minutes: 0 });
  });

  it("limits guesses at the password, and tells the invigilator", async () => {
    const ana = await student();
    const exam = await assign("secret", { exam: true, password: "right" });
    for (let guess = 0; guess < 10; guess++) await start(ana, exam, `${guess}`);
    expect((await start(ana, exam, "right")).status).toBe(429);
    expect((await watched(exam, ana)).oddities).toMatchObject([{ kind: "wrong-passwords" }]);
  });

  it("and the other new settings are left alone by an edit that does not name them", async () => {
    const chosen = { lockdown: true, password: "room", minutes: 5, publishes: false };
    const { path, settings, edit } = await assign("secret", { exam: true, ...chosen });
    const { lockdown, password, minutes, publishes, ...released } = settings;
    expect((await teacher.ask("PUT", path, released)).body).toMatchObject(chosen);
    expect((await teacher.ask("PUT", path, { ...released, exam: false })).body.lockdown).toBe(false);
    expect((await teacher.ask("PUT", path, { ...settings, exam: false })).status).toBe(400);
    expect((await edit({ password: null, minutes: null })).body).toMatchObject({ password: null, minutes: null });
  });
});

describe("lockdown", () => {
  it("leaves nothing from before, by any route that reads", async () => {
    const ana = await student();
    const sheet = await assign("lab", { title: "EARLIER sheet", ranking: "ioi" });
    const old = [await ana.judged(`# EARLIER\n${WRONG}`, "lab"), await ana.judged(`# EARLIER\n${WRONG}`, "shared")];
    await ana.ask("POST", `/submissions/${old[0].id}/why`);
    await ana.ask("POST", "/account/tokens", { label: "EARLIER" });
    await ana.ask("PUT", "/drafts/a", draftOf("shared", null, "EARLIER"));
    await teacher.ask("POST", "/announcements", { text: "EARLIER news" });
    const exam = await assign(["shared", "secret"], { exam: true, lockdown: true, opensAt: inMinutes(0) });
    const run = (await ana.submit('raise ValueError("EARLIER")', "other", "/runs")).body.id;
    await ana.done(run, "/runs");
    await ana.ask("POST", "/questions", { text: "EARLIER question" });
    const browser = await sessionOf(ana);
    const ids = [...old.map(({ id }) => id), run, sheet.id, exam.id, "lab", "other", "shared"];
    const reads = [...API_ROUTES, ...PAGE_ROUTES].filter(
      ({ method = "get", needs, path }) =>
        method === "get" && LEAST_ROLE[needs] === "student" && !path.includes(":course"),
    );
    const paths = [...new Set(reads.flatMap(({ path }) => ids.map((id) => path.replace(":id", id))))];
    const leaks = async (ask) => {
      const texts = await Promise.all(paths.map(async (path) => (await ask(path)).text()));
      return paths.filter((_, index) => /EARLIER|Title of (lab|other)/.test(texts[index]));
    };
    expect((await leaks(browser.page)).length).toBeGreaterThan(15);
    expect((await start(ana, exam)).body.error).toContain("only in a browser");
    expect((await start(browser, exam)).status).toBe(204);
    expect(await leaks(browser.page)).toEqual([]);
    expect((await browser.judged(RIGHT, "secret")).assignment).toBe(exam.id);
    expect((await browser.submit(RIGHT, "lab")).status).toBe(404);
    await browser.ask("POST", "/questions", { text: "Is there a trap?" });
    expect(await get(browser, "/questions")).toMatchObject([{ text: "Is there a trap?", assignment: exam.id }]);
    expect((await browser.ask("POST", "/account/tokens", { label: "new" })).status).toBe(403);
    const withToken = (path) => fetch(site.url + path, { headers: { authorization: `Bearer ${ana.token}` } });
    expect(new Set(await Promise.all(paths.map(async (path) => (await withToken(path)).status)))).toEqual(
      new Set([403]),
    );
    const second = await sessionOf(ana, "10.0.0.2");
    for (const path of paths)
      expect(await (await second.page(path)).text(), path).not.toMatch(/EARLIER|Title of|2 \* n/);
    await exam.edit({ closesAt: inMinutes(0) });
    expect(await statusOf(ana, `/submissions/${old[0].id}`)).toBe(200);
  });

  it("gives the exam to one session, until staff release it", async () => {
    const ana = await student();
    const exam = await assign("secret", { exam: true, lockdown: true, minutes: 30, password: "room" });
    const both = [await sessionOf(ana, "10.0.0.1"), await sessionOf(ana, "10.0.0.2")];
    const statuses = (await Promise.all(both.map((one) => start(one, exam, "room")))).map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([204, 403]);
    const [first, second] = statuses[0] === 204 ? both : both.toReversed();
    const { closesAt } = await get(first, exam.path);
    await first.ask("PUT", "/drafts/a", draftOf("secret", exam.id, "half done"));
    expect((await second.submit(RIGHT, "secret")).body.error).toContain("in another browser");
    expect((await second.ask("PUT", "/drafts/b", draftOf("secret", exam.id, "from outside"))).status).toBe(403);
    expect((await watched(exam, ana)).oddities).toMatchObject([{ kind: "turned-away" }]);
    await teacher.ask("DELETE", `${exam.path}/sittings/${ana.username}/session`);
    expect([await statusOf(first, "/pulse"), await statusOf(second, "/drafts")]).toEqual([401, 403]);
    expect((await watched(exam, ana)).status).toBe("released");
    expect([(await start(second, exam, "")).status, (await start(second, exam, "room")).status]).toEqual([403, 204]);
    expect(await get(second, "/drafts")).toMatchObject([{ files: [{ source: "half done" }] }]);
    expect(await watched(exam, ana)).toMatchObject({ status: "sitting", closesAt, oddities: [] });
  });
});

it("shows the invigilator who is where, and what is odd", async () => {
  const [absent, ready, calm, moving, silent, twin, again] = await Promise.all(Array.from({ length: 7 }, student));
  const exam = await assign("secret", { exam: true, minutes: 30, opensAt: inMinutes(-10) });
  await get(await sessionOf(ready, "10.0.0.9"), "/pulse");
  for (const [index, user] of [calm, moving, silent, again].entries())
    await start(await sessionOf(user, `10.0.0.${index}`), exam);
  await start(await sessionOf(twin, "10.0.0.2"), exam);
  await (await sessionOf(moving, "192.0.2.7")).judged(RIGHT, "secret");
  await db
    .updateTable("sittings")
    .set({ seenAt: inMinutes(-5) })
    .where("userId", "=", silent.id)
    .execute();
  await setPasswordHash(db, again, await hashPassword("correct horse"));
  await client(site.url).ask(
    "POST",
    "/session",
    { username: again.username, password: "correct horse" },
    { "x-forwarded-for": "192.0.2.8" },
  );
  const told = async (user) => {
    const { status, address, oddities } = await watched(exam, user);
    return [status, address, ...oddities.map(({ kind, addresses }) => `${kind} ${addresses}`)];
  };
  expect(await Promise.all([absent, ready, calm, moving, silent, twin, again].map(told))).toEqual([
    ["absent", null],
    ["ready", "10.0.0.9"],
    ["sitting", "10.0.0.0"],
    ["sitting", "10.0.0.1", "several-addresses 10.0.0.1,192.0.2.7"],
    ["sitting", "10.0.0.2", "silent ", "shared-address 10.0.0.2"],
    ["sitting", "10.0.0.2", "shared-address 10.0.0.2"],
    ["sitting", "10.0.0.3", "signed-in-again 192.0.2.8"],
  ]);
  expect(await (await (await sessionOf(teacher)).page(`/manage/users/${again.id}`)).text()).toContain("192.0.2.8");
  expect(site.logged.filter(({ level }) => level === "error")).toEqual([]);
});
