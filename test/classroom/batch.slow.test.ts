import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { Batch } from "../../grader/classroom/batch.ts";
import { gradeClass } from "../../grader/classroom/grade.ts";
import { juiz, sharedJudge } from "../support/juiz.ts";
import { doubleFiles, doubleProblem } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const unconfined = judge.fellBack ? ["--no-sandbox"] : [];
const program = (body) => `def double(n):\n    return ${body}\n`;
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

function course(students = { a: "2 * n", b: "n * n", c: "n ** 2", d: "2 * n if n != 5 else 0" }) {
  const files = Object.entries(students).map(([name, body]) => [`class/${name}/double.py`, program(body)]);
  return folderWith({ ...under("problems/double", doubleFiles()), ...Object.fromEntries(files) });
}

async function grade(root, options = {}) {
  let progress = {};
  const settings = { cache: `${root}/cache`, similarity: false, onProgress: (now) => (progress = now), ...options };
  const graded = await gradeClass(judge, `${root}/class`, `${root}/problems`, settings, async (all) => all);
  return { ...graded, judged: progress.all - progress.cached };
}

const marks = ({ results }) =>
  results.map(({ student, verdict, score, stress }) => [student, verdict, score, stress?.counterexample?.args]);

describe("the cache", () => {
  it("spares what has not changed, and words it in the language of the run", async () => {
    const root = course();
    const first = await grade(root);
    writeFileSync(`${root}/class/b/double.py`, program("n + n"));
    const second = await grade(root, { lang: "pt" });
    expect([first.judged, second.judged]).toEqual([4, 1]);
    expect(marks(second).map(([, verdict]) => verdict)).toEqual([
      "accepted",
      "accepted",
      "wrong-answer",
      "wrong-answer",
    ]);
    expect(second.results[2].message).toMatch(/^A tua função/);
  });

  it("keeps no timeout, which may be of a busy moment", async () => {
    const root = course({ a: "2 * n", b: "2 * n if n != 777 else sum(iter(int, 1))" });
    const { "problem.yaml": definition } = doubleFiles({ problem: { limits: { time: "100ms" }, stress: false } });
    writeFileSync(`${root}/problems/double/problem.yaml`, definition);
    expect([(await grade(root)).judged, (await grade(root)).judged]).toEqual([2, 1]);
  });

  it.each([
    ["a validator", { validator: "check.ts" }, "check.ts", 'import { n } from "./helper.js";\nprocess.exit(41 + n);'],
    [
      "a reference in JavaScript",
      {},
      "reference.js",
      'import { n } from "./helper.js";\nexport default () => String(n);',
    ],
  ])("judges again after a change of a file that %s imports", async (_, program, name, code) => {
    const files = {
      "problem.yaml": JSON.stringify({ title: "T", statement: "S", program }),
      "cases.yaml": JSON.stringify([{ input: "", ...(program.validator && { output: "1" }) }]),
      "helper.js": "export const n = 2;",
      [name]: code,
    };
    const root = folderWith({ ...under("problems/one", files), "class/a/one.py": "print(1)" });
    expect((await grade(root)).results[0].verdict).toBe("wrong-answer");
    writeFileSync(`${root}/problems/one/helper.js`, "export const n = 1;");
    expect((await grade(root)).results[0].verdict).toBe("accepted");
  });

  it("judges again after a change of seed, stress, cases or a file that the reference imports", async () => {
    const root = course({ a: "2 * n" });
    writeFileSync(
      `${root}/problems/double/reference.ts`,
      'import { k } from "../k.ts";\nexport const double = (n) => (n < 2 ? 2 : k) * n;',
    );
    writeFileSync(`${root}/problems/k.ts`, "export const k = 2;");
    const judged = [
      await grade(root),
      await grade(root),
      await grade(root, { seed: 2 }),
      await grade(root, { stress: false }),
      await grade(root, { refresh: true }),
    ];
    writeFileSync(`${root}/problems/double/cases.yaml`, "- args: { n: 1 }");
    judged.push(await grade(root));
    writeFileSync(`${root}/problems/k.ts`, "export const k = 3;");
    judged.push(await grade(root));
    expect(judged.map((run) => run.judged)).toEqual([1, 0, 1, 1, 1, 1, 1]);
    expect(judged.at(-1).results[0].verdict).toBe("wrong-answer");
  });

  it("ignores a damaged entry, and a cache inside the submissions", async () => {
    const root = course({ b: "n * n" });
    await grade(root);
    cpSync(`${root}/cache`, `${root}/class/b/.cache`, { recursive: true });
    expect((await grade(root, { cache: `${root}/class/b/.cache` })).judged).toBe(1);
    for (const name of readdirSync(`${root}/cache`)) {
      writeFileSync(
        `${root}/cache/${name}`,
        readFileSync(`${root}/cache/${name}`, "utf8").replaceAll("wrong-answer", "accepted"),
      );
    }
    expect(await grade(root)).toMatchObject({ judged: 1, results: [{ verdict: "wrong-answer" }] });
  });

  it("lets a killed run resume", async () => {
    const root = course(
      Object.fromEntries([..."abcdefgh"].map((name) => [name, `__import__("time").sleep(0.1) or 2 * n  # ${name}`])),
    );
    const args = ["grade", "class", "--out", "out", "--no-stress", "--jobs", "1", ...unconfined];
    const killed = juiz(args, { cwd: root });
    while (!existsSync(`${root}/out/.cache`) || readdirSync(`${root}/out/.cache`).length < 2) await sleep(20);
    killed.kill("SIGKILL");
    await killed;
    expect(existsSync(`${root}/out/results.json`)).toBe(false);
    const resumed = await juiz(args, { cwd: root });
    expect(resumed.stderr).toMatch(/Judged 8 of 8 \([1-7] from the cache\)/);
    expect(JSON.parse(readFileSync(`${root}/out/results.json`, "utf8")).results.map(({ score }) => score)).toEqual(
      Array(8).fill(100),
    );
  });
});

describe("a batch", () => {
  it("gives the same marks for any number of jobs", async () => {
    const root = course();
    expect(marks(await grade(root, { jobs: 4, cache: undefined }))).toEqual(
      marks(await grade(root, { jobs: 1, cache: undefined })),
    );
  });

  it("goes on past a file that the machine cannot read, and does not call that a zero", async () => {
    const problem = doubleProblem();
    const handed = (student, read) => ({
      student,
      problem: problem.id,
      file: `${student}/double.py`,
      matchedBy: "name",
      read,
    });
    const files = [
      handed("a", () => Promise.reject(new Error("EIO"))),
      handed("b", async () => Buffer.from(program("2 * n"))),
    ];
    const results = await new Batch(judge, {}).run(files, [problem]);
    expect(results.map(({ verdict, score }) => [verdict, score])).toEqual([
      ["requires-reevaluation", null],
      ["accepted", 100],
    ]);
  });

  it("writes everything, leaves the grade blank, exits 3 and caches nothing when a toolchain is missing", async () => {
    const root = course({ a: "2 * n" });
    cpSync(`${root}/problems/double/reference.ts`, `${root}/class/b/double.ts`);
    const args = ["grade", "class", "--out", "out", "--no-sandbox"];
    const broken = await juiz(args, { cwd: root, env: { JUIZ_PYTHON: "/no/such/python" } });
    expect(broken.exitCode).toBe(3);
    expect(readFileSync(`${root}/out/grades.csv`, "utf8")).toMatch(/^a,(,)+[^\d]*$[\s\S]*^b,.*100/m);
    const mended = await juiz(args, { cwd: root });
    expect([mended.exitCode, mended.stderr]).toEqual([0, expect.stringContaining("2 of 2 (1 from the cache)")]);
  });

  it("stops before it starts when a reference is broken", async () => {
    const root = course();
    writeFileSync(`${root}/problems/double/reference.ts`, "export const double = () => { throw new Error('oops'); };");
    const { exitCode, stderr } = await juiz(["grade", "class", "--out", "out", ...unconfined], { cwd: root });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("reference.ts:1: the reference threw")]);
    expect(existsSync(`${root}/out/grades.csv`)).toBe(false);
  });
});

describe("mistakes", () => {
  it("are grouped by behaviour, with those that only stress caught", async () => {
    const { mistakes, caughtByStress } = await grade(course());
    expect(mistakes.map(({ students, counterexample }) => [students, counterexample.args])).toEqual([
      [["b", "c"], { n: 1 }],
      [["d"], { n: 5 }],
    ]);
    expect(caughtByStress).toEqual([{ problem: "double", student: "d" }]);
  });
});
