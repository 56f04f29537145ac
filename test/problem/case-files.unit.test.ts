import { expect, it } from "vitest";
import { loadProblem } from "../../grader/load/load.ts";
import { folderWith } from "../support/scratch.ts";

const load = (files, program = "{}") =>
  loadProblem(folderWith({ "problem.yaml": `title: T\nstatement: S\nprogram: ${program}\n`, ...files }));
const pair = (name, input = "1\n", output = "2\n") => ({ [`cases/${name}.in`]: input, [`cases/${name}.out`]: output });

it("reads files in natural order, with their arguments and entries", () => {
  const { cases } = load({
    ...pair("10"),
    ...pair("2"),
    ...pair("big/1"),
    "cases/2.args": `-n "a b" '$x' ""\r\n`,
    "cases/.DS_Store": "",
    "cases.yaml": "- { name: big/1, points: 3, args: [007] }\n- { name: inline, input: 5, output: 6 }",
  });
  expect(cases.map(({ name, points, input }) => [name, points, input.text, input.args])).toEqual([
    ["inline", 1, "5\n", []],
    ["2", 1, "1\n", ["-n", "a b", "$x", ""]],
    ["10", 1, "1\n", []],
    ["big/1", 3, "1\n", ["007"]],
  ]);
});

it.each([Buffer.from("\ufeffé\r\n1\r\n"), Buffer.from("\ufeffé\r\n1\r\n", "utf16le"), Buffer.from("é\r1\r", "latin1")])(
  "reads a file however it was saved: %#",
  (bytes) => {
    const [saved, clean] = [load(pair("a", bytes, bytes)), load(pair("a", "é\n1\n", "é\n1\n"))];
    expect(saved.cases[0]).toMatchObject({ input: { text: "é\n1\n", args: [] }, stated: { prints: "é\n1\n" } });
    expect(saved.hash).toBe(clean.hash);
  },
);

it("keeps every byte under exact", () => {
  const [one, other] = ["é\r\n", "è\r\n"].map((text) =>
    load(pair("a", Buffer.from(text, "latin1")), "{ compare: exact }"),
  );
  expect(one.cases[0].input.text).toBe("\udce9\r\n");
  expect(one.hash).not.toBe(other.hash);
});

it.each([
  [{ "cases/b.out": "" }, /b\.out: there is no cases\/b\.in/],
  [{ "cases/b.in": "" }, /b\.in: the case "b" has no output/],
  [{ "cases/a.ans": "" }, /a\.ans: expected a name that ends in \.in/],
  [{ "cases/b.in.txt": "" }, /b\.in\.txt: expected a name/],
  [{ "cases/a.args": '"open' }, /a\.args: .*open quote/],
  [{ "cases.yaml": "- { name: b, points: 2 }" }, /cases\.yaml:1: there is no file cases\/b\.in/],
  [{ "cases.yaml": "- { name: a, input: x }" }, /cases\.yaml:1: input: the case "a" is in cases\/ too/],
  [{ "cases.yaml": "- { input: x, expect: 1 }" }, /expect: this key is for functions/],
  [{ "cases.yaml": "- { args: { input: x }, output: y }" }, /arguments.* as \{ input: "1 2", output: "3" \}/],
  [{ "cases.yaml": "- { input: x, prints: [y] }" }, /prints: .* as \{ input: "1 2", output: "3" \}/],
  [{ "cases.yaml": "- { name: a, args: -n 3 }" }, /expected a list of command-line arguments/],
  [{ "reference.c": "", "reference.py": "" }, /reference\.py: there is a reference\.c too/],
])("refuses %j", (files, message) => {
  expect(() => load({ ...pair("a"), ...files })).toThrow(message);
});
