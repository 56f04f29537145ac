import { expect, it } from "vitest";
import { BuiltProgram } from "../../grader/judge/run/built-program.ts";
import { requestFor } from "../../grader/kinds/kinds.ts";
import { languageById } from "../../grader/languages/languages.ts";
import { singleFile } from "../../grader/languages/sources.ts";
import { sharedJudge } from "../support/juiz.ts";
import { describeNeeding } from "../support/needs.ts";
import { doubleProblem } from "../support/problems.ts";

const judge = await sharedJudge();
const problem = doubleProblem({ problem: { stress: false } });
const [task] = problem.tasks;
const requests = Array.from({ length: 60 }, (_, n) => requestFor({ task, args: [n] }));

async function sequenceOf(language, source, takesGroups) {
  const code = { language: languageById(language), sources: singleFile("answer", source) };
  const program = await BuiltProgram.build(await judge.answerKey(problem), code);
  const caller = await program.open({ ...program.build, takesGroups }, program.criteria.limits);
  const observations = [];
  for await (const observation of caller.inSequence(requests)) observations.push(observation);
  await caller.close();
  return observations;
}

const seen = ({ event, printed }) => ({ event, printed });
const counting = (at30) =>
  `import os, time\ncalls = 0\ndef double(n):\n    global calls\n    calls += 1\n    if n == 30: ${at30}\n    return [calls, os.listdir()]\n`;

describeNeeding("the sandbox", judge.sandboxName !== "portable", "calls that go as a group", () => {
  it.each([
    ["python", counting("raise ValueError('a\\tb')")],
    ["python", counting("print('here')")],
    ["python", counting("open('note.txt', 'w').close()")],
    ["python", counting("os._exit(3)")],
    ["javascript", "let calls = 0; function double(n) { if (n === 30) throw new Error('a\\tb'); return ++calls; }"],
  ])("are seen just as they are one by one, in %s: %s", async (language, source) => {
    const [grouped, single] = [await sequenceOf(language, source, true), await sequenceOf(language, source, false)];
    expect(single.length).toBeGreaterThan(30);
    expect(grouped.map(seen)).toEqual(single.map(seen));
  });

  it("share their time, unless one is slow", async () => {
    const quick = await sequenceOf("python", counting("pass"), true);
    expect(new Set(quick.slice(8, 12).map(({ cpuMs }) => cpuMs)).size).toBe(1);
    const slow = await sequenceOf("python", counting("exec('while time.process_time() < 0.3: pass')"), true);
    expect(slow.flatMap(({ cpuMs }, n) => (cpuMs > 200 ? n : []))).toEqual([30]);
  });
});
