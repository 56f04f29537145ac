import fc from "fast-check";
import { expect, it } from "vitest";
import { latexToMarkdown } from "../../../grader/formats/kattis/latex.ts";
import { tokensIn } from "../../../grader/statement/markdown.ts";

const tex = String.raw;

it.each([
  [tex`\section*{Input} A \emph{b} {\bf c} \texttt{a\_b} % no`, "## Input\n\nA *b* **c** `a_b`"],
  [tex`\(a_1 < b\) and $ x $, \[y\]`, "$a_1 < b$ and $x$,\n\n$$y$$"],
  [tex`5\% of \$2 --- cora\c{c}\~ao <b>`, tex`5% of \$2 — coração \<b\>`],
  [tex`\begin{enumerate}\item a \begin{itemize}\item b\end{itemize}\item c\end{enumerate}`, "1. a\n\n   - b\n1. c"],
  [
    tex`\begin{tabular}{|l|l|}\hline a & b \\ 1 & $|x|$ \\ \end{tabular}`,
    "| a | b |\n| --- | --- |\n| 1 | $\\|x\\|$ |",
  ],
  ["\\begin{verbatim}\n a %\n\n\n  b\n\\end{verbatim}", "```\n a %\n\n\n  b\n```"],
  [tex`\illustration{0.3}{a b.png}{By me}`, "![](<a b.png>)\n\nBy me"],
])("converts %s", (latex, markdown) => {
  expect(latexToMarkdown(latex)).toEqual({ markdown, unknown: [] });
});

it("takes the title, and names what it does not know", () => {
  const converted = latexToMarkdown(tex`\problemname{A \& B}\fancy{kept}\begin{tikzpicture}\draw;\end{tikzpicture}`);
  expect(converted).toEqual({ title: "A & B", markdown: "kept", unknown: ["\\fancy", "tikzpicture"] });
});

it("keeps every formula and every word, however they are nested", () => {
  const wrappers = [tex`\textbf{ _ }`, tex`{\em _ }`, tex`\unknown{ _ }`, tex`\begin{itemize}\item _ \end{itemize}`];
  const piece = fc.tuple(fc.array(fc.constantFrom(...wrappers), { maxLength: 3 }), fc.nat(999));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
      const wrapped = ([around, n]) => around.reduce((inner, one) => one.split("_").join(inner), `w${n} $x_{${n}}$`);
      const { markdown } = latexToMarkdown(pieces.map(wrapped).join(" and "));
      expect(markdown.match(/w\d+/g) ?? []).toEqual(pieces.map(([, n]) => `w${n}`));
      expect(tokensIn(markdown, "math").map(({ content }) => content)).toEqual(pieces.map(([, n]) => `x_{${n}}`));
    }),
    { seed: 5 },
  );
});

it("ends on any text, and leaves none of its own marks", () => {
  const parts = tex`{ } $ $$ \ \\ & % [ \[ \( \item \verb \c \bf \href \begin{tabular} \begin{verbatim} \begin{itemize} \end{a}`;
  const piece = fc.oneof(fc.constantFrom(...parts.split(" "), "\n\n"), fc.string({ unit: "binary", maxLength: 3 }));
  const isClean = (latex) => !/[\ue000-\ue003]/.test(Object.values(latexToMarkdown(latex)).join());
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => isClean(pieces.join(""))),
    { seed: 5, numRuns: 1000 },
  );
  expect(isClean(tex`\textbf{{\bf `.repeat(5000))).toBe(true);
});
