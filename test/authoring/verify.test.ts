import { describe, expect, it, vi } from "vitest";
import { stringify } from "yaml";
import { verifyProblem } from "../../grader/authoring/verify/verify.ts";
import { ToolchainMissing } from "../../grader/languages/language.ts";
import { languageById } from "../../grader/languages/languages.ts";
import { juiz, sharedJudge } from "../support/juiz.ts";
import { doubleFiles } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const both = (text) => ({ en: text, pt: text });
const program = (body) => `def double(n):\n    ${body}\n`;

function files({ problem = {}, body = "return 2 * n", ...rest } = {}) {
  const { "reference.ts": _, ...others } = doubleFiles({
    problem: { title: both("Double"), statement: both("Twice."), ...problem },
    ...rest,
  });
  return {
    ...others,
    ...(rest["reference.ts"] ? { "reference.ts": rest["reference.ts"] } : body && { "reference.py": program(body) }),
  };
}

/** The status, then each finding that is not a pass or the question about generated inputs. */
async function verify(changes, options = {}) {
  const { status, findings } = await verifyProblem(judge, folderWith(files(changes)), options);
  const said = findings.filter(({ level, check }) => level !== "ok" && check !== "inputs");
  return [status, ...said.map(({ level, check, message }) => `${level} ${check}: ${message}`)];
}
const like = (status, ...patterns) => [status, ...patterns.map((pattern) => expect.stringMatching(pattern))];

const solutions = (declared, bodies) => ({
  "solutions/solutions.yaml": stringify(declared),
  ...Object.fromEntries(Object.entries(bodies).map(([name, body]) => [`solutions/${name}`, program(body)])),
});

describe("the reference", () => {
  it.each([true, false])("must give the expected values, with stress %s", async (stress) => {
    const cases = [{ name: "slip", example: true, args: { n: 1 }, expect: 3 }];
    expect(await verify({ cases }, { stress })).toEqual(
      like("faulty", /fault answers: .*"slip" expects .*3.* gives .*2/),
    );
  });

  it.each([
    ["chance", "import random; return 2 * n + (n > 1) * random.randrange(10**9)"],
    ["state", "double.calls = getattr(double, 'calls', 0) + 1; return 2 * n + (n == 777) * double.calls"],
  ])("may not depend on %s", async (_, body) => {
    expect(await verify({ body })).toEqual(like("faulty", /different answers/));
  });

  it.each([
    ["forbid", like("faulty", /fault reference: .*print/s)],
    ["warn", like("verified", /warning rules: .*print/s)],
    ["allow", ["verified"]],
  ])("is held to printing: %s", async (printing, expected) => {
    expect(await verify({ problem: { rules: { printing } }, body: "print(n); return 2 * n" })).toEqual(expected);
  });

  it("may import, and be in a language that students may not use", async () => {
    const reference = 'import { k } from "./k.ts";\nexport const double = (n: number) => k * n;';
    const changes = { problem: { languages: ["python"] }, "reference.ts": reference, "k.ts": "export const k = 2;" };
    expect(await verify(changes)).toEqual(["verified"]);
  });

  it.each([
    [["python"], like("faulty", /fault rules: The reference uses abs/)],
    [["javascript"], ["verified"]],
  ])("is held to the bans only in a language of the students: %s", async (languages, expected) => {
    const problem = { languages, rules: { banned: ["abs"] } };
    expect(await verify({ problem, body: "return abs(2 * n)" })).toEqual(expected);
  });

  it("may be absent", async () => {
    const cases = [{ example: true, args: { n: 1 }, expect: 2 }];
    expect(await verify({ cases, body: "" })).toEqual(like("verified", /note reference/));
  });

  it("is warned of a picture that fails", async () => {
    const body = "return 2 * n\ndef explain_double(n):\n    return 1 / 0";
    expect(await verify({ body })).toEqual(like("verified", /warning pictures: .*ZeroDivisionError/));
  });
});

it("finds a generator that breaks the constraints", async () => {
  const stress = 'import fc from "fast-check";\nexport const double = fc.tuple(fc.constant(-1));';
  expect(await verify({ "stress.ts": stress })).toEqual(like("faulty", /does not allow/));
});

it("only warns of missing examples and translations", async () => {
  const cases = [{ name: "one", args: { n: 1 }, feedback: { pt: "Olá" } }];
  expect(await verify({ cases, problem: { title: "Double" } })).toEqual(
    like("verified", /no example of double/, /No English .*feedback \(one\)/, /No Portuguese .*: title\./),
  );
});

it.each(["en", "pt"])("says nothing of translations when every text is in %s", async (lang) => {
  const problem = { title: { [lang]: "T" }, statement: { [lang]: "S" } };
  expect(await verify({ problem }, { stress: false })).toEqual(["verified"]);
});

it("asks whether the generated inputs at the edges are legal, with no warning", async () => {
  const pairs = { type: "list", of: { type: "tuple", items: ["int", "int"] } };
  const folder = folderWith({
    "problem.yaml": stringify({
      title: "T",
      statement: "S",
      functions: { f: { params: { pairs }, returns: "int" } },
      stress: { runs: 60 },
    }),
    "cases.yaml": "- { example: true, args: { pairs: [] } }",
    "reference.py": "def f(pairs):\n    return len(pairs)\n",
  });
  const { status, findings } = await verifyProblem(judge, folder);
  const [asked, ...others] = findings.filter(({ level }) => level !== "ok");
  expect([status, asked.check, asked.level, others]).toEqual(["verified", "inputs", "note", []]);
  expect(asked.inputs.slice(0, 4)).toEqual(["f([])", "f([(0, 0)])", "f([(1, 0)])", "f([(0, -1)])"]);
});

describe("solutions", () => {
  it("must get their declared verdicts", async () => {
    const declared = { "a.py": "accepted", "b.py": "wrong-answer", "c.py": "acepted" };
    const bodies = { "a.py": "return n", "b.py": "return n + n", "c.py": "return n + n", "d.py": "return 0" };
    expect(await verify(solutions(declared, bodies))).toEqual(
      like(
        "faulty",
        /fault .*a.py is declared accepted, but gets wrong-answer.*double\(1\) should give 2, and gave 1/s,
        /fault .*b.py is declared wrong-answer, but gets accepted/,
        /fault .*Try: accepted\./,
        /note .*d.py gets wrong-answer/,
      ),
    );
  });

  it.each([
    [new ToolchainMissing("node", "nodejs"), like("verified", /warning solutions: a.js was not tried/)],
    [new Error("no disk"), like("failed", /fault judge: .*no disk/)],
  ])("are not blamed for the machine: %s", async (error, expected) => {
    const broken = vi.spyOn(languageById("javascript"), "toolchain").mockRejectedValue(error);
    const found = await verify({ "solutions/a.js": "0", "solutions/solutions.yaml": "a.js: accepted" });
    broken.mockRestore();
    expect(found).toEqual(expected);
  });

  it("are warned of hints that no student can get", async () => {
    const bodies = { "a.py": "return n", "b.py": "return n + 0", "c.py": "return n + n", "d.py": "return (" };
    const declared = Object.fromEntries(Object.keys(bodies).map((name) => [name, { hint: both(name) }]));
    const warnings = (await verify(solutions(declared, bodies))).filter((line) => line.startsWith("warning"));
    expect(warnings).toEqual(
      [/b.py answers just as a.py/, /c.py: it is right on every/, /d.py: it ran on no/].map((one) =>
        expect.stringMatching(one),
      ),
    );
  });

  it("need room under the time limit, on the largest generated input too", async () => {
    const body =
      "import time; end = time.process_time() + 0.3\n    while n == 1000 and time.process_time() < end: pass\n    return 2 * n";
    const changes = { problem: { limits: { time: "500ms" } }, ...solutions({ "a.py": "accepted" }, { "a.py": body }) };
    expect(await verify(changes)).toEqual(like("verified", /warning time: a.py needs .* of the 500 ms/));
  });
});

describe("the command", () => {
  const under = (id, changes) => Object.entries(files(changes)).map(([name, text]) => [`problems/${id}/${name}`, text]);
  const cwd = folderWith(
    Object.fromEntries([
      ...under("a", { cases: [{ args: { n: -1 } }] }),
      ...under("b", { body: "return n" }),
      ...under("c", {}),
    ]),
  );

  it("goes on past an invalid problem", async () => {
    const { exitCode, stdout } = await juiz(["verify", "--json"], { cwd });
    const { ok, problems } = JSON.parse(stdout);
    expect([exitCode, ok, ...problems.map(({ status }) => status)]).toEqual([
      2,
      false,
      "invalid",
      "faulty",
      "verified",
    ]);
    expect(problems[0].findings).toMatchObject([{ check: "format", file: "problems/a/cases.yaml", line: 2 }]);
  });

  it("exits 1 for a fault, and names its line", async () => {
    const { exitCode, stdout } = await juiz(["verify", "b", "--lang", "pt"], { cwd });
    expect(stdout).toMatch(/^✗ Com falhas {3}b\n.*\n {4}problems\/b\/cases.yaml:1\n$/s);
    expect(exitCode).toBe(1);
  });
});
