import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { importProblems } from "../../../grader/formats/import.ts";
import { loadProblem } from "../../../grader/load/load.ts";
import { checkStatement } from "../../../grader/statement/assets.ts";
import { sharedJudge } from "../../support/juiz.ts";
import { python } from "../../support/problems.ts";
import { folderWith } from "../../support/scratch.ts";

const judge = await sharedJudge();
const NEW = "problem_format_version: 2025-09\n";
const data = (...names) =>
  Object.fromEntries(names.flatMap((name) => ["in", "ans"].map((end) => [`data/${name}.${end}`, "Yes 1.0\n"])));
const packageWith = (files) =>
  folderWith({
    "problem.yaml": "name: Echo",
    "problem_statement/problem.tex": "Print it.",
    ...data("sample/1", "secret/1"),
    ...files,
  });

async function importFrom(folder) {
  const { problems, skipped } = await importProblems(folder, folderWith(), "en");
  const problem = problems[0] && loadProblem(problems[0].folder);
  return { problem, notes: problems[0]?.notes.join("\n"), why: skipped[0]?.why };
}
const imported = (files) => importFrom(packageWith(files));
const points = ({ cases }) => Object.fromEntries(cases.map(({ name, points, group }) => [name, [points, group]]));

it("keeps statements, images, credit, limits, hints and submissions", async () => {
  const { problem, notes } = await imported({
    "problem.yaml": `${NEW}name: { en: Echo, pt: Eco }\nlicense: cc by\nconstants: { most: 007 }
limits: { time_limit: 1.5, memory: 64 }\nlanguages: [python3, kotlin]`,
    "statement/problem.pt.md": "Até {{most}}. ![mapa](map.png) ![](../../x.png) $\\nonsense$",
    "statement/problem.sv.md": "Hej",
    "statement/map.png": "image",
    "data/secret/1.yaml": "hint: Look again.\nargs: [-n, 007]",
    "submissions/accepted/a.py": "print(input()) # {{most}}",
    "submissions/accepted/a.kt": "",
    "submissions/wrong_answer/a.py": "print(0)",
    "input_validators/v.py": "",
  });
  expect(problem).toMatchObject({ title: { en: "Echo", pt: "Eco" }, languages: ["python"] });
  expect(problem.statement.pt).toMatch(/^Até 007\. .*`\\nonsense`\n\n---\n\ncc by\n$/);
  expect([...checkStatement(problem).keys()]).toEqual(["images/map.png"]);
  expect(problem.limits).toMatchObject({ timeMs: 1500, memoryBytes: 2 ** 26, timeouts: Infinity });
  expect(problem.cases).toMatchObject([
    { example: true },
    { example: false, feedback: { en: "Look again." }, input: { text: "Yes 1.0\n", args: ["-n", "007"] } },
  ]);
  expect(problem.solutions.map(({ verdict }) => verdict)).toEqual(["accepted", "wrong-answer"]);
  expect(problem.referenceFile).toMatch(/reference\.py$/);
  for (const lost of ["kotlin", "problem.sv.md", "a.kt", "input_validators/", "x.png", "\\nonsense"])
    expect(notes).toContain(lost);
});

it.each([
  ["", " yes\\n\\n1.0", "accepted"],
  ["", "Yes 1", "wrong-answer"],
  ["case_sensitive", "yes 1.0", "wrong-answer"],
  ["space_change_sensitive", "Yes  1.0", "wrong-answer"],
  ["float_relative_tolerance 0.1", "Yes 1.05", "accepted"],
])("with the flags [%s], gives %j %s", async (flags, printed, verdict) => {
  const { problem } = await imported({ "problem.yaml": `validator_flags: ${flags}` });
  expect((await judge.judge(problem, python(`print("${printed}")`))).verdict).toBe(verdict);
});

it.each([
  ["validation: custom\nvalidator_flags: 42", "output_validators/v/check.py"],
  [NEW, "output_validator/check.py"],
])("runs the validator of %j", async (settings, path) => {
  const { problem } = await imported({
    "problem.yaml": settings,
    "data/test_group.yaml": "output_validator_args: [42]",
    [path]: "import sys; sys.exit(int(sys.argv[4]))",
  });
  expect((await judge.judge(problem, python("print(0)"))).verdict).toBe("accepted");
});

describe("scoring", () => {
  const groups = data("secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2");

  it("is all or nothing for a pass-fail problem", async () => {
    expect(points((await imported({})).problem)).toEqual({ "sample/1": [1, "all"], "secret/1": [1, "all"] });
  });

  it.each([
    ["", "testdata.yaml", "accept_score: 30\ngrader_flags: min", "accept_score: 70\ngrader_flags: avg"],
    [NEW, "test_group.yaml", "max_score: 30", "max_score: 70\nscore_aggregation: sum"],
  ])("follows the groups of %j", async (version, file, a, b) => {
    const { problem } = await importFrom(
      folderWith({
        "problem.yaml": `${version}type: scoring`,
        ...data("sample/1"),
        ...groups,
        [`data/${file}`]: version ? "" : "grader_flags: ignore_sample\non_reject: continue",
        [`data/secret/a/${file}`]: a,
        [`data/secret/b/${file}`]: b,
      }),
    );
    const first = [15, "secret/a"];
    const second = [35, undefined];
    expect(Object.values(points(problem))).toEqual([[0, undefined], first, first, second, second]);
  });
});

it("follows links inside the package, and no other", async () => {
  const folder = packageWith(data("secret/a/1"));
  mkdirSync(join(folder, "data/secret/b"));
  symlinkSync("../a", join(folder, "data/secret/b/a"));
  symlinkSync("..", join(folder, "data/secret/b/cycle"));
  for (const end of ["in", "ans"]) symlinkSync(`a/1.${end}`, join(folder, `data/secret/b/2.${end}`));
  const names = Object.keys(points((await importFrom(folder)).problem));
  expect(names).toEqual(["sample/1", "secret/1", "secret/a/1", "secret/b/2", "secret/b/a/1"]);
  symlinkSync(join(folderWith({ private: "" }), "private"), join(folder, "data/secret/3.in"));
  expect((await importFrom(folder)).why).toContain("3.in: it is a link");
});

it("keeps an interactor with its answer files, and shows every sample dialogue", async () => {
  const { problem, notes } = await imported({
    "problem.yaml": "validation: custom interactive\nvalidator_flags: word",
    "output_validators/ask/ask.py":
      "import sys\nprint(sys.argv[4])\nsys.exit(42 if sys.stdin.readline() == open(sys.argv[2]).read() else 43)",
    "data/sample/1.interaction": "<word\n>Yes 1.0\n",
    "data/sample/2.interaction": "<alone\r\n>```\r\n",
  });
  expect(problem.cases[0].stated.dialogue).toEqual([{ printed: "", typed: "word\n" }, { printed: "Yes 1.0\n" }]);
  expect(problem.statement.en).toMatch(/yours:\n\n {4}<alone\n {4}>```\n$/);
  expect(notes).toMatch(/not run: 2\.interaction\./);
  expect(notes).not.toContain("Left out");
  const verdictOf = async (source) => (await judge.judge(problem, python(source))).verdict;
  expect(await verdictOf('print("Yes 1.0" * (input() == "word"))')).toBe("accepted");
  expect(await verdictOf("print(input())")).toBe("wrong-answer");
});

it.each([
  [{ "problem.yaml": `${NEW}type: interactive` }, "exactly one output validator"],
  [{ "problem.yaml": `${NEW}type: [scoring, multi-pass]` }, "type multi-pass"],
  [{ "problem.yaml": "validation: custom" }, "exactly one output validator"],
  [{ "problem.yaml": "validator_flags: float_tolerance" }, "float_tolerance should be a number"],
  [{ "problem.yaml": "name: [" }, "problem.yaml is not valid YAML"],
  [{ "data/secret/2.in": "" }, "2.ans: there is no such file"],
])("refuses %j, and says why", async (files, why) => {
  expect((await imported(files)).why).toContain(why);
});

it("gives a problem that loads, or a reason, for any settings", async () => {
  const words = ["scoring", "custom", "2025-09", "min", "avg", "unbounded", "float_tolerance 1", "constructor", "c"];
  const value = fc.oneof(fc.constantFrom(...words), fc.integer({ min: -1, max: 99 }), fc.jsonValue({ maxDepth: 2 }));
  const settings = (keys) =>
    fc.dictionary(fc.constantFrom(...keys.split(" ")), value, { maxKeys: 4 }).map((one) => JSON.stringify(one));
  const files = fc.record({
    "problem.yaml": settings("problem_format_version type name limits validator_flags languages credits constants"),
    "data/secret/testdata.yaml": settings("grader_flags accept_score on_reject output_validator_flags"),
    "data/secret/1.yaml": fc.oneof(settings("args hint"), fc.string()),
  });
  let written = 0;
  await fc.assert(
    fc.asyncProperty(files, async (given) => {
      const { problem, why } = await imported(given);
      written += Number(Boolean(problem));
      expect(problem ?? why).toBeTruthy();
    }),
    { seed: 5, numRuns: 100 },
  );
  expect(written).toBeGreaterThan(20);
});
