import { expect, it } from "vitest";
import { verifyProblem } from "../../grader/authoring/verify/verify.ts";
import { sharedJudge } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();

async function found(problem, cases, files = {}) {
  const definition = JSON.stringify({ title: "T", statement: "S", stress: false, ...problem });
  const folder = folderWith({ "problem.yaml": definition, "cases.yaml": JSON.stringify(cases), ...files });
  const { findings } = await verifyProblem(judge, folder);
  return findings
    .filter(({ check }) => ["solvable", "generated"].includes(check))
    .map(({ level, message }) => `${level}: ${message}`);
}

const LONG = "1234567\n".repeat(500);
const small = { limits: { output: "1KB" } };
const f = (params, rest) => ({ functions: { f: { params, returns: "int", ...rest } } });
const items = (range) => f({ xs: { type: "list", of: { type: "int", range } } });
const ON_EMPTY = [{ args: { xs: [] }, expect: 0 }];

it.each([
  [
    "an output over the limit",
    { program: {}, ...small },
    [{ output: LONG }],
    {},
    /^fault: .*"case-1" takes 3.91 KB.* only 1 KB/,
  ],
  [
    "the same from a function",
    { ...f({}, { prints: true }), ...small },
    [{ expect: 0, prints: LONG }],
    {},
    /^fault: .*Raise limits.output/,
  ],
  [
    "the same with a checker",
    { program: {}, ...small },
    [{ output: LONG }],
    { "checker.ts": "export default () => true;" },
    /^warning: .*Raise limits.output/,
  ],
  [
    "two answers to one input",
    { program: {} },
    [
      { input: "1", output: "1" },
      { input: "1", output: "2" },
    ],
    {},
    /^fault: .*same input and different answers/,
  ],
  [
    "a case that the only language cannot hold",
    { ...f({ s: "str" }), languages: ["c"] },
    [{ args: { s: "a\0" }, expect: 0 }],
    {},
    /^fault: .*does not fit its type in C,/,
  ],
  [
    "a reference over the source limit",
    { ...f({}), limits: { source: "20B" } },
    [{}],
    { "reference.py": "def f():\n    return 1234567\n" },
    /^warning: .*Raise limits.source/,
  ],
  [
    "a checker for a class",
    { classes: { Box: { methods: { get: { returns: "int" } } } } },
    [{ steps: [{ call: "get", expect: 1 }] }],
    { "checker.ts": "export const Box = () => true;" },
    /^warning: This checker is never asked/,
  ],
  [
    "a validator that refuses the answer",
    { program: { validator: { source: "v.py", protocol: "mooshak" } } },
    [{ output: "1" }],
    { "v.py": "raise SystemExit(2)" },
    /^warning: The validator does not accept/,
  ],
  [
    "generated inputs that C cannot hold",
    { ...f({ n: { type: "int", range: "100000..200000" } }), languages: ["c", "python"], stress: { runs: 5 } },
    [],
    { "reference.py": "def f(n): return n * n" },
    /^warning: No generated input of f fits its types in C,/,
  ],
  [
    "integers that Java shares",
    items("0..100"),
    ON_EMPTY,
    {},
    /^warning: The integers in xs of f stay within -128..127/,
  ],
])("finds %s", async (_, problem, cases, files, message) => {
  expect(await found(problem, cases, files)).toEqual([expect.stringMatching(message)]);
});

it.each([
  ["an output that just fits", { program: {}, ...small }, [{ output: "x".repeat(1024) }]],
  [
    "one answer twice",
    { program: {} },
    [
      { input: "1", output: "1" },
      { input: "1", output: "1\n" },
    ],
  ],
  ["integers past those that Java shares", items("0..200"), ON_EMPTY],
  ["small integers without Java", { ...items("0..100"), languages: ["python"] }, ON_EMPTY],
])("says nothing of %s", async (_, problem, cases) => expect(await found(problem, cases)).toEqual([]));
