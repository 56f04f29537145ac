import { readFileSync } from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import * as api from "../grader/index.ts";
import * as reference from "../reference/index.ts";
import { inRepository } from "./support/juiz.ts";
import { canConfine, describeNeeding } from "./support/needs.ts";
import { folderWith } from "./support/scratch.ts";

const problems = inRepository("test/fixtures/problems");
const juiz = await api.openJuiz({ problems, sandbox: "preferred" });
afterAll(() => juiz.close());

const right = { filename: "add.py", source: "def add(a, b):\n    return a + b\n" };
const wrong = { filename: "add.py", source: "def add(a, b):\n    return abs(a + b)\n" };

// A name that is published must be kept for ever, so these lists only grow, and on purpose.
it.each([
  [
    "grader/index.ts",
    api,
    "ProblemError SandboxError UsageError VERDICTS doctor explain openJuiz",
    `CaseResult Check ClassResults FailedCall Grade GradeOptions JudgeOptions Juiz JuizOptions Lang Mistake Progress
    Reason Result SandboxChoice ShowOptions StressResult StudentResult Submission SubmittedFiles Value Verdict Verification
    VerifyFinding VerifyOptions`,
  ],
  [
    "reference/index.ts",
    reference,
    "floodFill gridArbitrary leaving neighbours4 neighbours8 textGridArbitrary",
    "Explanation GridLike GridOptions Position",
  ],
])("publishes these names and no others from %s", (file, module, values, types) => {
  expect(Object.keys(module).sort()).toEqual(values.split(" "));
  const source = readFileSync(inRepository(file), "utf8");
  expect(source).not.toMatch(/^export (type )?\*/m);
  const exports = source.matchAll(/^export (?:(?:type )?\{([^}]*)\}|(?:type|interface) (\w+))/gm);
  const names = [...exports].flatMap(([, listed, declared]) => declared ?? listed.match(/\b(?!type\b)\w+/g));
  expect(names.filter((name) => !(name in module)).sort()).toEqual(types.split(/\s+/));
});

describe("judge", () => {
  it("takes a path, a text or bytes, in calls that overlap", async () => {
    const path = `${folderWith({ "add.py": right.source })}/add.py`;
    const bytes = { ...right, source: Buffer.from(`\ufeff${right.source}`, "utf16le") };
    const results = await Promise.all([path, wrong, bytes].map((submission) => juiz.judge("add", submission)));
    expect(results.map(({ score }) => score)).toEqual([100, 64, 100]);
  });

  it("passes its options on", async () => {
    const result = await juiz.judge(`${problems}/add`, wrong, { stress: false, reveal: true, lang: "pt" });
    expect(result).toMatchObject({ score: 80, stress: null, message: expect.stringContaining("A tua função") });
    expect(result.cases.find(({ name }) => name === "negative").failure.args).toEqual({ a: -7, b: 3 });
  });

  it("rejects a wrong call and an invalid problem, each with its own error", async () => {
    await expect(juiz.judge("absent", right)).rejects.toBeInstanceOf(api.UsageError);
    await expect(juiz.judge("add", "absent.py")).rejects.toBeInstanceOf(api.UsageError);
    const invalid = folderWith({ "problem.yaml": "title: Only a title\n" });
    await expect(juiz.judge(invalid, right)).rejects.toBeInstanceOf(api.ProblemError);
  });
});

it("explains a stored result in either language", async () => {
  const stored = JSON.parse(JSON.stringify(await juiz.judge("add", wrong)));
  expect(api.explain(stored)).toContain("should return -1, and returned 1");
  expect(api.explain(stored, "pt")).toContain("devia devolver -1, e devolveu 1");
});

it("shows a statement in the programming language asked for", async () => {
  expect(await juiz.show("add")).toContain("def add(a: int, b: int) -> int:");
  expect(await juiz.show("add", { language: "typescript" })).toContain("function add(a: number, b: number): number");
});

it("grades a class", async () => {
  const { results } = await juiz.grade(folderWith({ "one/add.py": right.source, "two/add.py": wrong.source }));
  expect(results).toMatchObject([
    { student: "one", score: 100 },
    { student: "two", score: 64 },
  ]);
});

describeNeeding("Landlock", await canConfine(), "doctor", () => {
  it("proves the sandbox and the languages", async () => {
    const proved = (await api.doctor()).filter(({ ok }) => ok).map(({ id }) => id);
    expect(proved).toEqual(expect.arrayContaining(["sandbox", "python", "typescript", "javascript"]));
  });
});
