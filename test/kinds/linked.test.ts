import { describe, expect, it } from "vitest";
import { verifyProblem } from "../../grader/authoring/verify/verify.ts";
import { sharedJudge } from "../support/juiz.ts";
import { LIST, mirroring, problemOfF, reversal, shown, TREE } from "../support/linked.ts";
import { javascript, python } from "../support/problems.ts";

const judge = await sharedJudge();
const NODE = "class Node:\n    def __init__(self, value, next=None):\n        self.value, self.next = value, next\n";
const REVERSE =
  "def f(l):\n    done = None\n    while l:\n        l.next, done, l = done, l, l.next\n    return done\n";

describe("a linked list", () => {
  const problem = reversal();

  it.each([
    ["with the student's class", python(NODE + REVERSE)],
    ["with no class at all", python(REVERSE)],
    ["with slots", python(`class Node:\n    __slots__ = ("value", "next")\n${REVERSE}`)],
    [
      "as object literals",
      javascript("const f = (l, done = null) => (l ? f(l.next, { value: l.value, next: done }) : done);"),
    ],
  ])("is reversed %s", async (_, submission) => {
    expect(await judge.judge(problem, submission)).toMatchObject({ verdict: "accepted", warnings: [] });
  });

  it.each([
    [python("def f(l):\n    return l"), "should return 1 → 0 → None, and returned 0 → 1 → None"],
    [
      python("def f(l):\n    if l: l.next = l\n    return l"),
      "result.next leads back to result, so the links go round",
    ],
    [python("def f(l):\n    if l: l.next = 3\n    return l"), "result.next should be a node, but it is of type int"],
    [javascript("function f(l) { if (l) l.next = l; return l; }"), "result.next leads back to result"],
  ])("shrinks and explains %j", async (submission, told) => {
    const result = await judge.judge(problem, submission);
    expect(result.verdict).toBe("wrong-answer");
    expect(shown(result)).toContain(told);
  });

  it("explains a cycle in Portuguese", async () => {
    const result = await judge.judge(problem, python("def f(l):\n    if l: l.next = l\n    return l"), { lang: "pt" });
    expect(result.message).toContain("resultado.next volta a apontar para resultado");
  });

  it("may be longer than any stack is deep", async () => {
    const long = reversal({
      problem: { stress: false },
      cases: [{ args: { l: { pattern: "rising", length: 50_000 } } }],
    });
    expect((await judge.judge(long, python(REVERSE))).verdict).toBe("accepted");
  });

  it("must be made of new nodes if it is fresh", async () => {
    const copying = problemOfF(
      { params: { l: LIST }, returns: { ...LIST, fresh: true } },
      "export const f = (l) => l;",
    );
    const told = async (body) => (await judge.judge(copying, python(`${NODE}def f(l):\n    return ${body}`))).message;
    expect(await told("l and Node(l.value, f(l.next))")).toBe("Your solution passed every test.");
    expect(await told("l and Node(l.value, l.next)")).toContain("result.next belongs to an argument");
  });

  it("must have its links back too if it is doubly linked", async () => {
    const doubly = { ...LIST, fields: ["value", "next", "back"], length: "1..9" };
    const dropping = problemOfF(
      { params: { l: doubly }, consumes: ["l"], returns: { ...doubly, length: "0..9" } },
      "export const f = (l) => l.slice(1);",
    );
    const told = async (body) =>
      (await judge.judge(dropping, python(`def f(l):\n    ${body}\n    return l.next`))).message;
    expect(await told("if l.next: l.next.back = None")).toBe("Your solution passed every test.");
    expect(await told("pass")).toContain("result.back should lead to no node");
  });
});

describe("a tree", () => {
  const problem = mirroring();

  it("is accepted, or drawn beside the right one", async () => {
    const mirror = "def f(t):\n    if t: t.left, t.right = f(t.right), f(t.left)\n    return t";
    expect((await judge.judge(problem, python(mirror))).verdict).toBe("accepted");
    const text = shown(await judge.judge(problem, python("def f(t):\n    return t")));
    expect(text).toMatch(/t +expected +yours\n +(┌ 0 +0 ┐ +┌ 0|0 ┐ +┌ 0 +0 ┐)\n/);
  });

  it("may not have one node in two places", async () => {
    const sharing =
      "def f(t):\n    if t and t.left and t.right: t.left = t.right = f(t.left)\n    elif t: t.left, t.right = f(t.right), f(t.left)\n    return t";
    expect((await judge.judge(problem, python(sharing))).message).toMatch(
      /result\.\w+ and result\.\w+ are the very same node/,
    );
  });

  describe("that a method changes", () => {
    const held = { ...TREE, sorted: true, container: { class: "Tree", root: "root" } };
    const f = { methodOf: "t", params: { t: held }, changes: ["t"], returns: "bool" };
    const reference = (name) =>
      `import { leaving } from "juiz/reference";\nexport const f = (t) => leaving({ ${name}: t ? null : [5, null, null] }, !t);`;
    const toggle = (action) =>
      python(
        `class Node:\n    value, left, right = 5, None, None\nclass Tree:\n    def f(self):\n        was = self.root is None\n        ${action}\n        return was`,
      );

    it("can be left empty or filled by the reference", async () => {
      const toggling = problemOfF(f, reference("t"));
      expect((await judge.judge(toggling, toggle("self.root = Node() if was else None"))).verdict).toBe("accepted");
      const lazy = await judge.judge(toggling, toggle("pass"));
      expect(lazy.message).toBe("After the call, t does not hold what it should.");
      expect(shown(lazy)).not.toContain("Hint");
      expect(
        (await verifyProblem(judge, toggling.folder, {})).findings.filter(({ level }) => level === "fault"),
      ).toEqual([]);
    });

    it("is the problem's fault if the reference misnames it", async () => {
      await expect(judge.judge(problemOfF(f, reference("tree")), toggle("pass"))).rejects.toThrow(
        /reference\.ts.*expected a name under `changes`, found tree/,
      );
    });
  });
});

it("gives a function as an argument, and shows the smallest as code", async () => {
  const params = { xs: { type: "list", of: "int" }, test: { type: "function", params: ["int"], returns: "bool" } };
  const problem = problemOfF(
    { params, returns: "int" },
    "export const f = (xs, test) => xs.filter((x) => test(x)).length;",
  );
  expect((await judge.judge(problem, python("def f(xs, test): return sum(map(test, xs))"))).verdict).toBe("accepted");
  expect(shown(await judge.judge(problem, python("def f(xs, test): return len(xs)")))).toContain(
    "f([0], lambda x: False)",
  );
  expect(shown(await judge.judge(problem, javascript("const f = (xs) => xs.length;")))).toContain(
    "f([0], (x) => false)",
  );
});

it.each([
  [{ ...LIST, fields: ["value"] }, {}, /problem\.yaml:\d+: .*\[value, next\]/],
  [{ ...LIST, of: TREE }, {}, /items that hold no linked list or tree/],
  [{ ...LIST, sentinels: true }, {}, /`sentinels` only with a `container`/],
  [
    { ...LIST, fields: ["value", "link"] },
    { "provided/node.py": NODE },
    /Node of provided\/node\.py has no field link/,
  ],
  [TREE, { cases: [{ args: { x: [1, [2]] } }] }, /cases\.yaml:\d+: .*\[value, left, right\]/],
  [{ ...TREE, sorted: true }, { cases: [{ args: { x: [1, [2], null] } }] }, /cases\.yaml:\d+: .*search tree/],
])("refuses %j with %j", (x, more, message) => {
  expect(() => problemOfF({ params: { x }, returns: "int" }, "export const f = () => 0;", more)).toThrow(message);
});
