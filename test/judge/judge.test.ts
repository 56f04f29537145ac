import { describe, expect, it } from "vitest";
import { explain } from "../../grader/index.ts";
import { ProblemError } from "../../grader/problem/problem.ts";
import { knownProblem, sharedJudge } from "../support/juiz.ts";
import { doubleProblem, javascript, python } from "../support/problems.ts";

const judge = await sharedJudge();
const problem = doubleProblem();
const RIGHT = "def double(n):\n    return n + n\n";

describe("the score", () => {
  const cases = [1, 2, 3].map((n) => ({ args: { n }, points: n }));
  const wrongOnThree = python("def double(n):\n    return 0 if n == 3 else 2 * n\n");

  it.each([
    [{ weight: 0.2 }, true, 40],
    [{ weight: 0.2 }, false, 50],
    [{ weight: 1 / 3 }, true, 33.33],
    [{ weight: 0 }, true, 50],
    [false, true, 50],
  ])("with stress %j, switched on: %s, is %d", async (settings, stress, score) => {
    const result = await judge.judge(doubleProblem({ problem: { stress: settings }, cases }), wrongOnThree, { stress });
    expect(result.score).toBe(score);
    expect(result.cases.map(({ points, maxPoints }) => [points, maxPoints])).toEqual([
      [1, 1],
      [2, 2],
      [0, 3],
    ]);
  });

  it("goes wholly to stress when there are no cases", async () => {
    const bare = doubleProblem({ cases: [] });
    expect((await judge.judge(bare, python(RIGHT))).score).toBe(100);
    expect((await judge.judge(bare, wrongOnThree)).score).toBe(0);
  });

  it("skips the rest of a function's cases after three timeouts, and does not call them wrong", async () => {
    const five = [1, 2, 3, 4, 5].map((n) => ({ args: { n } }));
    const slow = doubleProblem({ problem: { limits: { time: "50ms" }, stress: false }, cases: five });
    const result = await judge.judge(slow, python("def double(n):\n    while True: pass\n"));
    expect(result.cases.map(({ verdict }) => verdict)).toEqual([
      ...Array(3).fill("time-limit-exceeded"),
      "skipped",
      "skipped",
    ]);
    expect(explain(result)).toContain("2 cases were not run");
  });

  it("is the same for an endless loop when runs go side by side", async () => {
    const cases = [1, 2, 3, 4, 5, 6].map((n) => ({ example: n < 3, args: { n } }));
    const problem = doubleProblem({ problem: { limits: { time: "50ms" } }, cases });
    const looping = python("def double(n):\n    while n != 3: pass\n    return 6\n");
    const expected = ["time", "time", "accepted", "time", "skipped", "skipped"];
    for (const jobs of [1, 2]) {
      const result = await judge.judge(problem, looping, { jobs });
      const verdicts = result.cases.map(({ verdict }) => verdict.split("-")[0]);
      expect(verdicts).toEqual(expected);
      expect(result).toMatchObject({ score: 13.33, stress: { runs: 1 } });
    }
    const hidden = doubleProblem({ problem: { limits: { time: "50ms" } }, cases: cases.map(({ args }) => ({ args })) });
    const paired = await judge.judge(hidden, looping, { jobs: 2, stress: false });
    expect(paired.cases.map(({ verdict }) => verdict.split("-")[0])).toEqual(expected);
  });

  it("is the same for a flood of output when runs go side by side", async () => {
    const problem = doubleProblem({ cases: [1, 2, 3, 4, 5, 6].map((n) => ({ example: n < 3, args: { n } })) });
    const flooding = python("def double(n):\n    while n != 4: print('x' * 9999)\n    return 8\n");
    for (const jobs of [1, 2]) {
      const { cases } = await judge.judge(problem, flooding, { jobs });
      expect(cases.map(({ verdict }) => verdict.split("-")[0]).join()).toBe(
        "output,output,output,accepted,output,output",
      );
    }
  });
});

it("tells an example's verdict before the slow rest is judged", async () => {
  const toldAt = [];
  const slowWhenHidden = python("import time\ndef double(n):\n    time.sleep(0.9 * (n == 777))\n    return 2 * n\n");
  await judge.judge(problem, slowWhenHidden, { onExample: () => toldAt.push(performance.now()) });
  // The hidden case and stress come after it, and a slow machine only makes them take longer.
  expect(toldAt.map((at) => performance.now() - at > 100)).toEqual([true]);
});

describe("a hidden case", () => {
  const secret = doubleProblem({
    problem: { stress: false },
    cases: [{ name: "secret", args: { n: 777 }, feedback: { en: "Try a large one.", pt: "Tenta um grande." } }],
  });
  const leaks = [
    python("def double(n):\n    raise type(f'E{n}', (Exception,), {})(n)\n"),
    python("def double(n):\n    print(n)\n    return str(n)\n"),
    python("import os\ndef double(n):\n    os._exit(n - 700)\n"),
    javascript("function double(n) { throw new Error('n is ' + n); }"),
  ];

  it.each(leaks)("shows its verdict and feedback only: $source", async (submission) => {
    const { judgedWith, cases, ...result } = await judge.judge(secret, submission);
    const [{ timeMs, memoryKb, ...told }] = cases;
    expect(JSON.stringify([result, told])).not.toMatch(/77|1554/);
    expect(result.line).toBeNull();
    expect(explain({ ...result, cases }, "pt")).toContain("Tenta um grande.");
  });

  it("is shown whole when revealed", async () => {
    const result = await judge.judge(secret, leaks[3], { reveal: true });
    expect(explain(result)).toMatch(/n is 777[\s\S]*double\(777\)\n\s+should return 1554/);
  });
});

describe("a fault of the problem", () => {
  it.each([
    [
      "export function double(n) {\n  if (n === 5) throw new Error('oops');\n  return 2 * n;\n}",
      /reference\.ts:2: the reference threw Error: oops on double\(5\)/,
    ],
    ["export function double(n) { while (n === 5); return 2 * n; }", /did not finish in time on double\(5\)/],
    ["export const double = (n) => String(2 * n);", /expected int, found "2"/],
    ["export const double = (n) => (n > 800 ? 2 ** 60 : 2 * n);", /past 2\^53.*Declare bigint/],
    ["export const twice = (n) => 2 * n;", /expected a function double/],
    ["export const double = (n) => {\n  2 *;\n}", /reference\.ts:2: does not compile/],
    ["export const double = (n) => 3 * n;", /cases\.yaml:1: the case "case-1" expects .*2.*the reference gives .*3/],
    ["let calls = 0;\nexport const double = (n) => (++calls > 20 ? -1 : 2 * n);", /different answers/],
  ])("is never the student's: %s", async (reference, message) => {
    const broken = doubleProblem({ "reference.ts": reference, problem: { limits: { time: "100ms" } } });
    const error = await judge.judge(broken, python(RIGHT)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ProblemError);
    expect(error.message).toMatch(message);
  });

  it("names a language that does not exist", async () => {
    await expect(judge.judge(doubleProblem({ problem: { languages: ["pyton"] } }), python(RIGHT))).rejects.toThrow(
      /problem\.yaml:\d+: languages: .* found pyton/,
    );
  });
});

describe("a file", () => {
  const accented = `# Solução — 5 €\n${RIGHT}`;

  it.each([
    ["with a BOM and CRLF", Buffer.from(`\ufeff${accented.replaceAll("\n", "\r\n")}`)],
    ["with CR alone", Buffer.from(accented.replaceAll("\n", "\r"))],
    ["in UTF-16", Buffer.from(`\ufeff${accented}`, "utf16le")],
    ["in UTF-16 with no BOM", Buffer.from(accented, "utf16le").swap16()],
    ["in Windows-1252", Buffer.from(accented.replace("—", "\x97").replace("€", "\x80"), "latin1")],
  ])("saved %s is the same submission", async (_, source) => {
    const [clean, saved] = await Promise.all(
      [accented, source].map((one) => judge.judge(problem, python(one), { stress: false })),
    );
    expect([saved.verdict, saved.judgedWith.sourceHash]).toEqual(["accepted", clean.judgedWith.sourceHash]);
  });

  it.each([
    ["answer.py", " \n", "invalid-submission", "empty"],
    ["answer.py", "{\\rtf1 def double(n)}", "invalid-submission", "not-text"],
    ["answer.py", "PK\x03\x04\x14\0\0\0", "invalid-submission", "not-text"],
    ["answer.docx", RIGHT, "invalid-submission", "language"],
    ["answer.py", RIGHT + "#".repeat(102_400), "program-size-exceeded", "too-large"],
  ])("%s that is no program is refused (%#)", async (filename, source, verdict, kind) => {
    expect(await judge.judge(problem, { filename, source })).toMatchObject({
      verdict,
      score: 0,
      finding: { kind },
      stress: null,
    });
  });

  it("in a language that the problem does not take is told which it does", async () => {
    const result = await judge.judge(doubleProblem({ problem: { languages: ["typescript"] } }), python(RIGHT));
    expect(result.message).toMatch(/must end in one of: \.ts\.$/);
  });
});

describe("stress", () => {
  const steady = ({ cases, ...result }) => ({ ...result, cases: cases.map(({ timeMs, memoryKb, ...rest }) => rest) });

  it("gives the same result again, on one core or two", async () => {
    const wrong = python("def double(n):\n    print(n)\n    return 2 * n if n < 300 else 0\n");
    const [one, two] = [await judge.judge(problem, wrong), await judge.judge(problem, wrong, { jobs: 2 })];
    expect(one.stress.counterexample).toMatchObject({
      args: { n: 300 },
      expected: { returns: 600 },
      actual: { returns: 0 },
    });
    expect(steady(two)).toEqual(steady(one));
  });

  it("records one behaviour for one mistake in two languages, and another for another", async () => {
    const sources = [
      python("def double(n):\n    return n * n\n"),
      javascript("const double = (n) => n ** 2;"),
      python("def double(n):\n    return n * n * n\n"),
    ];
    const [a, b, c] = await Promise.all(
      sources.map(async (one) => (await judge.judge(problem, one)).stress.functions[0].behaviour),
    );
    expect(a).toBe(b);
    expect(a).not.toBe(c);
  });

  it("does not blame a program whose memory grows only over many calls", async () => {
    const small = doubleProblem({ problem: { limits: { memory: "32MB" } } });
    const result = await judge.judge(
      small,
      python("kept = {}\ndef double(n):\n    kept[n] = b'x' * 3_000_000\n    return 2 * n\n"),
    );
    expect(result.verdict).toBe("accepted");
  });

  it("finds the one earlier call that a wrong answer needs", async () => {
    const result = await judge.judge(
      problem,
      python("seen = set()\ndef double(n):\n    seen.add(n)\n    return 0 if n == 30 and 7 in seen else 2 * n\n"),
    );
    expect([result.reason, result.stress.counterexample.code.previous]).toEqual(["state", ["double(7)"]]);
  });

  it("summarises a huge counterexample, and keeps it whole in the result", async () => {
    const source = "function countCourtyards(grid) { return grid.length * grid[0].length < 39000 ? real(grid) : -1; }";
    const real = `function real(g) { const m = g.map((r) => [...r]); let n = 0;
      m.forEach((r, y) => r.forEach((c, x) => { if (m[y][x] !== ".") return; let shut = 1;
        for (const todo = [[y, x]]; todo.length; ) { const [a, b] = todo.pop(); if (!m[a]?.[b]) shut = 0;
          if (m[a]?.[b] === ".") { m[a][b] = "#"; todo.push([a + 1, b], [a - 1, b], [a, b + 1], [a, b - 1]); } }
        n += shut; })); return n; }`;
    const result = await judge.judge(knownProblem("courtyards"), javascript(source + real));
    const { args, code } = result.stress.counterexample;
    expect(args.grid.join("").length).toBeGreaterThanOrEqual(39_000);
    expect(code.summarised).toBe(true);
    expect(explain(result).split("\n").length).toBeLessThan(60);
  });
});
