import { expect, it } from "vitest";
import { describeJava } from "../languages/java/support.ts";
import { sharedJudge } from "../support/juiz.ts";
import { LIST, mirroring, problemOfF, shown } from "../support/linked.ts";

const judge = await sharedJudge();
const java = (source) => ({ filename: "Chain.java", source });

describeJava("linked lists and trees in Java", () => {
  const chain = {
    ...LIST,
    node: "Link<T>",
    container: { class: "Chain<T>", first: "head", size: "count", add: "add" },
  };
  const dropping = problemOfF(
    { methodOf: "chain", params: { chain, item: LIST.of }, changes: ["chain"] },
    "export function f(chain, item) { if (chain[0] === item) chain.shift(); }",
    { "provided/Link.java": "class Link<T> { private T value; Link<T> next; T get() { return value; } }" },
  );
  const chainWith = (body) =>
    java(`class Chain<T> { private Link<T> head; private int count; void f(T item) { ${body} } }`);
  const FOUND = "if (head != null && head.get().equals(item))";

  it.each([
    [`${FOUND} { head = head.next; count--; }`, "passed every test"],
    [`${FOUND} head = head.next;`, "chain.count is 1, but the number of items is 0"],
    [`${FOUND} head.next = head;`, "chain.head.next leads back to chain.head"],
    ["if (head != null && head.get() == item) { head = head.next; count--; }", "chain.add(128)"],
  ])("calls a method of a generic container: %s", async (body, told) => {
    expect(shown(await judge.judge(dropping, chainWith(body)))).toContain(told);
  });

  it("builds a tree of records", async () => {
    const source = `record Node(int value, Node left, Node right) {}
      class Chain { static Node f(Node t) { return t == null ? null : new Node(t.value(), f(t.right()), f(t.left())); } }`;
    expect((await judge.judge(mirroring(), java(source))).verdict).toBe("accepted");
  });
});
