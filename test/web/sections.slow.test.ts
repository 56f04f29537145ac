import { describe, expect, it } from "vitest";
import { base64, departmentSite, HALF, unique, unzipped } from "../support/courses.ts";
import { browserOf, inMinutes } from "../support/exams.ts";
import { RIGHT } from "../support/web.ts";

const { site, course, get } = await departmentSite();
const move = ({ teacher }, { username }, section) =>
  teacher.must("PUT", `/members/${username}`, { role: "student", section });

it("takes sections from a roster's Groups column, and leaves them alone if it has none", async () => {
  const { teacher } = await course();
  const [one, two] = [unique("1"), unique("2")];
  const sectionsAfter = async (csv) => {
    await teacher.must("POST", "/roster", { file: base64(csv) });
    return (await teacher.must("GET", "/members"))
      .filter(({ role }) => role === "student")
      .map(({ sections }) => sections);
  };
  expect(
    await sectionsAfter(`First name,Last name,ID number,Groups\nA,Sample,${one},"T1, PL2"\nB,Sample,${two},\n`),
  ).toEqual([["PL2", "T1"], []]);
  expect(await sectionsAfter(`Number,Name\n${one},A Sample\n`)).toEqual([["PL2", "T1"], []]);
  expect(await sectionsAfter(`Número;Nome;Turno\n${one};A Sample;PL10\n${two};B Sample; pl2 \n`)).toEqual([
    ["PL10"],
    ["PL2"],
  ]);
  expect(await teacher.must("GET", "/sections")).toEqual(["PL2", "PL10"]);
});

it("counts an answer only in its own section's assignment", async () => {
  const one = await course();
  const [ana, rui, eva] = [await one.student("A"), await one.student("B"), await one.student()];
  const [forA, forB] = [
    await one.assign({ sections: ["a"], closesAt: inMinutes(30) }),
    await one.assign({ sections: ["B"] }),
  ];
  const places = [];
  for (const student of [ana, rui, eva]) places.push((await student.judged(RIGHT)).assignment);
  expect(places).toEqual([forA.id, forB.id, null]);
  expect([await forA.grades(ana, rui, eva), await forB.grades(ana, rui, eva)]).toEqual([
    [100, undefined, undefined],
    [undefined, 100, undefined],
  ]);
  expect((await rui.ask("GET", forA.path)).status).toBe(404);
  expect(
    (await one.teacher.ask("POST", `${forA.path}/extensions`, { username: rui.username, closesAt: inMinutes(99) })).body
      .error,
  ).toContain("not for the section");
});

it("keeps every new setting through a PUT that leaves it out", async () => {
  const one = await course();
  const added = {
    sections: ["A"],
    room: "Lab 1",
    teamSize: 3,
    late: { flat: "10%" },
    weight: 4,
    review: { weight: 20, startsFrom: 0, anonymous: true },
  };
  const lab = await one.assign({ ...added, schedules: [{ section: "A", room: "Lab 2" }] });
  const released = {
    title: "New",
    problems: [{ problem: "double" }],
    opensAt: inMinutes(-5),
    closesAt: inMinutes(5),
    timeZone: "UTC",
  };
  expect(await one.teacher.must("PUT", lab.path, released)).toMatchObject({
    ...added,
    title: "New",
    schedules: [{ room: "Lab 2" }],
  });
  expect(
    await one.teacher.must("PUT", lab.path, { ...released, late: null, review: null, sections: [] }),
  ).toMatchObject({ late: null, review: null, sections: [], teamSize: 3 });
});

it.each([
  [{ sections: ["A"], schedules: [{ section: "B", room: "1" }] }, "is not for it"],
  [
    {
      schedules: [
        { section: "B", room: "1" },
        { section: "b", room: "2" },
      ],
    },
    "two schedules",
  ],
  [{ schedules: [{ section: "B", opensAt: inMinutes(600) }] }, "B: The closing time"],
  [{ schedules: [{ section: "B", addresses: ["lab"] }] }, "not an address"],
  [{ late: { daily: "10" } }, "late.daily"],
  [{ late: { cutoff: "3" } }, "late.cutoff"],
  [{ late: { grace: "5m" } }, "needs a flat penalty"],
  [{ late: { flat: "5%" }, exam: true }, "takes no late work"],
])("refuses %j", async (settings, words) => {
  await expect((await course()).assign(settings)).rejects.toThrow(words);
});

it("gives each section its own times, room, addresses and password, and keeps the exam secret until the last has sat it", async () => {
  const one = await course();
  const [ana, rui] = [await one.student("A"), await one.student("B")];
  const first = { section: "A", room: "Lab 1", addresses: ["10.1.0.0/16"], password: "first" };
  const second = { section: "B", opensAt: inMinutes(90), closesAt: inMinutes(150), room: "Lab 2", password: "second" };
  const exam = await one.assign({ exam: true, problems: [{ problem: "secret" }], schedules: [first, second] });
  const inLab = (await browserOf(site, ana, "10.1.0.7")).in(one.id);
  expect((await ana.ask("POST", `${exam.path}/start`, { password: "first" })).body.error).toContain("from the address");
  expect((await inLab.ask("POST", `${exam.path}/start`, { password: "second" })).status).toBe(403);
  await inLab.must("POST", `${exam.path}/start`, { password: "first" });
  const { id } = await inLab.judged(HALF, "secret");
  const waiting = await rui.must("GET", exam.path);
  expect(waiting).toMatchObject({ phase: "upcoming", room: "Lab 2", opensAt: second.opensAt, problems: [] });
  expect(JSON.stringify(waiting)).not.toMatch(/first|second|Lab 1/);
  await exam.edit({ schedules: [{ ...first, closesAt: inMinutes(0) }, second] });
  expect((await inLab.must("GET", `/submissions/${id}`)).result.exam).toBe(true);
  expect((await inLab.ask("GET", "/problems/secret")).status).toBe(403);
  expect(await one.teacher.must("GET", `${exam.path}/sittings?section=A`)).toMatchObject([
    { room: "Lab 1", status: "over" },
  ]);
});

describe("a student who changes section", () => {
  it("keeps their mark in the old section's assignment, and gets no zero in one that the new section has finished", async () => {
    const one = await course();
    const ana = await one.student("A");
    const done = await one.assign({ sections: ["A"] });
    const missed = await one.assign({ sections: ["B"], closesAt: inMinutes(-5) });
    const [coming, left] = [
      await one.assign({ sections: ["B"], problems: [{ problem: "second" }] }),
      await one.assign({ sections: ["A"], problems: [{ problem: "secret" }] }),
    ];
    await ana.judged(RIGHT);
    await move(one, ana, "B");
    const grades = [];
    for (const lab of [done, missed, coming, left]) grades.push(...(await lab.grades(ana)));
    expect(grades).toEqual([100, undefined, 0, undefined]);
    expect((await ana.must("GET", "/grades")).students[0].grade).toBe(100);
  });

  it("keeps work that the new section's deadline would make late, and gains a later deadline", async () => {
    const one = await course();
    const [ana, rui] = [await one.student("Friday"), await one.student("Monday")];
    const monday = { section: "Monday", closesAt: inMinutes(-5) };
    const lab = await one.assign({ schedules: [monday] });
    await ana.judged(RIGHT);
    await one.teacher.must("POST", `${lab.path}/submissions`, {
      username: rui.username,
      problem: "double",
      filename: "a.py",
      source: HALF,
      receivedAt: inMinutes(-10),
    });
    await move(one, ana, "Monday");
    await move(one, rui, "Friday");
    expect((await rui.judged(RIGHT)).assignment).toBe(lab.id);
    expect(await lab.grades(ana, rui)).toEqual([100, 100]);
  });

  it("is put back as they were after a move by mistake, on the gradebook's page too", async () => {
    const one = await course();
    const lab = await one.assign({ late: { flat: "50%" }, schedules: [{ section: "A", closesAt: inMinutes(-5) }] });
    const ana = await one.student("A");
    await ana.judged(RIGHT);
    const grade = async () => (await one.teacher.must("GET", "/gradebook")).students[0].grade;
    expect(await grade()).toBe(50);
    for (const section of ["B", "A"]) await move(one, ana, section);
    expect(await grade()).toBe(100);
    const path = `${lab.path}/former-sections`;
    expect(await one.teacher.must("GET", path)).toMatchObject([{ username: ana.username, sections: ["B"] }]);
    await one.teacher.must("DELETE", `${path}/${ana.username}`);
    expect(await grade()).toBe(50);
  });

  it("has the work counted that they sent while they were listed in the wrong one", async () => {
    const one = await course();
    const lab = await one.assign({ sections: ["B"] });
    const ana = await one.student("A");
    await ana.judged(RIGHT);
    await move(one, ana, "B");
    expect(await lab.grades(ana)).toEqual([100]);
  });

  it("keeps a running assignment through a first section, and takes the new times of one that has yet to open", async () => {
    const one = await course();
    const running = await one.assign({ schedules: [{ section: "B", closesAt: inMinutes(-5) }] });
    const times = { opensAt: inMinutes(100), closesAt: inMinutes(2000), teamSize: 2 };
    const coming = await one.assign({ ...times, schedules: [{ section: "B", closesAt: inMinutes(200), room: "B's" }] });
    const ana = await one.student();
    await ana.must("POST", `${coming.path}/team`, { name: "Early" });
    await move(one, ana, "B");
    expect(await ana.must("GET", running.path)).toMatchObject({ phase: "running" });
    expect(await ana.must("GET", coming.path)).toMatchObject({ room: "B's" });
  });

  it("does not sit an exam twice", async () => {
    const one = await course();
    const ana = await one.student("A");
    const later = { section: "B", closesAt: inMinutes(200) };
    const exam = await one.assign({ exam: true, problems: [{ problem: "secret" }], schedules: [later] });
    await ana.judged(HALF, "secret");
    await exam.edit({ closesAt: inMinutes(0) });
    await move(one, ana, "B");
    expect((await ana.submit(RIGHT, "secret")).status).toBeGreaterThan(400);
    expect(await exam.grades(ana)).toEqual([50]);
  });
});

it("filters every list, export and report by section", async () => {
  const one = await course();
  const { teacher } = one;
  const [ana, rui] = [await one.student("A"), await one.student("B")];
  const lab = await one.assign({ ranking: "ioi", teamSize: 2, review: { weight: 0 }, minutes: 30 });
  for (const student of [ana, rui]) {
    const { username } = student;
    await student.must("POST", `${lab.path}/start`, {});
    await student.judged(HALF);
    await student.must("POST", "/questions", { text: "?" });
    await teacher.must("POST", `${lab.path}/extensions`, { username, closesAt: inMinutes(90) });
    await teacher.must("PUT", `${lab.path}/sittings/${username}/extra-time`, { minutes: 5 });
    await teacher.must("POST", `${lab.path}/overrides`, { username, problem: "double", score: 1, reason: "?" });
    for (const path of [`${lab.path}/grade-overrides`, "/gradebook/overrides"])
      await teacher.must("POST", path, { username, grade: 1, reason: "?" });
  }
  await teacher.must("PATCH", `${lab.path}/reviews`, { released: true });
  const under = (top, ends) => ends.split(" ").map((end) => `${top}/${end}`.replace(/\/\.$/, ""));
  const api = `/api/v1/courses/${one.id}`;
  const pages = `/courses/${one.id}`;
  const paths = [
    ...under(api, "users members submissions questions gradebook gradebook/export gradebook/overrides log"),
    ...under(api + lab.path, "marks extensions sittings overrides grade-overrides ranking teams reviews"),
    ...under(
      `${api}${lab.path}/downloads`,
      "grades.csv results.json junit.xml index.html feedback.zip submissions.zip",
    ),
    ...under(`${pages}/manage`, "users submissions questions gradebook log"),
    ...under(`${pages}/manage${lab.path}`, ". invigilation teams review extensions overrides"),
    `${pages}/rankings/${lab.id}`,
    `${pages}/submissions`,
  ];
  for (const path of paths) {
    const response = await get(teacher, `${path}?section=A`);
    const text = path.endsWith(".zip") ? Object.keys(await unzipped(response)).join() : await response.text();
    expect([text.includes(ana.username), text.includes(rui.username)], path).toEqual([true, false]);
  }
  const downloads = await (await get(teacher, `${pages}/manage${lab.path}/downloads?section=A`)).text();
  expect(downloads).toContain(`${api}${lab.path}/downloads/grades.csv?excel=true&#38;section=A"`);
});

it("tells an announcement, and an assistant's answer for all, to their sections alone", async () => {
  const one = await course();
  const [ana, eva, rui, assistant] = [
    await one.student("A"),
    await one.student("A"),
    await one.student("B"),
    await one.add("assistant", "A"),
  ];
  await one.teacher.must("POST", "/announcements", { text: "Room change", sections: ["B"] });
  const { id } = await ana.must("POST", "/questions", { text: "Why?" });
  await rui.must("POST", "/questions", { text: "How?" });
  const texts = async (user) => (await user.must("GET", "/questions")).map(({ text }) => text).sort();
  expect(await texts(assistant)).toEqual(["Why?"]);
  await assistant.must("PUT", `/questions/${id}/answer`, { text: "Because.", forAll: true });
  expect([await texts(eva), await texts(rui)]).toEqual([["Why?"], ["How?", "Room change"]]);
});

it("shows an assistant an exam only once it has opened for a section of theirs, and never its password", async () => {
  const one = await course();
  const [early, late, everywhere] = [
    await one.add("assistant", "A"),
    await one.add("assistant", "B"),
    await one.add("assistant"),
  ];
  const exam = await one.assign({
    exam: true,
    password: "sesame",
    problems: [{ problem: "secret" }],
    schedules: [{ section: "B", opensAt: inMinutes(30) }],
  });
  const statuses = [];
  for (const assistant of [early, late, everywhere])
    statuses.push((await assistant.ask("GET", "/problems/secret")).status);
  expect(statuses).toEqual([200, 404, 200]);
  expect((await late.must("GET", exam.path)).problems).toEqual([]);
  expect(JSON.stringify(await early.must("GET", exam.path))).not.toContain("sesame");
});
