import { expect, it } from "vitest";
import { walk, withSyntaxTree } from "../../grader/languages/syntax.ts";

it.each([
  ["python", "def f(): pass", "function_definition"],
  ["javascript", "function f() {}", "function_declaration"],
  ["typescript", "interface A {}", "interface_declaration"],
  ["c", "int f(void) { return 1; }", "function_definition"],
  ["cpp", "namespace a {}", "namespace_definition"],
  ["java", "class A {}", "class_declaration"],
])("parses %s", async (language, source, kind) => {
  expect(await withSyntaxTree(language, source, (root) => [root.hasError, root.firstChild.type])).toEqual([
    false,
    kind,
  ]);
});

it("has no tree for an unknown language", async () => {
  expect(await withSyntaxTree("constructor", "", () => 1)).toBeUndefined();
});

it("walks nesting deeper than the stack", async () => {
  let lists = 0;
  await withSyntaxTree("python", "[".repeat(30_000) + "]".repeat(30_000), (root) =>
    walk(root, ({ nodeType }) => {
      if (nodeType === "list") lists++;
      return true;
    }),
  );
  expect(lists).toBe(30_000);
});
