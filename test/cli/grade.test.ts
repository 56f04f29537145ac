import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, it } from "vitest";
import { inRepository, juiz } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";
import { courseFolder, problemFiles, RIGHT, SQUARES } from "./course.ts";

const read = (...path) => readFileSync(join(...path), "utf8");
const run = (cwd, line, env = {}) => juiz(line.split(" "), { cwd, env });

describe("a Moodle class", () => {
  const GRADE = "grade moodle.zip --out results --roster roster.csv";
  let cwd: string;
  let first: Awaited<ReturnType<typeof run>>;
  beforeAll(async () => {
    cwd = await courseFolder();
    first = await run(cwd, `${GRADE} --gradebook worksheet.csv --excel`, { GITHUB_STEP_SUMMARY: "summary.md" });
  }, 60_000);

  it("goes from the download to the worksheet", () => {
    expect(first.exitCode).toBe(0);
    const rows = read(cwd, "results/gradebook-moodle.csv").trim().split("\n").slice(1);
    expect(rows.map((row) => row.split(",")[2])).toEqual(["20.00", "18.00", "5.30", "5.30", ""]);
    expect(read(cwd, "results/grades.csv")).toContain('"=""008""";Ana Exemplo;90;18;"1 day late, 10% off"');
    expect(first.stdout).toMatch(/008 Ana Exemplo +✓ 100 → 90 +18\n/);
    expect(first.stderr).toContain("no row of the roster: Inês Teste (14).");
  });

  it("names the shared mistake to the instructor, and hints at it to the student", () => {
    const card = read(cwd, "results/index.html").match(/<article class="card mistake">.*?<\/article>/s)[0];
    for (const text of [first.stdout, read(cwd, "summary.md"), card]) {
      expect(text).toContain("Squares it");
      expect(text).not.toMatch(/\byour/i);
    }
    expect(read(cwd, "results/feedback/009.html")).toContain("Twice is not squared.");
    expect(read(cwd, "results/feedback/009.html")).toContain("<b>small</b>: 1 of 2 cases passed · points: 0 of 2");
  });

  it("is regraded from the cache with an override", async () => {
    const again = await run(cwd, `${GRADE} --overrides overrides.yaml --compare results --fail-under 10 --json`);
    expect(JSON.parse(again.stdout).grades.map(({ grade }) => grade)).toEqual([18, 16, 5.3, 20, 0]);
    for (const said of ["4 from the cache", "5.3 → 16", "moodle.csv is from an earlier run", "--fail-under: 2"])
      expect(again.stderr).toContain(said);
    expect(again.exitCode).toBe(1);
    expect(read(cwd, "results/changes.csv")).toContain("Oral defence.");
    expect(read(cwd, "results/feedback/009.html")).not.toContain("Oral defence.");
  });

  it.each([
    ["absent.zip --out new", "no folder or zip absent.zip"],
    ["moodle.zip --out new --gradebook-column Lab", "needs --gradebook"],
    ["moodle.zip --out results --roster results/grades.csv", "would overwrite"],
  ])("refuses %s", async (line, said) => {
    expect(await run(cwd, `grade ${line}`)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(said) });
    expect(existsSync(join(cwd, "new"))).toBe(false);
  });
});

it("fills in Canvas's gradebook, twice, with the output inside the submissions", async () => {
  const cwd = folderWith({
    ...problemFiles(),
    "class/sampleana_21_901_double.py": RIGHT,
    "book.csv": 'Student,ID,Section,Lab (5)\n    Points Possible,,,10\n"Sample, Ana",21,A,\n',
  });
  for (const _ of [1, 2]) {
    const { stdout, stderr } = await run(cwd, "grade class --out class/out --gradebook book.csv --no-stress --json");
    expect(JSON.parse(stdout)).toMatchObject({ students: [{ id: "21" }], unmatched: [] });
    expect(stderr).toContain("so it is not used");
  }
  expect(read(cwd, "class/out/gradebook-canvas.csv")).toMatch(/21,A,10(\.0+)?\n/);
});

it("marks a Moodle group's members, and leaves what it cannot read to the instructor", async () => {
  const row = (id, team, grade) => `Participant ${id},Sample ${id},${team},${grade},20\n`;
  const sheet = (grades) =>
    `Identifier,Full name,Group,Grade,Maximum grade\n${["B", "A", "A", "C"].map((team, at) => row(at + 1, team, grades[at])).join("")}`;
  const cwd = folderWith({
    ...problemFiles(),
    "class/A_1_assignsubmission_file/lab.ipynb": JSON.stringify({ cells: [{ cell_type: "code", source: RIGHT }] }),
    "class/B_2_assignsubmission_file/double.rar": "Rar!",
    "class/C_3_assignsubmission_onlinetext/onlinetext.html": "<p>def double(n):</p><p>&nbsp; return n + n</p>",
    "sheet.csv": sheet(["7", "", "", ""]),
  });
  const { stdout, stderr, exitCode } = await run(cwd, "grade class --out out --gradebook sheet.csv --no-stress");
  expect(exitCode).toBe(0);
  expect(read(cwd, "out/gradebook-moodle.csv")).toBe(sheet(["7", "20.00", "20.00", "20.00"]));
  expect(stderr).toContain("For you to settle, so left as they were: Sample 1 (1)");
  for (const text of [stdout, ...["grades.csv", "index.html", "junit.xml"].map((file) => read(cwd, "out", file))]) {
    expect(text).toContain("not in a form that could be graded");
    expect(text).not.toMatch(/not handed in/i);
  }
  expect(read(cwd, "out/feedback/1.html")).toContain("A pending mark is not a zero");
  expect(read(cwd, "out/moodle-feedback.zip")).toContain("Sample 3_3_assignsubmission_file/feedback.html");
});

it("resumes a killed run", async () => {
  const slow = (n) => [`class/s${n}/double.py`, `import time\ntime.sleep(0.2)  # ${n}\n${RIGHT}`];
  const cwd = folderWith({ ...problemFiles(), ...Object.fromEntries([1, 2, 3].map(slow)) });
  const line = "grade class --out out --no-stress --jobs 1";
  const killed = run(cwd, line);
  killed.stderr.once("data", () => killed.kill("SIGKILL"));
  await killed;
  expect(readdirSync(join(cwd, "out"))).toEqual([".cache"]);
  expect((await run(cwd, line)).stderr).toMatch(/3 of 3 \([12] from the cache\)/);
});

describe("an exam", () => {
  const LEAKY = "def double(n):\n    raise KeyError('LE' + 'AK')\n";
  const TOLD = /LEAK|double\(\d|Twice is not|Squares it|the error is on this line/;
  const exam = problemFiles({ exam: true });

  it("tells the instructor everything, and the students their verdicts", async () => {
    const cwd = folderWith({ ...exam, "class/a/double.py": LEAKY, "class/b/double.py": SQUARES });
    await run(cwd, "grade class --out out");
    for (const page of ["a", "b"]) {
      expect(read(cwd, `out/feedback/${page}.html`)).toContain("only the verdict is shown");
      expect(read(cwd, `out/feedback/${page}.html`)).not.toMatch(TOLD);
    }
    expect(read(cwd, "out/results.json")).toContain("LEAK");
    expect(read(cwd, "out/index.html")).toMatch(/Your function stopped with an error.*LEAK/);
  });

  it("gives Gradescope and the step summary only verdicts, through run_autograder", async () => {
    const script = read(inRepository("docs/workflows/run_autograder")).replaceAll("accessible-stones", "double");
    const cwd = folderWith({
      ...Object.fromEntries(Object.entries(exam).map(([name, text]) => [`source/${name}`, text])),
      "submission/double.py": SQUARES,
      "bin/juiz": `#!/bin/sh\nexec "${process.execPath}" "${inRepository("dist/juiz.js")}" "$@"\n`,
    });
    chmodSync(join(cwd, "bin/juiz"), 0o755);
    const env = { PATH: join(cwd, "bin") + delimiter + process.env.PATH, GITHUB_STEP_SUMMARY: "summary.md" };
    await execa("bash", ["-c", script], { cwd, env });
    expect(JSON.parse(read(cwd, "results/results.json")).score).toBeCloseTo(5.334);
    for (const file of ["results/results.json", "summary.md"]) {
      expect(read(cwd, file)).toContain("Wrong Answer");
      expect(read(cwd, file)).not.toMatch(TOLD);
    }
  });
});
