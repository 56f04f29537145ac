import { expect, it } from "vitest";
import { checkBannedList } from "../../grader/authoring/verify/bans.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { catalogue } from "../../grader/messages/catalogue.ts";
import { doubleProblem } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const warnings = (problem) => checkBannedList({ problem, say: catalogue("en").verify }).map(({ message }) => message);
const warningsOf = (languages, banned) => warnings(doubleProblem({ problem: { languages, rules: { banned } } }));

it.each([
  ["python", "list.sort", /in Python\. Add \.sort\.$/],
  ["python", "sort", /Add \.sort\.$/],
  ["python", "builtins.sorted", /Add sorted\.$/],
  ["javascript", "Array.prototype.map", /Add \.map\.$/],
  ["java", "String.split", /Add \.split\.$/],
  ["cpp", "std::vector::insert", /Add \.insert\.$/],
  ["cpp", "std:sort", /Add std::sort\.$/],
  ["c", "stdlib", /Add stdlib\.h\.$/],
  ["c", "float", /never the type/],
  ["python", "goto", /not a keyword/],
  ["python", "While", /not a keyword/],
  ["python", "recursion", /not a keyword/],
  ["c", "do-while", /not a keyword/],
])("warns that in %s a ban on %s catches nothing", (language, entry, message) => {
  expect(warningsOf([language], [entry])).toEqual([expect.stringMatching(message)]);
});

it("says nothing of entries that can match", () => {
  const banned = ["for", "goto", "int", "sorted", "sort", ".sort", "dict.fromkeys", "Array.from", "String.valueOf"];
  expect(warningsOf(undefined, banned)).toEqual([]);
});

it("warns of a language that cannot be parsed", () => {
  const folder = folderWith({
    "problem.yaml": "title: Echo\nstatement: Echo.\nprogram: {}\nrules: { banned: [for] }\n",
    "cases.yaml": "- { input: a, output: a }\n",
    "languages.yaml": "shell: { name: Shell, extensions: [.sh], run: [sh, main.sh] }\n",
  });
  expect(warnings(loadProblem(folder))).toEqual([expect.stringContaining("not checked in Shell")]);
});
