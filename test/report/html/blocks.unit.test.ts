import { expect, it } from "vitest";
import { blocksHtml } from "../../../grader/report/html/blocks.ts";
import { html } from "../../../grader/report/html/html.ts";

it("escapes values once, and writes a zero but not what is absent", () => {
  expect(html`<p title="${`"'`}">${["<", html`<b>${"&"}</b>`, 0, false, null, undefined]}</p>`.markup).toBe(
    '<p title="&#34;&#39;">&#60;<b>&#38;</b>0</p>',
  );
});

it("renders Markdown without raw HTML, images or script links", () => {
  const { markup } = blocksHtml([{ kind: "markdown", text: "**a** <script> ![x](x.png) [y](javascript:z)" }]);
  expect(markup).toContain("<strong>a</strong>");
  expect(markup).not.toMatch(/<script|<img|href="javascript/);
});

it.each([
  [2, ["10", "25"], ["11", "25"], "1|0|2|5|1|1|2|5"],
  [1, ["10", "25"], ["11", "25"], "10|25|11|25"],
  [3, ["1 0"], ["1 1"], "1| |0|1| |1"],
  [2, ["1 0"], ["1 1"], "1|0|1|1"],
])("draws %i columns of digits %j beside their picture", (cols, lines, picture, cells) => {
  const columns = [
    { title: "map", lines, cols },
    { title: "expected", lines: picture },
  ];
  const { markup } = blocksHtml([{ kind: "grids", columns }]);
  expect([...markup.matchAll(/<td[^>]*>(.*?)<\/td>/g)].map(([, cell]) => cell).join("|")).toBe(cells);
});

it.each([
  [["@.", ".@"], "@|.|.|@"],
  [["# #", "# #"], "#| |#|#| |#"],
  [[" 1 -2", "10  0"], "1|-2|10|0"],
  [["10", "25"], "10|25"],
  [["1 0…", "⋮"], "1|0|…|⋮"],
])("draws %j as cells", (lines, cells) => {
  const { markup } = blocksHtml([{ kind: "grids", columns: [{ title: "map", lines }] }]);
  expect([...markup.matchAll(/<td[^>]*>(.*?)<\/td>/g)].map(([, cell]) => cell).join("|")).toBe(cells);
});
