// The problems that show each kind of exercise must verify, and hand out starters that build.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { verifyProblem } from "../../grader/authoring/verify/verify.ts";
import { allowedLanguages } from "../../grader/languages/languages.ts";
import { starterFile } from "../../grader/statement/starter.ts";
import { describeCompiled } from "../languages/c/support.ts";
import { describeJava } from "../languages/java/support.ts";
import { inRepository, knownProblem, sharedJudge } from "../support/juiz.ts";

const judge = await sharedJudge();
const index = readFileSync(inRepository("docs/exercises.md"), "utf8");
const SHOWN = Array.from(index.matchAll(/\.\.\/problems\/([\w-]+)/g), ([, id]) => id);

describeCompiled("the problems of docs/exercises.md", () => {
  it.each(SHOWN)("verify with no warning: %s", async (id) => {
    const { status, findings } = await verifyProblem(judge, knownProblem(id).folder);
    expect(findings.filter(({ level }) => level === "warning" || level === "fault")).toEqual([]);
    expect(status).toBe("verified");
  });

  describeJava("their starters", () => {
    it("have a main that ends well, where one stands beside a function", async () => {
      const problem = knownProblem("parking-fee");
      for (const language of allowedLanguages(problem)) {
        const { name, source } = starterFile(problem, [], language, "pt");
        const { cases } = await judge.judge(problem, { filename: name, source }, { stress: false });
        expect([language.id, ...cases.slice(0, 2).map(({ verdict }) => verdict)]).toEqual([
          language.id,
          "runtime-error",
          "wrong-answer",
        ]);
      }
    });
  });
});
