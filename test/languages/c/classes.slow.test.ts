import { expect, it } from "vitest";
import { explain } from "../../../grader/index.ts";
import { cpp as language } from "../../../grader/languages/c/index.ts";
import { starterFile } from "../../../grader/statement/starter.ts";
import { verdictsOf } from "../../judge/given-code.ts";
import { objectSuite } from "../../kinds/objects.ts";
import { sharedJudge } from "../../support/juiz.ts";
import { cpp, describeCompiled, problemOf } from "./support.ts";

const judge = await sharedJudge();

const Pile = {
  params: { room: { type: "int", range: "0..3" } },
  raises: ["ValueError"],
  methods: {
    push: { params: { item: "int" }, raises: ["OverflowError"] },
    pop: { returns: "int", raises: ["IndexError"] },
    __str__: { returns: "str" },
  },
  attributes: { size: "int" },
  private: ["room"],
};
const REFERENCE = `class Pile:
    def __init__(self, room):
        if room == 0: raise ValueError()
        self.__room, self.items = room, []
    def push(self, item):
        if self.size == self.__room: raise OverflowError()
        self.items.append(item)
    def pop(self): return self.items.pop()
    def __str__(self): return "".join(f"{item};" for item in self.items)
    @property
    def size(self): return len(self.items)
`;
const push = (item) => ({ call: "push", args: { item } });
const CASES = [
  { args: { room: 0 }, raises: "ValueError" },
  { args: { room: 1 }, steps: [push(4), push(5), { call: "size" }] },
  { args: { room: 2 }, steps: [push(4), push(5), { call: "pop" }, { call: "pop" }, { call: "pop" }] },
  { args: { room: 2 }, steps: [push(4), { call: "__str__" }] },
];
const pileProblem = (more = {}) =>
  problemOf({ classes: { Pile }, stress: false, ...more }, CASES, { "reference.py": REFERENCE });

const PILE = `#include <iostream>
#include <stdexcept>
class Pile {
  int room, count = 0, *items;
public:
  Pile(int room) : room(room) {
    if (room < 1) throw std::invalid_argument("room");
    items = new int[room];
  }
  ~Pile() { delete[] items; }
  void push(int item) { if (count == room) throw std::overflow_error("full"); items[count++] = item; }
  int pop() { if (count == 0) throw std::out_of_range("empty"); return items[--count]; }
  int getSize() { return count; }
  friend std::ostream &operator<<(std::ostream &out, const Pile &pile) {
    for (int i = 0; i < pile.count; i++) out << pile.items[i] << ';';
    return out;
  }
};
int main() { return 1; }
`;

describeCompiled("classes in C++", () => {
  const problem = pileProblem();
  const edited = (from, to, on = problem) => judge.judge(on, cpp(PILE.replace(from, to)));

  objectSuite(judge, "cpp", "py");

  it("accepts a class with a getter, an operator<< and exceptions, and finds no leak in it", async () => {
    const checked = pileProblem({ stress: { runs: 30 }, rules: { memory: "forbid", leaks: "forbid" } });
    expect(await judge.judge(checked, cpp(PILE))).toMatchObject({ verdict: "accepted", warnings: [], notices: [] });
    expect(explain(await edited("delete[] items;", "", checked))).toContain(
      "Line 8 allocates memory that is never freed",
    );
  });

  it("shows the steps up to the wrong one", async () => {
    const told = explain(await edited("items[--count]", "items[0 * --count]"));
    expect(told).toMatch(
      /auto obj = Pile\(2\)\n\s*obj.push\(4\)\n\s*obj.push\(5\)\n\s*obj.pop\(\)\n.*return 5, and returned 4/,
    );
  });

  it.each([
    ["is missing", /int pop.*/, ""],
    ["is private", /(int pop.*)/, "private: $1 public:"],
    ["returns another type", /int pop.*/, "std::string pop() { return {}; }"],
    ["has no body", /int pop.*/, "int pop();"],
  ])("fails only the cases that use a method which %s", async (_, from, to) => {
    const result = await edited(from, to);
    expect(verdictsOf(result)).toEqual(["accepted", "accepted", "invalid-submission", "accepted"]);
    expect(explain(result)).toContain("cannot call Pile::pop");
  });

  it("names a constructor that does not fit, a class that is missing, and a member that is not private", async () => {
    expect(explain(await edited("Pile(int room)", "Pile(int room, int)"))).toContain("cannot call Pile::Pile");
    expect((await edited(/Pile/g, "Heap")).finding).toMatchObject({ kind: "missing-function", isClass: true });
    expect((await edited("class", "struct")).finding).toMatchObject({ kind: "structure", rule: "private", line: 4 });
  });

  it("blames the student for a compile error where warnings are errors", async () => {
    const flags = { "languages.yaml": "cpp: { flags: [-std=c++11, -Wall, -Wextra, -Werror] }" };
    const strict = problemOf({ classes: { Pile }, stress: false }, CASES, { "reference.py": REFERENCE, ...flags });
    expect(await edited("return count;", "return cuont;", strict)).toMatchObject({
      verdict: "compile-time-error",
      line: 13,
    });
  });

  it("shows a list of nodes and an attribute as code to paste", async () => {
    const methods = { take: { params: { items: { type: "linked", of: "int" } } } };
    const steps = [
      { call: "take", args: { items: [4] } },
      { call: "size", expect: 1 },
    ];
    const bag = problemOf({ classes: { Bag: { methods, attributes: { size: "int" } } } }, [{ steps }]);
    const source = "struct Node { int value; Node *next; };\nstruct Bag { int size = 0; void take(Node *) {} };";
    expect(explain(await judge.judge(bag, cpp(source)))).toMatch(/obj.take\(new Node\{4, nullptr\}\)\s+obj.size\(\)/);
  });

  it("does not take a step's exception for one that the step lists", async () => {
    const result = await edited('std::out_of_range("empty")', 'std::invalid_argument("empty")');
    expect(verdictsOf(result)).toEqual(["accepted", "accepted", "runtime-error", "accepted"]);
  });

  it("finds a class in a header and its own file, with or without a main", async () => {
    const counter = problemOf({ classes: { Counter: { methods: { next: { returns: "int" } } } } }, [
      { steps: [1, 2].map((count) => ({ call: "next", expect: count })) },
    ]);
    const files = Object.entries({
      "Counter.h": "class Counter { int count; public: Counter(); int next(); };",
      "Counter.cpp": '#include "Counter.h"\nCounter::Counter() : count(0) {}\nint Counter::next() { return ++count; }',
      "main.cpp": '#include "Counter.h"\nint main() { return Counter().next(); }',
    }).map(([filename, source]) => ({ filename, source }));
    for (const handed of [files, files.slice(0, 2)])
      expect((await judge.judge(counter, { files: handed })).verdict).toBe("accepted");
  });

  it("makes lists of a provided class's objects, keeps functions apart, and has a starter that builds", async () => {
    const test = { type: "function", params: ["int"], returns: "bool" };
    const coin = { type: "object", class: "Coin", steps: ["grow"] };
    const purse = problemOf(
      {
        languages: ["cpp"],
        stress: { runs: 30 },
        classes: {
          Coin: {
            provided: true,
            params: { name: "str" },
            methods: { grow: { params: { by: "int" } } },
            attributes: { name: "str" },
          },
          Sieve: { methods: { add: { params: { test } }, passes: { params: { n: "int" }, returns: "int" } } },
        },
        functions: {
          last: {
            params: { coins: { type: "list", of: coin, length: "0..3" } },
            returns: { type: "optional", of: "Coin" },
          },
        },
      },
      [{ call: "last", args: { coins: [] } }],
      {
        "provided/coin.hpp":
          "#include <string>\nstruct Coin { std::string name; Coin(std::string name) : name(name) {}\n  void grow(int by) { name += std::to_string(by); } };",
        "reference.ts": `export class Coin { constructor(public name) {} grow(by) { this.name += by; } }
export class Sieve { tests = []; add(test) { this.tests.push(test); } passes(n) { return this.tests.filter((test) => test(n)).length; } }
export const last = (coins) => coins.at(-1) ?? null;`,
      },
    );
    const starter = starterFile(purse, [], language, "en").source;
    expect((await judge.judge(purse, cpp(starter))).verdict).toBe("runtime-error");
    const right = `${starter.slice(0, starter.indexOf("class Sieve"))}
struct Sieve { vector<function<bool(int)>> tests; void add(function<bool(int)> test) { tests.push_back(test); }
  int passes(int n) { int count = 0; for (auto &test : tests) count += test(n); return count; } };
optional<Coin> last(const vector<Coin> &coins) { if (coins.empty()) return nullopt; return coins.back(); }`;
    expect(await judge.judge(purse, cpp(right))).toMatchObject({ verdict: "accepted", score: 100 });
    expect((await judge.judge(purse, cpp("int Sieve, last;"))).verdict).toBe("invalid-submission");
  });
});
