import { execFileSync } from "node:child_process";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { gradescopeResults } from "../../../grader/report/ci/gradescope.ts";
import { junitXml } from "../../../grader/report/ci/junit.ts";
import { classSummary, resultSummary } from "../../../grader/report/ci/step-summary.ts";
import { sharedJudge } from "../../support/juiz.ts";
import { doubleProblem, python } from "../../support/problems.ts";

const ODD = '<img src=x> ]]> & "a" | **b** [c](d) ``` \\ \0\x1b\uffff\ud800\r\n# e';
const judge = await sharedJudge();
const problem = doubleProblem({
  cases: [{ example: true, args: { n: 1 }, expect: 2 }, { args: { n: 777 } }, { args: { n: 778 } }],
});
const judged = (line, on = problem, options = {}) => judge.judge(on, python(`def double(n):\n    ${line}\n`), options);
const right = await judged("return 2 * n");
const partly = await judged("return 0 if n == 777 else 2 * n");
const raising = await judged(`raise ValueError(${JSON.stringify(ODD.replace("\ud800", ""))})`);
const unjudged = {
  ...right,
  verdict: "requires-reevaluation",
  score: null,
  finding: { kind: "judge-fault", detail: "x" },
};

function classOf(entries) {
  return {
    problems: [{ id: "double" }],
    students: entries.map(([id]) => ({ id })),
    results: entries.flatMap(([student, result]) => (result ? { ...result, problem: "double", student } : [])),
    grades: entries.map(([student, result]) => ({ student, grade: result?.score === null ? null : 12.5 })),
    marking: { scale: 20 },
    unmatched: [],
    mistakes: [],
  };
}
const mixed = classOf([["a\0", right], ["a\\x00", partly], [ODD, raising], ["João", unjudged], ["absent"]]);
const html = (markdown) => new MarkdownIt({ html: true, linkify: true }).render(markdown);
const tags = (markdown) => [...new Set(html(markdown).match(/(?<=<)\w+/g))].sort().join(" ");

it("writes JUnit that Python's parser reads back", () => {
  const script = `import json, sys, xml.etree.ElementTree as E
root = E.parse(sys.stdin.buffer).getroot()
print(json.dumps([root.attrib, [[c.get("name"), [k.tag for k in c], "".join(c.itertext())] for c in root.iter("testcase")]]))`;
  const input = [...junitXml(mixed, "en")].join("");
  const [totals, tests] = JSON.parse(execFileSync(process.env.JUIZ_PYTHON, ["-c", script], { input }));
  expect(totals).toMatchObject({ tests: "5", failures: "2", errors: "1", skipped: "1" });
  expect(tests.map(([, kinds]) => kinds.join())).toEqual(["", "failure", "failure", "error", "skipped"]);
  expect(new Set(tests.map(([name]) => name)).size).toBe(5);
  expect(tests[2][2]).toContain('<img src=x> ]]> & "a"');
  expect(tests[3][0]).toBe("João");
});

it("keeps students' text as text in summaries", () => {
  expect(tags(classSummary(mixed, "en"))).toBe("code h2 p strong table tbody td th thead tr");
  expect(html(classSummary(mixed, "en"))).toContain("&lt;img src=x&gt; ]]&gt; &amp; &quot;a&quot; | **b** [c](d)");
  expect(tags(resultSummary(raising, "en"))).toBe("code h2 p pre");
  expect(html(resultSummary(raising, "en"))).toContain("&lt;img src=x&gt;");
});

it("shows no number for work that was not judged", () => {
  expect(classSummary(mixed, "pt")).toMatch(/João<\/code> \| \? \D+ \| \? \|\n.*absent.* \| – \| 12,5 \|/);
});

it("keeps a huge class's summary under 1 MiB, and counts who is left out", () => {
  const summary = classSummary(
    classOf(Array.from({ length: 20_000 }, (_, i) => [`${"語".repeat(30)}${i}`, right])),
    "en",
  );
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(summary).toContain(`room: ${20_000 - summary.match(/<code>語/g).length}.`);
});

it("cuts huge feedback short", () => {
  const summary = resultSummary(
    { ...unjudged, finding: { kind: "judge-fault", detail: "``` a\n".repeat(5000) } },
    "en",
  );
  expect(Buffer.byteLength(summary)).toBeLessThan(21_000);
  expect(html(summary)).toContain("<p>The feedback is too long");
});

it("gives Gradescope tests that add up to the score and to the maximum", async () => {
  const broken = await judged("return (");
  const unstressed = await judged("return 2", problem, { stress: false });
  const pointless = { ...right, stress: null, cases: right.cases.map((one) => ({ ...one, points: 0, maxPoints: 0 })) };
  for (const result of [right, partly, raising, broken, unstressed, pointless]) {
    for (const points of [1, 7.5, 20, undefined]) {
      const { score, tests } = gradescopeResults(result, "en", points);
      const total = (key) => tests.reduce((sum, test) => sum + test[key], 0);
      expect(score).toBeCloseTo((result.score * (points ?? 100)) / 100, 3);
      expect(total("score")).toBeCloseTo(score, 9);
      expect(total("max_score")).toBeCloseTo(points ?? 100, 9);
    }
  }
});

it("tells Gradescope nothing of a hidden case's input", async () => {
  const results = gradescopeResults(await judged("return 2 if n == 1 else 0", problem, { stress: false }), "en");
  expect(results.tests.map(({ status }) => status)).toEqual(["passed", "failed", "failed"]);
  expect(JSON.stringify([results.output, results.tests])).not.toMatch(/777|1554/);
  expect(results).toMatchObject({ output_format: "text", test_output_format: "text", test_name_format: "text" });
});

it("gives Gradescope no score for the judge's own failure", () => {
  const results = gradescopeResults(unjudged, "en");
  expect(results).not.toHaveProperty("score");
  expect(results).not.toHaveProperty("tests");
  expect(results.output).toContain("has no score");
});
