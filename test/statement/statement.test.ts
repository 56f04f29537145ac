import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { languageById } from "../../grader/languages/languages.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { statementFragment, statementPage } from "../../grader/report/html/statement.ts";
import { markdownLines } from "../../grader/report/markdown-terminal.ts";
import { statementText } from "../../grader/report/statement-text.ts";
import { PLAIN } from "../../grader/report/style.ts";
import { checkStatement } from "../../grader/statement/assets.ts";
import { examplesOf } from "../../grader/statement/statement.ts";
import { hasChromium, openPage, overflowOf, PHONE } from "../support/browser.ts";
import { sharedJudge } from "../support/juiz.ts";
import { describeNeeding } from "../support/needs.ts";
import { doubleProblem } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";
import { SAMPLE } from "./sample.ts";

const judge = await sharedJudge();
const python = languageById("python");
const problem = loadProblem(folderWith(SAMPLE));
const examples = await examplesOf(await judge.answerKey(problem, { stress: false }));
const saying = (statement, files = {}) => doubleProblem({ problem: { statement }, ...files });

describe("maths in the terminal", () => {
  it.each([
    ["$1 \\le n \\le 10^9$", "1 ≤ n ≤ 10⁹"],
    ["$\\frac{-b \\pm \\sqrt{b^2-4ac}}{2a}$", "(−b ± √(b² − 4ac))/(2a)"],
    ["$\\sum_{i=1}^{n} a_{i+1}$", "∑(i = 1 … n) aᵢ₊₁"],
    ["$\\frac{1}{2}x^{y+1}$", "(1/2)x^(y + 1)"],
    ["$O(n \\log n)$, $a \\bmod b$", "O(n log n), a mod b"],
    ["$a*b*c < \\binom{n}{k}$", "a∗b∗c < (n choose k)"],
    ["$$\na\n- b\n$$", "    a − b"],
    ["\\$x\\$ and `$y$`", "$x$ and `$y$`"],
  ])("%s", (typed, shown) => expect(markdownLines(typed, PLAIN)).toEqual([shown]));

  it.each(["$5 and $6", "$5-$6", "5$, or 6$.", "US$5 or R$ 6", "a lone $", "rated $$ or more"])(
    "leaves %s as text",
    (text) => expect(markdownLines(text, PLAIN)).toEqual([text]),
  );
});

describe("a wrong statement", () => {
  it.each([
    ["![](gone.png)", /problem\.yaml:2: .*gone\.png is not in/],
    ["![](../up.png)", /outside the problem's folder/],
    ["![](%2e%2e/up.png)", /outside the problem's folder/],
    ["![](https://example.invalid/a.png)", /outside the problem's folder/],
    ["![](reference.ts)", /unknown kind/],
    ["![](big.png)", /limit of 5 MB/],
    ["So $\\fraq{1}{2}$", /problem\.yaml:2: .*\\fraq.*not valid TeX/],
  ])("%s", (statement, error) => {
    const files = statement.includes("big") ? { "big.png": Buffer.alloc(6 * 2 ** 20) } : {};
    expect(() => checkStatement(saying(statement, files))).toThrow(error);
  });

  it("cannot link to an image outside", () => {
    const linked = saying("![](link.png)");
    symlinkSync(join(folderWith({ "a.png": "x" }), "a.png"), join(linked.folder, "link.png"));
    expect(() => checkStatement(linked)).toThrow(/outside the problem's folder/);
  });
});

it("keeps markup in a statement as text", () => {
  const typed = "<script>1</script> $\\text{<b>}$ $\\href{javascript:x}{y}$ [z](javascript:x)";
  const { html, css } = statementFragment(saying(typed), [], python, "en");
  expect(html.markup).not.toMatch(/<script|<b>|href=/);
  expect(css).toContain(".statement");
});

it.each([
  "class Stack: size: int def __init__(self, limit: int) -> None:",
  "obj = Stack(2) obj.push(7) obj.size is 1 obj.pop() returns 7 obj.pop() raises IndexError",
  "Stack, limit: 1 to 5.",
  "Stack.pop raises IndexError",
  "flip, p: the fields x (0 to 9) and y.",
  "count(4) starts by yielding [4, 5, 6]",
  "The items in the answer of groups may come in any order.",
  "mean, xs: comes as a list or as a tuple.",
  'pad, end: passed by name; "!" when left out.',
  "The answer of halves may be off by 0.000001",
  "use it as it is. class Point:",
  "You must not use: sorted, abs.",
  "Each call may take 3 s",
  "Time in other languages: TypeScript 1 s",
  "A group scores only if",
])("generates: %s", (words) => {
  expect(statementText(problem, examples, python, "en", PLAIN).replace(/\s+/g, " ")).toContain(words);
});

describeNeeding("Chromium", hasChromium, "the printable page", () => {
  it("draws both languages with formulas and images, and loads nothing", async () => {
    const page = await openPage(statementPage(problem, examples, python, "pt"), PHONE);
    expect(await page.locator("h1").allTextContents()).toEqual(["Todos os tipos", "Every <kind>"]);
    expect(await page.locator("#en math").count()).toBe(4);
    expect(await page.locator("img").evaluate((image) => image.naturalWidth)).toBe(40);
    expect(await overflowOf(page)).toBe(0);
  });
});
