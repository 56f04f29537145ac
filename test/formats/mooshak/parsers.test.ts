import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toMarkdown } from "../../../grader/formats/html-to-markdown.ts";
import { Unusable } from "../../../grader/formats/imported.ts";
import { parseTcl, writeTcl } from "../../../grader/formats/mooshak/tcl.ts";
import { parseContent, writeContent } from "../../../grader/formats/mooshak/xml.ts";
import { statementMarkdown } from "../../../grader/statement/markdown.ts";

const runs = { seed: 1, numRuns: 250 };
const pieces = (...units) => fc.array(fc.constantFrom(...units), { maxLength: 25 }).map((parts) => parts.join(""));
const awkward = pieces(..."{}\\\"'$[];#&<> \t\nçn", "set A ", "\\u0041", "😀");
const attributes = fc.dictionary(fc.constantFrom("Title", "args", "Feedback"), awkward, { noNullPrototype: true });
const tcl = (text) => Object.fromEntries(parseTcl(text, "f"));

function readsOrRefuses(read) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(Unusable);
  }
}

describe(".data.tcl", () => {
  it.each([
    ["set      A {}\nset B two\n", { A: "", B: "two" }],
    ["set A {x {y}\nset B z}\n# note\nset C 1", { A: "x {y}\nset B z", C: "1" }],
    ["set A a\\ \\{b\\nc", { A: "a {b\nc" }],
    ['set A "a b"\nset B', { A: "a b", B: "" }],
    ["set A [exec\\ date]\nset B {$home}", { A: "[exec date]", B: "$home" }],
    [
      "set A {a { b}\nset B {c } d}\nset C a\\n\nset frozen false",
      { A: "a { b", B: "c } d", C: "a\\n", frozen: "false" },
    ],
  ])("reads %j", (text, expected) => expect(tcl(text)).toEqual(expected));

  it.each(["set A 1\nset B {cut sho", "set A 1\nexec date"])("names the line at fault in %j", (text) => {
    expect(() => tcl(text)).toThrow("f:2: expected");
  });

  it("reads back what it writes, one line an attribute", () => {
    const property = fc.property(attributes, (given) => {
      expect(tcl(writeTcl(given))).toEqual(given);
      expect(writeTcl(given).split("\n")).toHaveLength(Object.keys(given).length + 1);
    });
    fc.assert(property, runs);
  });

  it("reads or refuses any text", () => {
    const texts = pieces("set A ", "\nset B {", "\nset frozen true\n", ...'{}\\\n #"\0');
    fc.assert(
      fc.property(texts, (text) => readsOrRefuses(() => tcl(text))),
      { ...runs, numRuns: 3000 },
    );
  });
});

describe("Content.xml", () => {
  const xmlOf = (given) =>
    writeContent({
      kind: "Problem",
      attributes: {},
      children: [
        { kind: "Tests", name: "tests", attributes: {}, children: [{ kind: "Test", name: "T.1", attributes: given }] },
      ],
    });

  it("reads back what it writes", () => {
    const property = fc.property(attributes, (given) => {
      const { path, attributes } = parseContent(xmlOf(given), "f")[2];
      expect([path, Object.fromEntries(attributes)]).toEqual(["tests/T.1", { ...given, "xml:id": "tests.T.1" }]);
    });
    fc.assert(property, runs);
  });

  it.each([
    '<!DOCTYPE P [<!ENTITY e SYSTEM "other.txt">]><Problem Title="&e;"/>',
    '<!DOCTYPE P [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><Problem>&b;</Problem>',
    '<Problem><Tests xml:id="../up"/></Problem>',
    '<Problem><Tests xml:id=".."/></Problem>',
    "<a>".repeat(30) + "</a>".repeat(30),
    "",
  ])("refuses %s", (text) => expect(() => parseContent(text, "f")).toThrow("f is not XML"));

  it("reads or refuses a damaged file", () => {
    const whole = xmlOf({ Title: "a & b" });
    const property = fc.property(fc.nat(whole.length), fc.nat(9), awkward, (at, cut, put) =>
      readsOrRefuses(() => parseContent(whole.slice(0, at) + put + whole.slice(at + cut), "f")),
    );
    fc.assert(property, { ...runs, numRuns: 2000 });
  });
});

describe("a statement's HTML", () => {
  const markdown = (html) => toMarkdown(html, (address) => address || undefined);

  it.each([
    ["<title>T</title><script>x()</script><H2><A NAME=s>\nInput</A></H2>a<P>b", "## Input\n\na\n\nb"],
    ["\\( 1 \\leq n_i\n\\) and $m$, for $5 or $6", "$1 \\leq n_i$ and $m$, for \\$5 or \\$6"],
    ['<img src=1.png alt="\\( c \\)"> <img src="a b.png" alt=map>', "$c$ ![map](a%20b.png)"],
    ['<p>&nbsp;<p>2<img src=1.png alt="$ \\le$">n\\(<\\)\\(m\\)10', "2 $\\le$n $<$ $m$ 10"],
    ["10<sup>9</sup> x<sub>i</sub> 2<sup>k</sup> <tt>a_b</tt>", "10⁹ xᵢ 2^(k) `a_b`"],
    ["<pre>\n 1  *2*<br>```\n</pre>", "````\n 1  *2*\n```\n````"],
    ["<table><tr><th>a<tr><td><td>c|d</table>", "| a | |\n| --- | --- |\n| – | c\\|d |"],
    ["<table><tr><td>In<td><pre>1\n2</pre></table>", "In\n\n```\n1\n2\n```"],
  ])("converts %j", (html, expected) => expect(markdown(html)).toBe(expected));

  it("keeps text as text", () => {
    const words = pieces(..."*_`#[]<>&|~!-+=.1a ", "&lt;", "http://a", "1. ");
    const parser = statementMarkdown();
    const property = fc.property(words, (text) => {
      const tokens = parser.parse(markdown(`<p>a ${parser.utils.escapeHtml(text)} z`), {})[1].children;
      expect(tokens.map(({ type, content }) => [type, content])).toEqual([["text", `a ${text} z`.replace(/ +/g, " ")]]);
    });
    fc.assert(property, runs);
  });

  it("converts any tag soup", () => {
    const tags = "table tr td pre sup tt a img math div ul li".split(" ").flatMap((tag) => [`<${tag}>`, `</${tag}>`]);
    const soup = pieces(...tags, "x", "$", "\\(", "\\)", "<", "&");
    fc.assert(
      fc.property(soup, (html) => markdown(`kept ${html}`).includes("kept")),
      runs,
    );
  });
});
