// What a beginner reads after the commonest mistakes.
import { describe, expect, it } from "vitest";
import { explain } from "../../grader/index.ts";
import { hints } from "../../grader/messages/hints.ts";
import { sharedJudge } from "../support/juiz.ts";
import { doubleProblem, javascript, python } from "../support/problems.ts";

const judge = await sharedJudge();
const problem = doubleProblem();
const flat = (result, lang = "en") => explain(result, lang).replace(/\s+/g, " ");

describe("a Python error", () => {
  it.each([
    ["return true", "capital"],
    ["return append(n)", "bareMethod"],
    ["return 2 * m", "unknownName"],
    ["total += n", "unassigned"],
    ["return [n][1]", "index"],
    ["[].remove(n)", "absent"],
    ["return [n].reverse()[0]", "none"],
    ["return [n].pop[0]", "uncalled"],
    ["return n.bit_length", "uncalled"],
    ["return sum(list)", "typeAsValue"],
    ["return [n](0)", "notCallable"],
    ["(n,)[0] = 1", "immutable"],
    ["(n,).append(1)", "immutable"],
    ["[n].add(1)", "noSuchMethod"],
    ["range([n])", "notPosition"],
    ["return [n][n / 2]", "notPosition"],
    ["[].extend(n)", "notCollection"],
    ["return len(n)", "notCollection"],
    ["return [n] + n", "concatenate"],
    ["return (n,) < n", "mixedTypes"],
  ])("from `%s` gets the hint %s", async (line, hint) => {
    const result = await judge.judge(problem, python(`def double(n):\n    ${line}\n`), { stress: false });
    for (const lang of ["en", "pt"]) expect(flat(result, lang)).toContain(hints[lang][hint]);
  });

  it("is not raised by returning a change in place, so its line is named", async () => {
    const result = await judge.judge(problem, python("def double(n):\n    xs = [n]\n    return xs.append(n)\n"));
    for (const lang of ["en", "pt"]) expect(flat(result, lang)).toContain(hints[lang].emptyReturn(3));
  });

  it("outside any function is still said to be there", async () => {
    const result = await judge.judge(problem, python("double = abs\nprint(double(sample))\n"));
    expect(flat(result)).toContain(`${hints.en.load} ${hints.en.unknownName}`);
  });

  it("that two functions share is hinted at once", async () => {
    const signature = { params: { n: "int" }, returns: "int" };
    const two = doubleProblem({
      problem: { functions: { double: signature, twice: signature } },
      cases: [{ call: "double", args: { n: 1 } }],
      "reference.ts": "export const double = (n: number) => 2 * n;\nexport const twice = double;\n",
    });
    const text = flat(await judge.judge(two, python("double = twice = lambda n: 2 * m\n")));
    expect(text).toMatch(/double\(0\).*twice\(0\)/);
    expect(text.split(hints.en.unknownName)).toHaveLength(2);
  });
});

describe("a verdict that only a hidden case gave", () => {
  it.each([
    python("def double(n):\n    return 2 if n < 20 else [][n]\n"),
    javascript("const double = (n) => (n < 20 ? 2 : null[n]);"),
  ])("is shown on the smallest generated input with that verdict: $filename", async (submission) => {
    const result = await judge.judge(problem, submission);
    expect(result).toMatchObject({ verdict: "runtime-error", score: 40, line: expect.any(Number) });
    expect(result.stress.counterexample.args).toEqual({ n: 20 });
    expect(JSON.stringify(result.stress) + flat(result)).not.toContain("777");
  });

  it("stays hidden where no generated input gives it", async () => {
    const result = await judge.judge(problem, python("def double(n):\n    return 2 if n != 777 else [][n]\n"));
    expect(result).toMatchObject({
      verdict: "runtime-error",
      line: null,
      stress: { counterexample: { args: { n: 0 } } },
    });
  });
});

it("tells only a function that left its argument alone to change it, and shows where a long one differs", async () => {
  const functions = { bump: { params: { xs: { type: "list", of: "int" } }, changes: ["xs"] } };
  const problem = doubleProblem({
    problem: { functions, stress: false },
    cases: [{ example: true, args: { xs: { pattern: "rising", length: 400 } } }],
    "reference.ts": "export const bump = (xs: number[]) => xs.forEach((_, at) => xs[at]++);",
  });
  const told = async (body) => explain(await judge.judge(problem, python(`def bump(xs):\n    ${body}\n`)), "en");
  expect(await told("xs = [x + 1 for x in xs]")).toContain("Hint:");
  const partly = await told("xs[:-1] = [x + 1 for x in xs[:-1]]");
  expect(partly).toMatch(/differs further on\s+The first difference is at xs\[399\]:/);
  expect(partly).not.toContain("Hint:");
});
