// What a driver and a case that is code must do in every language.
import { expect, it } from "vitest";
import { explain } from "../../grader/index.ts";
import { BuiltProgram } from "../../grader/judge/run/built-program.ts";
import { admit } from "../../grader/judge/submission.ts";
import { PROGRAMS, problemWith, verdictsOf } from "./given-code.ts";

const flat = (result) => explain(result).replace(/\s+/g, " ");

export function driverSuite(judge, id) {
  const { extension, solution, driver, crash } = PROGRAMS[id];
  const cases = [{ example: true, input: "4\n", output: "8 5\n" }, { input: "-3\n" }];
  const files = { [`driver${extension}`]: driver, [`reference${extension}`]: solution() };
  const problem = problemWith({ program: {} }, cases, files);
  const judged = (source, on = problem) => judge.judge(on, { filename: `my work${extension}`, source });

  it("runs the driver, and not the student's main", async () => {
    expect(verdictsOf(await judged(solution("n + 4")))).toEqual(["accepted", "wrong-answer"]);
  });

  it("places an error in the student's file, and quotes nothing of the driver", async () => {
    const result = await judged(solution(crash));
    expect(result).toMatchObject({ verdict: "runtime-error", location: { file: `my work${extension}`, line: 2 } });
    expect(JSON.stringify(result)).not.toMatch(/juiz-|secret\(n\)\)/);
  });

  it("names what the student lacks", async () => {
    const result = await judged(solution(undefined, "other"));
    expect(result).toMatchObject({ score: 0, line: null });
    expect(flat(result)).toMatch(/secret.*Check that you wrote all that the statement asks for/);
    expect(JSON.stringify(result)).not.toMatch(/juiz-|twice\(n\)|\/tmp/);
  });

  if (id !== "cpp")
    it("gives no score if the driver is wrong by itself", async () => {
      const broken = problemWith({ program: {} }, cases.slice(0, 1), { [`driver${extension}`]: `${driver}\n)` });
      const result = await judged(solution(), broken);
      expect(result).toMatchObject({ verdict: "requires-reevaluation", score: null });
      expect(result.message).toContain(`driver${extension}:5 does not compile`);
    });
}

export function codeSuite(judge, id) {
  const { extension, solution, print, printText, crash, exit } = PROGRAMS[id];
  const onFour = (yes, no) => (id === "python" ? `${yes} if n == 4 else ${no}` : `n == 4 ? ${yes} : ${no}`);
  const problem = problemWith({ languages: [id] }, [
    { example: true, code: printText("shown") + print("twice(4)"), prints: "shown\n8\n" },
    { code: printText("first-hidden") + print("secret(98765)"), prints: "first-hidden\n98766\n" },
    { code: printText("second-hidden") + print("twice(5)"), prints: "second-hidden\n10\n" },
  ]);
  const submission = (source) => ({ filename: `my work${extension}`, source });
  const judged = (source) => judge.judge(problem, submission(source));

  it("fails only the hidden case that needs what is missing, and tells nothing of it", async () => {
    const result = await judged(solution(undefined, "other"));
    expect(verdictsOf(result)).toEqual([
      "accepted",
      expect.stringMatching(/^(compile-time|runtime)-error$/),
      "accepted",
    ]);
    expect(result.score).toBe(66.67);
    expect(JSON.stringify(result)).not.toMatch(/secret|9876|-hidden/);
  });

  it("marks the line of the example at which the student's code failed", async () => {
    const result = await judged(solution(onFour(crash, exit)));
    expect(result.cases[0].failure.finding.error.trace.at(-1).line).toBe(2);
    expect(verdictsOf(result)).toEqual(["runtime-error", "accepted", "runtime-error"]);
    if (id !== "c" && id !== "cpp") expect(flat(result)).toContain(`> ${print("twice(4)").trim()} should print`);
  });

  it("gives a run nothing of another case", async () => {
    const built = await BuiltProgram.build(await judge.answerKey(problem), admit(submission(solution()), problem));
    const programs = await built.build.cases.build(problem.cases.map(({ input }) => input.code[id]));
    const held = programs.map(({ program, load }) => Buffer.concat([load, ...Object.values(program.files ?? {})]));
    const texts = ["shown", "first-hidden", "second-hidden"];
    expect(held.map((bytes) => texts.filter((text) => bytes.includes(text)))).toEqual(texts.map((text) => [text]));
  });
}
