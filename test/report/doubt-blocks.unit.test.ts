import { expect, it } from "vitest";
import { doubtBlocks } from "../../grader/report/doubt-blocks.ts";
import { blocksHtml } from "../../grader/report/html/blocks.ts";

/** Each student is right (`+`), fails a case (`-`), or passes every case and fails on that generated text. */
function classOf(fates, team) {
  const results = fates.map((fate, index) => ({
    student: `sample-${index}`,
    problem: "busy",
    score: 0,
    judgedWith: { sourceHash: fate },
    cases: [{ verdict: fate === "-" ? "wrong-answer" : "accepted" }],
    stress: { counterexample: fate === "+" ? null : { call: "f", args: { x: fate }, code: { call: `f("${fate}")` } } },
  }));
  return { problems: [{ id: "busy" }], students: results.map(({ student }) => ({ id: student, team })), results };
}

it.each([
  ["en", /3 of the 5 submissions.*for 2 of them/],
  ["pt", /3 das 5 submissões.*em 2 delas/],
])("warns in %s when most who pass the cases fail a generated input, and shows the commonest", (lang, counts) => {
  const { markup } = blocksHtml(doubtBlocks(classOf(["a", "<b>", "<b>", "+", "+", "-", "-", "-"]), lang));
  expect(markup).toMatch(counts);
  expect(markup).toMatch(/<code>f\(&#34;&#60;b&#62;.*requires/s);
});

it.each([
  ["too few", classOf(["a", "a"])],
  ["only half", classOf(["a", "a", "a", "+", "+", "+"])],
  ["one team", classOf(["a", "a", "a"], "sample-team")],
])("does not warn of %s", (_, graded) => {
  expect(doubtBlocks(graded, "en")).toEqual([]);
});
