import { expect, it } from "vitest";
import { allowedLanguages, languageById } from "../../../grader/languages/languages.ts";
import { knownProblem, sharedJudge } from "../../support/juiz.ts";
import { c, describeCompiled, problemOf } from "./support.ts";

const judge = await sharedJudge();
const int = (range) => ({ type: "int", range });
const one = (n, returns, cases, rest = {}, files = {}) =>
  problemOf({ functions: { f: { params: { n }, returns } }, ...rest }, cases, files);
const ZERO = { args: { n: 0 }, expect: 0 };

it.each([
  [int("-2147483648..2147483647"), "int", ZERO, "int f(int n)"],
  [int("0..2147483648"), "int", ZERO, "long long f(long long n)"],
  [{ type: "bigint", range: "0..10^18" }, int("0..9"), ZERO, "int f(long long n)"],
  ["int", "int", { args: { n: 20 }, expect: 2 ** 40 }, "long long f(int n)"],
])("chooses the width of %j → %j", (n, returns, stated, declaration) => {
  expect(languageById("c").declaration(one(n, returns, [stated]).tasks[0])).toBe(declaration);
});

it("does not offer a language that cannot express a signature", async () => {
  const problem = knownProblem("containers");
  expect(allowedLanguages(problem).map(({ id }) => id)).not.toContain("c");
  const result = await judge.judge(problem, c("int x;"), { lang: "pt" });
  expect(result.verdict).toBe("invalid-submission");
  expect(result.message).toMatch(/em C: tally precisa de dict.*\.cpp/);
  const named = one({ type: "bigint", range: "0..10^30" }, "int", [ZERO], { languages: ["cpp"] });
  await expect(judge.judge(named, c("int x;"))).rejects.toThrow(/problem.yaml:\d+: languages: f needs bigint/);
});

describeCompiled("an answer too wide for its declared type", () => {
  const files = { "reference.ts": "export const f = (n: number) => 2 ** n;\n" };
  const power = c("int f(int n) { return n < 31 ? 1 << n : 0; }");

  it("is left out of stress", async () => {
    const result = await judge.judge(one(int("0..40"), "int", [{ args: { n: 3 } }], {}, files), power);
    expect(result).toMatchObject({ verdict: "accepted", stress: { runs: 31 } });
  });

  it("earns no score where nothing else can be tried", async () => {
    expect(await judge.judge(one(int("40..50"), "int", [], {}, files), power)).toMatchObject({ score: null });
  });

  it("is the judge's fault in a case", async () => {
    const result = await judge.judge(one(int("0..40"), "int", [{ name: "big", args: { n: 40 } }], {}, files), power);
    expect(result).toMatchObject({ verdict: "requires-reevaluation", score: null });
    expect(result.message).toContain('"big"');
  });
});
