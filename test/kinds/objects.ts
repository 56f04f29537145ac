// What objects as arguments and answers, and static members, must do in every language that has classes.
import { expect, it } from "vitest";
import { explain } from "../../grader/index.ts";
import { problemWith } from "../judge/given-code.ts";

const classes = {
  Coin: { params: { value: { type: "int", range: "1..9" } }, attributes: { value: "int" } },
  Mint: {
    methods: {
      grow: { params: { coin: "Coin" }, changes: ["coin"] },
      twin: { params: { coin: "Coin" }, returns: "Coin" },
    },
  },
  Sums: { static: ["half"], methods: { half: { params: { n: { type: "int", range: "0..9" } }, returns: "int" } } },
};

/** `Sums` has a constructor with a parameter, which no test may call. */
const PROGRAMS = {
  py: (step) => `class Coin:
    def __init__(self, value): self.value = value
class Mint:
    def grow(self, coin): coin.value += ${step}
    def twin(self, coin): return Coin(coin.value)
class Sums:
    def __init__(self, unused): pass
    def half(n): return n // 2
`,
  js: (step) => `class Coin { constructor(value) { this.value = value; } }
class Mint { grow(coin) { coin.value += ${step}; } twin(coin) { return new Coin(coin.value); } }
export class Sums { static #by = 2; constructor(unused) { unused.x; } static half(n) { return Math.floor(n / this.#by); } }
`,
  java: (step) => `class Coin { int value; Coin(int value) { this.value = value; } }
class Mint { void grow(Coin coin) { coin.value += ${step}; } Coin twin(Coin coin) { return new Coin(coin.value); } }
class Sums { Sums(int unused) {} static int half(int n) { return n / 2; } }
`,
  cpp: (step) => `struct Coin { int value; explicit Coin(int value) : value(value) {} };
struct Mint { void grow(Coin &coin) { coin.value += ${step}; } Coin twin(const Coin &coin) { return coin; } };
struct Sums { Sums(int unused) {} static int half(int n) { return n / 2; } };
`,
};

export function objectSuite(judge, extension, reference) {
  const problem = problemWith({ classes, stress: { runs: 20 } }, [], {
    [`reference.${reference}`]: referenceIn(reference),
  });
  const judged = (step) => judge.judge(problem, { filename: `a.${extension}`, source: PROGRAMS[extension](step) });

  it("passes objects, reads those that come back, and calls a static method on its class", async () => {
    expect(await judged("1")).toMatchObject({ verdict: "accepted", score: 100 });
  });

  it("shows the smallest object that a method leaves wrong", async () => {
    const result = await judged("coin.value");
    expect(result).toMatchObject({ verdict: "wrong-answer", score: 66.67 });
    expect(explain(result)).toMatch(/Coin\(2\)[\s\S]*<Coin value: 3>.*<Coin value: 4>/);
  });
}

function referenceIn(extension) {
  return extension === "py" ? PROGRAMS.py("1") : PROGRAMS.js("1").replace(/^class/gm, "export class");
}
