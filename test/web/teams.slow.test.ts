import { expect, it } from "vitest";
import { base64, departmentSite, HALF } from "../support/courses.ts";
import { inMinutes } from "../support/exams.ts";
import { RIGHT } from "../support/web.ts";

const { course, admin } = await departmentSite();

/** An assignment for teams of two, and four students. */
async function project(settings = {}) {
  const one = await course();
  const lab = await one.assign({ teamSize: 2, ...settings });
  const students = [await one.student(), await one.student(), await one.student(), await one.student()];
  const form = async (user, name = user.username) => (await user.must("POST", `${lab.path}/team`, { name })).team.code;
  const join = (user, code) => user.ask("POST", `${lab.path}/team`, { code });
  const pair = async (first, second, name) => join(second, await form(first, name));
  const teams = async () => (await one.teacher.must("GET", `${lab.path}/teams`)).teams;
  return { ...one, lab, students, form, join, pair, teams };
}

it("marks every member with one submission, which they can all read, and shares the attempts", async () => {
  const { lab, students, form, join } = await project({ maxAttempts: 2 });
  const [ana, rui, eva] = students;
  const code = await form(ana, "Pair");
  expect((await join(rui, ` ${code.toLowerCase()} `)).body.team).toMatchObject({
    name: "Pair",
    members: { length: 2 },
  });
  expect([(await join(eva, code)).body.error, (await join(eva, "WRONG")).status]).toEqual([
    expect.stringContaining("is full"),
    400,
  ]);
  await rui.judged(HALF);
  const { id } = await ana.judged(RIGHT);
  expect(await lab.grades(ana, rui, eva)).toEqual([100, 100, 0]);
  expect([
    (await rui.ask("GET", `/submissions/${id}`)).status,
    (await eva.ask("GET", `/submissions/${id}`)).status,
  ]).toEqual([200, 404]);
  expect((await rui.must("GET", "/problems/double")).assignments[0].progress).toMatchObject({
    score: 100,
    attempts: 2,
    submission: id,
  });
  expect((await rui.submit(RIGHT)).body.error).toContain("used every attempt");
});

it("gives a team's last attempt to one of two members who send at once", async () => {
  const { students, pair } = await project({ maxAttempts: 1 });
  await pair(students[0], students[1]);
  const sent = await Promise.all([0, 1, 0, 1].map((index) => students[index].submit(RIGHT)));
  expect(sent.map(({ status }) => status).sort()).toEqual([202, 403, 403, 403]);
});

it("gives a team's last place to one of two who join at once", async () => {
  const { students, form, join } = await project();
  const code = await form(students[0]);
  const joined = await Promise.all(students.slice(1).map((student) => join(student, code)));
  expect(joined.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
});

it("takes in what a student handed in alone, but not more attempts than a team has", async () => {
  const { lab, students, pair } = await project({ maxAttempts: 2 });
  const [ana, rui, eva, ivo] = students;
  await rui.judged(RIGHT);
  await pair(ana, rui);
  expect(await lab.grades(ana, rui)).toEqual([100, 100]);
  for (const student of [eva, eva, ivo]) await student.judged(HALF);
  expect((await pair(eva, ivo)).body.error).toContain("more attempts than a team has");
  expect((await ivo.must("GET", "/problems/double")).assignments[0].progress.attempts).toBe(1);
});

it("lets a student leave until the team has handed in, and fixes the teams at the deadline", async () => {
  const { lab, students, form, join, pair } = await project();
  const [ana, rui, eva, ivo] = students;
  const leave = async (user) => (await user.ask("DELETE", `${lab.path}/team`)).status;
  await pair(ana, rui);
  expect(await leave(rui)).toBe(204);
  await pair(rui, eva);
  await eva.judged(RIGHT);
  expect([await leave(rui), await leave(ana)]).toEqual([409, 204]);
  const code = await form(ana);
  await lab.edit({ closesAt: inMinutes(0), late: { flat: "10%" } });
  expect((await join(ivo, code)).status).toBe(403);
});

it("keeps students with different deadlines from teaming up by themselves, and shares an extension", async () => {
  const { lab, teacher, student, students, pair } = await project({
    schedules: [{ section: "B", closesAt: inMinutes(500) }],
  });
  const [ana, rui, eva] = students;
  expect((await pair(await student("B"), eva)).body.error).toContain("other times");
  await pair(ana, rui);
  await lab.edit({ closesAt: inMinutes(-1) });
  await teacher.must("POST", `${lab.path}/extensions`, { username: ana.username, closesAt: inMinutes(60) });
  expect((await rui.judged(RIGHT)).assignment).toBe(lab.id);
  expect(await lab.grades(ana, rui)).toEqual([100, 100]);
});

it("adjusts one member's mark alone, or the whole team's, and ranks a team once", async () => {
  const { lab, teacher, students, pair } = await project({ ranking: "ioi" });
  const [ana, rui] = students;
  await pair(ana, rui, "Pair");
  await ana.judged(RIGHT);
  const override = (more) =>
    teacher.must("POST", `${lab.path}/overrides`, { username: rui.username, problem: "double", reason: "?", ...more });
  const top = async () => (await rui.must("GET", `${lab.path}/ranking`)).rows;
  await override({ score: 40 });
  expect(await lab.grades(ana, rui)).toEqual([100, 40]);
  expect(await top()).toMatchObject([{ name: "Pair", points: 100, you: true }, { points: 0 }, { points: 0 }]);
  await override({ score: 70, team: true });
  expect([...(await lab.grades(ana, rui)), (await top())[0].points]).toEqual([70, 70, 70]);
});

it("leaves teammates out of the similar pairs, and compares the teams", async () => {
  const { lab, teacher, students, pair } = await project();
  const [ana, rui, eva] = students;
  const steps = Array.from(
    { length: 12 },
    (_, index) => `    if n > ${index}:\n        total = total + ${"0 * (n - 1) + ".repeat(index % 4)}0\n`,
  );
  const source = `def double(n):\n    total = n + n\n${steps.join("")}    return total\n`;
  await pair(ana, rui);
  await ana.judged(source);
  const pairs = async () =>
    (await teacher.must("GET", `${lab.path}/downloads/results.json`)).similarity.map((one) => one.students);
  expect(await pairs()).toEqual([]);
  await eva.judged(source);
  expect(await pairs()).toEqual([expect.arrayContaining([eva.username])]);
});

it("lets staff change a team, which keeps its work, or delete it, which gives each submission back; all of it logged", async () => {
  const { lab, teacher, students, pair, teams, log } = await project();
  const [ana, rui, eva, ivo] = students;
  await pair(ana, rui, "Pair");
  await ana.judged(RIGHT);
  const path = `${lab.path}/teams/${(await teams())[0].id}`;
  await teacher.must("PUT", path, { name: "Three", members: [rui, eva, ivo].map(({ username }) => username) });
  expect(await lab.grades(...students)).toEqual([0, 100, 100, 100]);
  expect((await log(`username=${ana.username}`))[0]).toMatchObject({ kind: "team-left", author: teacher.username });
  await expect(lab.edit({ teamSize: 1 })).rejects.toThrow("has teams");
  await teacher.must("DELETE", path);
  expect([await lab.grades(...students), await teams()]).toEqual([[100, 0, 0, 0], []]);
});

it("imports teams wholly or not at all, again with no change, and from another assignment", async () => {
  const { lab, teacher, assign, students, teams } = await project();
  const [a, b, c] = students.map(({ username }) => username);
  const send = (csv) => teacher.ask("POST", `${lab.path}/team-imports`, { file: base64(csv) });
  expect((await send(`Username,Team\n${a},One\nnobody,One\n`)).body.error).toContain(
    "teams.csv:3: there is no student nobody",
  );
  expect((await send(`Username,Name\n${a},A\n`)).body.error).toContain("names no team");
  expect(await teams()).toEqual([]);
  const csv = `\ufeffUtilizador;Grupo\r\n${a.toUpperCase()};G1\r\n${b};g1\r\n${c};G2\r\n`;
  expect((await send(csv)).body).toEqual({ teams: 2 });
  const first = await teams();
  await send(csv);
  expect([await teams(), first.map(({ name, members }) => [name, members.length])]).toEqual([
    first,
    [
      ["G1", 2],
      ["G2", 1],
    ],
  ]);
  const next = await assign({ teamSize: 2 });
  expect(await teacher.must("POST", `${next.path}/team-imports`, { from: lab.id })).toEqual({ teams: 2 });
  expect((await next.marks())[b].team).toBe("G1");
});

it("keeps a teammate's answers from a student who has yet to start", async () => {
  const { lab, teacher, students } = await project({ minutes: 30, problems: [{ problem: "secret" }] });
  const [ana, rui] = students;
  await teacher.must("POST", `${lab.path}/teams`, { name: "Pair", members: [ana.username, rui.username] });
  await ana.must("POST", `${lab.path}/start`, {});
  await ana.judged(RIGHT, "secret");
  const told = async () =>
    JSON.stringify([await rui.must("GET", "/submissions"), await rui.must("GET", `${lab.path}/marks`)]);
  expect(await told()).not.toContain("secret");
  await rui.must("POST", `${lab.path}/start`, {});
  expect(await told()).toContain("secret");
});

it.each([
  ["numbered anew", ["G2", "G2", "G1", "G1"], [100, 100, 50, 50]],
  ["renamed", ["Red", "Red", "Blue", "Blue"], [100, 100, 50, 50]],
  ["with two students swapped", ["G1", "G2", "G2", "G1"], [100, 50, 50, 100]],
])("keeps each team's work when they are imported again, %s", async (_, names, grades) => {
  const { lab, teacher, students } = await project();
  const send = (teams) => {
    const rows = students.map(({ username }, index) => `${username},${teams[index]}`);
    return teacher.must("POST", `${lab.path}/team-imports`, { file: base64(["Username,Team", ...rows].join("\n")) });
  };
  await send(["G1", "G1", "G2", "G2"]);
  await Promise.all([students[0].judged(RIGHT), students[2].judged(HALF)]);
  await send(names);
  expect(await lab.grades(...students)).toEqual(grades);
});

it("never gives a team's work to strangers whom a file puts under its name", async () => {
  const { lab, teacher, students, pair } = await project();
  await pair(students[0], students[1], "G1");
  await students[0].judged(RIGHT);
  const file = base64(`Username,Team\n${students[2].username},G1`);
  expect((await teacher.ask("POST", `${lab.path}/team-imports`, { file })).status).toBe(409);
  expect(await lab.grades(...students)).toEqual([100, 100, 0, 0]);
});

it("gives back what a student had sent alone, when staff take them out again", async () => {
  const { lab, teacher, students, teams } = await project();
  const [ana, rui] = students;
  await Promise.all([ana.judged(HALF), rui.judged(RIGHT)]);
  await teacher.must("POST", `${lab.path}/teams`, { name: "Mistake", members: [ana.username, rui.username] });
  await teacher.must("PUT", `${lab.path}/teams/${(await teams())[0].id}`, { name: "Mistake", members: [ana.username] });
  expect(await lab.grades(ana, rui)).toEqual([50, 100]);
});

it.each(["taken out", "erased"])(
  "keeps the team's work in time when the member with the extension is %s",
  async (how) => {
    const { lab, teacher, students, pair, teams, log } = await project();
    const [ana, rui] = students;
    await pair(ana, rui);
    await lab.edit({ closesAt: inMinutes(-2) });
    await teacher.must("POST", `${lab.path}/extensions`, { username: ana.username, closesAt: inMinutes(60) });
    await rui.judged(RIGHT);
    if (how === "erased") await admin.must("POST", `/people/${ana.username}/erasure`, { confirm: ana.username });
    else
      await teacher.must("PUT", `${lab.path}/teams/${(await teams())[0].id}`, { name: "One", members: [rui.username] });
    expect(await lab.grades(rui)).toEqual([100]);
    expect(await log(`username=${rui.username}&kind=extension-given`)).toHaveLength(2);
  },
);

it("lets nobody bring an extension to a team whose deadline has passed", async () => {
  const { lab, teacher, students, form, join } = await project({ late: { flat: "50%" } });
  const [ana, rui] = students;
  const code = await form(rui);
  await lab.edit({ closesAt: inMinutes(-2) });
  await rui.judged(RIGHT);
  await teacher.must("POST", `${lab.path}/extensions`, { username: ana.username, closesAt: inMinutes(60) });
  expect((await join(ana, code)).status).toBe(403);
  expect(await lab.grades(ana, rui)).toEqual([0, 50]);
});
