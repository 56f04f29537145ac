import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { base64, departmentSite, HALF, unzipped } from "../support/courses.ts";
import { inMinutes } from "../support/exams.ts";
import { juiz } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";
import { SANDBOX_FLAGS } from "../support/served.ts";
import { RIGHT } from "../support/web.ts";

const { site, course, get } = await departmentSite();

/** Staff hand it in at that time, and this waits for the verdict. */
async function handIn({ teacher }, { path }, { username }, source, receivedAt, problem = "double") {
  const { id } = await teacher.must("POST", `${path}/submissions`, {
    username,
    problem,
    filename: "a.py",
    source,
    receivedAt,
  });
  return teacher.done(id);
}

describe("late work", () => {
  const MARCH = { opensAt: "2026-03-20T09:00", closesAt: "2026-03-27T23:59", timeZone: "Europe/Lisbon" };
  const LATE = { flat: "5%", daily: "10%", cap: "30%", grace: "15m", cutoff: "5d" };

  it("loses what `juiz grade` takes for the same times, across a change of the clocks", async () => {
    const one = await course();
    const lab = await one.assign({ ...MARCH, late: LATE });
    const times = [
      "2026-03-27 23:59",
      "2026-03-28 00:10",
      "2026-03-28 00:20",
      "2026-03-29 23:59",
      "2026-03-30 00:01",
      "2026-04-01 23:59",
    ];
    const students = [];
    for (const time of times) {
      students.push(await one.student());
      await handIn(one, lab, students.at(-1), RIGHT, time);
    }
    const onSite = await lab.grades(...students);
    expect(onSite).toEqual([100, 100, 85, 75, 70, 70]);
    await expect(handIn(one, lab, students[0], RIGHT, "2026-04-02 00:00")).rejects.toThrow(
      "Give a time from 2026-03-20 09:00 to 2026-04-01 23:59",
    );

    const zip = await unzipped(
      await get(one.teacher, `/api/v1/courses/${one.id}${lab.path}/downloads/submissions.zip`),
    );
    const cwd = folderWith({
      ...Object.fromEntries(Object.entries(zip).map(([path, text]) => [`class/${path}`, text])),
      "times.csv": ["student,time", ...students.map(({ username }, index) => `${username},${times[index]}`)].join("\n"),
      "course.yaml": JSON.stringify({
        problems: ["double"],
        deadline: MARCH.closesAt,
        timezone: MARCH.timeZone,
        late: { ...LATE, times: "times.csv" },
      }),
    });
    const run = await juiz(
      ["grade", "class", "--problems", site.problems, "--course", "course.yaml", "--out", "out", ...SANDBOX_FLAGS],
      { cwd },
    );
    expect(run.exitCode, run.stderr).toBe(0);
    const { grades } = JSON.parse(readFileSync(join(cwd, "out/results.json"), "utf8"));
    expect(students.map(({ username }) => grades.find(({ student }) => student === username).grade)).toEqual(onSite);
  });

  it("is taken with a warning, counts only if it is still the best, and loses nothing under an extension", async () => {
    const one = await course();
    const [ana, rui] = [await one.student(), await one.student()];
    const lab = await one.assign({ closesAt: inMinutes(-5), late: { daily: "60%" }, ranking: "ioi" });
    await handIn(one, lab, ana, HALF, inMinutes(-10));
    for (const student of [ana, rui]) {
      const { body } = await student.submit(RIGHT);
      expect(body).toMatchObject({ assignment: lab.id, notice: expect.stringContaining("loses 60%") });
      await student.done(body.id);
    }
    expect(await lab.grades(ana, rui)).toEqual([50, 40]);
    expect((await ana.must("GET", `${lab.path}/ranking`)).rows.map(({ points }) => points)).toEqual([50, 0]);
    await one.teacher.must("POST", `${lab.path}/extensions`, { username: rui.username, closesAt: inMinutes(5) });
    expect(await lab.grades(rui)).toEqual([100]);
  });

  it("does not take in what was meant as practice, when a late rule is added", async () => {
    const { assign, student, teacher } = await course();
    const [lab, ana] = [await assign({ counts: "last", closesAt: inMinutes(-10) }), await student()];
    const work = { problem: "double", filename: "a.py" };
    const inTime = { ...work, source: RIGHT, username: ana.username, receivedAt: inMinutes(-30) };
    await ana.done((await teacher.must("POST", `${lab.path}/submissions`, inTime)).id);
    await ana.done((await ana.must("POST", "/submissions", { ...work, source: HALF, practice: true })).id);
    await lab.edit({ late: { flat: "10%" } });
    expect(await lab.grades(ana)).toEqual([100]);
  });

  it("is practice once it could earn nothing, and never takes work from an assignment that is in time", async () => {
    const one = await course();
    const ana = await one.student();
    const old = await one.assign({ opensAt: inMinutes(-9999), closesAt: inMinutes(-25 * 60), late: { daily: "50%" } });
    expect((await ana.judged(RIGHT)).assignment).toBe(null);
    await old.edit({ late: { flat: "20%" } });
    expect(await old.grades(ana)).toEqual([80]);
    const current = await one.assign({ opensAt: inMinutes(0) });
    expect((await ana.submit(RIGHT)).body.assignment).toBe(current.id);
  });
});

describe("the term", () => {
  async function term() {
    const one = await course({ scale: 20 });
    const [ana, rui] = [await one.student("A"), await one.student("B")];
    const lab = await one.assign({ title: "=Lab", closesAt: inMinutes(-5), scale: 10 });
    const project = await one.assign({ title: "Project", weight: 3, problems: [{ problem: "second" }] });
    await one.assign({
      title: "Unopened",
      opensAt: inMinutes(90),
      closesAt: inMinutes(99),
      problems: [{ problem: "secret" }],
    });
    await handIn(one, lab, ana, RIGHT, inMinutes(-10));
    await handIn(one, lab, rui, HALF, inMinutes(-10));
    await ana.judged(HALF, "second");
    const grades = async () => {
      const { students } = await one.teacher.must("GET", "/gradebook");
      return [ana, rui].map(({ username }) => students.find((row) => row.username === username).grade);
    };
    return { ...one, ana, rui, lab, project, grades };
  }

  it("is the weighted mean of what has closed or been handed in, the same for staff, students and the export", async () => {
    const { teacher, ana, rui, project, grades } = await term();
    expect(await grades()).toEqual([(20 * (1 + 3 * 0.5)) / 4, 10]);
    const own = await ana.must("GET", "/grades");
    expect([own.students.map(({ grade }) => grade), own.assignments.map(({ title }) => title)]).toEqual([
      [12.5],
      ["=Lab", "Project"],
    ]);
    const rows = (await teacher.must("GET", "/gradebook/export?excel=true")).split("\r\n");
    expect(rows[0]).toContain(`"'=Lab (out of 10, weight 1)"`);
    expect(rows).toEqual(
      expect.arrayContaining([
        `${ana.username};${ana.username};;A;10;50;;12,5;`,
        `${rui.username};${rui.username};;B;5;;;10;`,
      ]),
    );
    await project.edit({ closesAt: inMinutes(0) });
    expect(await grades()).toEqual([12.5, 2.5]);
    await project.edit({ review: { weight: 10 } });
    expect(await grades()).toEqual([null, 2.5]);
  });

  it("is kept for its page only until anything changes a grade", async () => {
    const { teacher, ana, rui, lab, project, grades } = await term();
    const { id } = await rui.judged(RIGHT, "second");
    const exported = async () => {
      const rows = (await teacher.must("GET", "/gradebook/export")).split("\n").map((row) => row.split(","));
      return [ana, rui]
        .map(({ username }) => rows.find(([first]) => first === username).at(-2))
        .map((cell) => (cell ? Number(cell) : null));
    };
    const whose = { username: rui.username, reason: "Why" };
    let item = "";
    const changes = [
      () => handIn({ teacher }, lab, rui, RIGHT, inMinutes(-6)),
      () => lab.edit({ closesAt: inMinutes(-8) }),
      () => teacher.must("POST", `${lab.path}/extensions`, { username: rui.username, closesAt: inMinutes(-1) }),
      () => teacher.must("DELETE", `${lab.path}/extensions/${rui.username}`),
      () => teacher.must("PUT", `${lab.path}/sittings/${rui.username}/extra-time`, { minutes: 3 }),
      () =>
        project
          .edit({ teamSize: 2 })
          .then(() => grades())
          .then(() =>
            teacher.must("POST", `${project.path}/teams`, { name: "Pair", members: [ana.username, rui.username] }),
          ),
      () => project.edit({ review: { weight: 50 } }),
      () => teacher.must("PATCH", `/submissions/${id}/review`, { done: true }),
      async () => {
        item = (await teacher.must("POST", `${project.path}/rubric`, { text: "Style", points: -20 })).id;
        await grades();
        await teacher.must("PUT", `/submissions/${id}/review/items/${item}`, { applied: true });
      },
      () => teacher.must("PUT", `${project.path}/rubric/${item}`, { text: "Style", points: -40 }),
      () => teacher.must("POST", `${lab.path}/overrides`, { ...whose, problem: "double", score: 1 }),
      () => teacher.must("POST", `${lab.path}/grade-overrides`, { ...whose, grade: 9 }),
      () => lab.edit({ sections: ["B", "C"] }),
    ];
    for (const [index, change] of changes.entries()) {
      const before = await grades();
      await change();
      const after = await grades();
      expect(after, `change ${index}`).not.toEqual(before);
      expect(after, `change ${index}`).toEqual(await exported());
    }
  });

  it("does not count an assignment for an override that was lifted", async () => {
    const { assign, student, teacher } = await course();
    const ana = await student();
    await assign();
    const coming = await assign({ problems: [{ problem: "second" }], opensAt: inMinutes(50) });
    await ana.judged(RIGHT);
    for (const grade of [50, null])
      await teacher.must("POST", `${coming.path}/grade-overrides`, { username: ana.username, grade, reason: "A slip" });
    expect((await teacher.must("GET", "/gradebook")).students[0].grade).toBe(100);
  });

  it("takes overrides of whole grades, whose notes the student sees and whose reasons they never do", async () => {
    const { id, teacher, ana, lab, project, grades, log } = await term();
    const { username } = ana;
    const why = (name) => ({ username, reason: `PRIVATE ${name}`, note: `Note on the ${name}` });
    await teacher.must("POST", `${project.path}/overrides`, { ...why("mark"), problem: "second", score: 100 });
    await teacher.must("POST", `${lab.path}/grade-overrides`, { ...why("lab"), grade: 6 });
    expect((await grades())[0]).toBe((20 * (0.6 + 3)) / 4);
    expect((await teacher.ask("POST", "/gradebook/overrides", { ...why("term"), grade: 21 })).body.error).toContain(
      "above the top",
    );
    await teacher.must("POST", "/gradebook/overrides", { ...why("term"), grade: 19 });
    expect((await ana.must("GET", "/grades")).students).toMatchObject([
      { grade: 19, override: { reason: "", note: "Note on the term", computed: 18 } },
    ]);
    const page = await (await get(ana, `/courses/${id}/grades`)).text();
    const feedback = JSON.stringify(
      await unzipped(await get(teacher, `/api/v1/courses/${id}${lab.path}/downloads/feedback.zip`)),
    );
    for (const name of ["mark", "lab", "term"]) expect(page).toContain(`Note on the ${name}`);
    expect(feedback).toContain("Note on the lab");
    expect(page + feedback + JSON.stringify(await ana.must("GET", `${lab.path}/marks`))).not.toContain("PRIVATE");
    expect(await teacher.must("GET", `${lab.path}/downloads/grades.csv`)).toContain("PRIVATE lab");
    await teacher.must("POST", "/gradebook/overrides", { ...why("term"), grade: null });
    expect((await grades())[0]).toBe(18);
    expect((await log(`username=${username}`)).slice(0, 4).map(({ kind }) => kind)).toEqual([
      ...Array(3).fill("grade-overridden"),
      "mark-overridden",
    ]);
  });

  it("fills Moodle's and Canvas's own files, and makes the zip that Moodle takes", async () => {
    const { id, teacher, ana, rui, lab } = await term();
    const head = "Identifier,Full name,ID number,Status,Grade,Maximum Grade";
    const rows = (...grades) =>
      [
        head,
        `Participant 7,Ana Sample,${ana.username},,${grades[0]},100.00`,
        `Participant 8,Rui Sample,${rui.username},,${grades[1]},100.00`,
        "Participant 9,Other Sample,999,,,100.00",
        "",
      ].join("\r\n");
    const fill = async (path, text, more) => {
      const { file, notes } = await teacher.must("POST", path, { file: base64(text), ...more });
      return { text: String(Buffer.from(file, "base64")), notes };
    };
    expect(await fill(`${lab.path}/worksheet`, rows("", ""))).toEqual({
      text: rows("100.00", "50.00"),
      notes: [expect.stringContaining("Other Sample")],
    });
    expect((await fill("/gradebook/worksheet?section=A", rows("", ""))).text).toBe(rows("62.50", ""));
    const canvas = (grade) =>
      `Student,ID,SIS Login ID,Section,Quiz (1),Final (2)\nPoints Possible,,,,10,20\nSample,55,${ana.username},A,3,${grade}\n`;
    await expect(fill("/gradebook/worksheet", canvas(""))).rejects.toThrow(
      'Give the field Column one of: "Quiz (1)", "Final (2)"',
    );
    expect((await fill("/gradebook/worksheet", canvas(""), { column: "Final" })).text).toBe(canvas("12.50"));
    await expect(fill(`${lab.path}/worksheet`, "a,b\n1,2\n", { filename: "mine.csv" })).rejects.toThrow(
      "mine.csv: found neither",
    );
    const zip = await get(teacher, `/api/v1/courses/${id}${lab.path}/moodle-feedback`, {
      method: "POST",
      body: JSON.stringify({ file: base64(rows("", "")) }),
    });
    expect(Object.keys(await unzipped(zip)).sort()).toEqual([
      "Ana Sample_7_assignsubmission_file/feedback.html",
      "Rui Sample_8_assignsubmission_file/feedback.html",
    ]);
  });
});

describe("over HTTP", () => {
  it("staff submit for a student past their attempts, at a time that counts, and it is logged", async () => {
    const one = await course();
    const ana = await one.student();
    const lab = await one.assign({ maxAttempts: 1, addresses: ["10.0.0.0/8"], closesAt: inMinutes(-5) });
    const receivedAt = inMinutes(-6);
    await handIn(one, lab, ana, HALF, inMinutes(-7));
    const { id } = await handIn(one, lab, ana, RIGHT, receivedAt);
    expect(await ana.must("GET", `/submissions/${id}`)).toMatchObject({
      username: ana.username,
      assignment: lab.id,
      receivedAt,
    });
    expect(await lab.grades(ana)).toEqual([100]);
    expect((await one.log())[0]).toMatchObject({
      kind: "submitted-for",
      author: one.teacher.username,
      username: ana.username,
      details: { submission: id, receivedAt },
    });
    await expect(handIn(one, lab, ana, RIGHT, undefined)).rejects.toThrow("would not count");
    await expect(handIn(one, lab, ana, RIGHT, inMinutes(5))).rejects.toThrow("in the future");
    await expect(handIn(one, lab, ana, RIGHT, receivedAt, "second")).rejects.toThrow("not in this assignment");
  });

  it("takes a submission with a misspelt key, and warns of it", async () => {
    const ana = await (await course()).student();
    const work = { problem: "double", filename: "a.py", source: RIGHT };
    const warnings = async (body, path = "/submissions") => (await ana.must("POST", path, body)).warnings;
    expect(await warnings(work)).toEqual([]);
    expect(await warnings({ ...work, asignment: "x", assignmentId: "x", username: "rui", colour: 1 })).toEqual([
      "The key asignment is not known here, and was ignored. Did you mean assignment?",
      "The key assignmentId is not known here, and was ignored. Did you mean assignment?",
      expect.stringContaining("Staff submit for a student with"),
      "The key colour is not known here, and was ignored.",
    ]);
    const files = [{ filename: "a.py", source: RIGHT, encoding: "text" }];
    expect(await warnings({ problem: "double", files }, "/runs?lang=pt")).toEqual([
      "A chave files.encoding não é conhecida aqui, e foi ignorada.",
    ]);
    expect((await ana.must("GET", "/submissions")).map(({ username }) => username)).toEqual([
      ana.username,
      ana.username,
    ]);
  });
});
