import { expect, it } from "vitest";
import { checkCodeRules } from "../../grader/authoring/verify/code-rules.ts";
import { allowedLanguages, languageById } from "../../grader/languages/languages.ts";
import { catalogue } from "../../grader/messages/catalogue.ts";
import { ruleSentences } from "../../grader/statement/rules.ts";
import { doubleProblem } from "../support/problems.ts";

const withRules = (rules) => doubleProblem({ problem: { rules } });
const said = (rules) =>
  checkCodeRules({ problem: withRules(rules), options: {} }).map(({ level, message }) => `${level}: ${message}`);

it.each([
  [{ require: ["comprehention"] }, /^warning: .*Did you mean comprehension\?/],
  [{ require: ["list_comprehension"] }, /Did you mean list-comprehension\?/],
  [{ banned: ["while-ture"] }, /^fault: .*Did you mean while-true\?/],
  [{ require: ["regex"] }, /Did you mean regular-expression\?/],
  [{ require: ["recursion"] }, /^fault: .*Write recursion: require\./],
  [{ require: ["for"], loops: "forbid" }, /^fault: .*for is both required and forbidden/],
  [{ banned: ["map"], functions: { double: { require: ["map"] } } }, /^fault: rules.functions.double: map is both/],
  [{ functions: { duoble: { loops: "forbid" } } }, /Did you mean double\?/],
  [{ require: ["lambda"] }, /^note: C is not offered, because the rules need lambda/],
])("says what is wrong with %j", (rules, message) => {
  expect(said(rules)).toEqual([expect.stringMatching(message)]);
});

it("says nothing of sound rules", () => {
  expect(said({ require: ["for", "line", "isupper"], recursion: "forbid", functions: { line: { lines: 3 } } })).toEqual(
    [],
  );
});

it.each([
  ["comprehension", ["python"]],
  ["goto", ["c", "cpp"]],
])("offers only the languages that have %s", (entry, ids) => {
  expect(allowedLanguages(withRules({ require: [entry] })).map(({ id }) => id)).toEqual(ids);
});

it("states each rule, with a function's own in place of the problem's", () => {
  const problem = withRules({
    recursion: "forbid",
    loops: "forbid",
    functions: { double: { recursion: "require", lines: 2 }, add_one: { require: ["if"] } },
  });
  expect(
    ruleSentences(problem, languageById("java"), catalogue("en")).filter((one) => /must|at most/.test(one)),
  ).toEqual([
    "double_ must use recursion.",
    "double_ must not use loops.",
    "double_ may have at most 2 lines of code, counting its first.",
    'addOne must use the keyword "if".',
  ]);
  expect(ruleSentences(problem, languageById("python"), catalogue("pt"))).toContain(
    "double não pode usar ciclos nem compreensões.",
  );
});
