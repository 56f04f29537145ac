import fc from "fast-check";
import { expect, it } from "vitest";
import { latexToMarkdown } from "../../../grader/formats/kattis/latex.ts";
import { expandMacros } from "../../../grader/formats/kattis/latex-macros.ts";

const tex = String.raw;
const FILES = { limits: tex`\def\most{750}`, itself: tex`a \input{itself}` };
const expanded = (latex) => expandMacros(latex, (name) => FILES[name]);

it.each([
  [tex`\newcommand{\most}{750} $n \leq \most$ and \most{} more`, tex`$n \leq 750$ and 750 more`],
  [tex`\newcommand*\n{N}\newcommand\nn{M} $1 \leq\n\nn$`, tex`$1 \leq NM$`],
  [tex`\newcommand{\a}{1}\a \renewcommand{\a}{2}\a \providecommand{\a}{3}\a \providecommand{\b}{4}\b`, "1 2 2 4"],
  [tex`\newcommand{\pair}[2]{(#1, #2)} $\pair{a_{1}}{\pair xy}$`, "$(a_{1}, (x, y))$"],
  [tex`\newcommand{\seq}[2][n]{#2_1 \dots #2_{#1}} $\seq{a} \seq[m]{b}$`, tex`$a_1 \dots a_{n} b_1 \dots b_{m}$`],
  [tex`\def\range(#1..#2){from #1 to #2}\def\sq #1{#1^2} \range(1..{9}), $\sq x$`, "from 1 to 9, $x^2$"],
  [tex`\DeclareMathOperator{\lcm}{lcm} $\lcm(a)$`, tex`$\operatorname{lcm}(a)$`],
  [tex`\DeclareMathOperator*{\best}{best} $\best_i$`, tex`$\operatorname*{best}_i$`],
  [tex`\DeclarePairedDelimiter\abs{|}{|} $\abs{x} \abs*{y}$`, tex`$\left|x\right| \left|y\right|$`],
  [tex`\let\old\emph \renewcommand{\emph}[1]{\old{#1}!} \emph{a}`, "*a*!"],
  [tex`\newcommand{\N}{\ensuremath{2^{3^{4}}}\xspace} \N is $1\N$`, "$2^{3^{4}}$ is $1{2^{3^{4}}}$"],
  [tex`\newenvironment{note}[1]{\textbf{#1:} }{.} \begin{note}{Hint}add\end{note}`, "**Hint:** add."],
  [tex`\def\a{1}{\def\a{2}\gdef\b{3}\a}\a\b`, "213"],
  [tex`\def\make#1{\def\made##1{#1 ##1}}\make{a}\made{b}`, "a b"],
  [tex`\providecommand{\url}[1]{#1}\def\page#1{\url{http://a.test/%20#1}}\page{b}`, "<http://a.test/%20b>"],
  [tex`\input{limits} \most`, "750"],
  ["\\def\\a{1}% \\def\\a{2}\n\\a \\verb|\\a%| \\begin{verbatim}\n\\a\n\\end{verbatim}", "1 `\\a%`\n\n```\n\\a\n```"],
])("expands %s", (latex, markdown) => {
  expect(latexToMarkdown(expanded(latex).latex)).toEqual({ markdown, unknown: [] });
});

it.each([
  [tex`\def\a{\a} kept \a`, "\\a"],
  [tex`\def\a{x\a} kept \a`, "\\a"],
  [tex`\def\a{{\a}} kept \a`, "\\a"],
  [tex`\newcommand{\a}[1]{\a{#1#1}} kept \a{x}`, "\\a"],
  [tex`\def\t#1{#1#1#1#1#1#1#1#1#1#1} kept \t{\t{\t{\t{\t{\t{\t{\t{x}}}}}}}}`, "\\t"],
  [tex`kept \input{itself}`, "\\input{itself}"],
])("gives up on %s, and names the macro", (latex, endless) => {
  expect(expanded(latex)).toEqual({ latex: latex.slice(latex.search(/ ?kept/)), endless });
});

it("ends on any text", () => {
  const parts = tex`{ } [ ] * # #1 #2 ## % \a \b \def \let \newcommand \newenvironment \begin \end \input \verb \ a [2]`;
  const pieces = fc.array(fc.constantFrom(...parts.split(" "), "\n", " "), { maxLength: 30, size: "max" });
  fc.assert(
    fc.property(pieces, (some) => typeof expanded(some.join("")).latex === "string"),
    { numRuns: 500 },
  );
});
