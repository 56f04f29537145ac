import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { Judge } from "../../grader/judge/judge.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { judgeSource } from "../languages/source.ts";
import { juiz } from "../support/juiz.ts";
import { canConfine, describeNeeding } from "../support/needs.ts";
import { folderWith } from "../support/scratch.ts";
import { descendants, isAlive, PATIENT_PROBLEM, parentOf, SPINNERS, spinningUnder } from "./processes.ts";

const confines = await canConfine();
const folder = folderWith({ ...PATIENT_PROBLEM, ...SPINNERS });
const eventually = (check) => vi.waitFor(check, { timeout: 10_000 });

describeNeeding("Landlock", confines, "a grader ended in an endless loop", () => {
  it.each([
    ["SIGINT", "spin.py", []],
    ["SIGKILL", "spin.js", []],
    ["SIGINT", "spin.js", ["--no-sandbox"]],
    ["SIGKILL", "spin.py", ["--no-sandbox"]],
  ])("leaves nothing after %s: %s %j", async (signal, file, flags) => {
    const temporary = folderWith();
    const grader = juiz(["judge", join(folder, "patient"), join(folder, file), "--no-stress", ...flags], {
      env: { TMPDIR: temporary },
    });
    await spinningUnder(grader.pid);
    const started = descendants(grader.pid);
    process.kill(grader.pid, signal);
    await grader;
    await eventually(() => expect(started.filter(isAlive)).toEqual([]));
    expect(readdirSync(temporary)).toEqual([]);
  });
});

describeNeeding("Landlock", confines, "a process killed from outside", () => {
  const hostOf = (pid) => parentOf(parentOf(pid));
  const everyHost = (pid) =>
    descendants(process.pid).filter((other) => other === hostOf(pid) || isHostOfAnotherSession(other));
  const isHostOfAnotherSession = (pid) => parentOf(pid) === process.pid && descendants(pid).length > 0;

  it.each([
    ["the child", "required", "spin.py", (pid) => [pid]],
    ["the supervisor", "required", "spin.js", (pid) => [parentOf(pid)]],
    ["every host", "required", "spin.js", everyHost],
    ["the portable child", "none", "spin.py", (pid) => [pid]],
  ])("costs the student nothing, nor the next one: %s", async (_, sandbox, file, victims) => {
    const judge = await Judge.open(sandbox);
    onTestFinished(() => judge.close());
    const problem = loadProblem(join(folder, "patient"));
    const judging = judgeSource(judge, problem, file, SPINNERS[file], {});
    const child = await spinningUnder(process.pid);
    for (const pid of victims(child)) process.kill(pid, "SIGKILL");
    expect(await judging).toMatchObject({ verdict: "requires-reevaluation", score: null });
    await eventually(() => expect(isAlive(child)).toBe(false));
    const next = (source) => judgeSource(judge, problem, "next.py", `def double(n): return ${source}`, {});
    expect((await next("2 * n if n < 70 else 0")).verdict).toBe("wrong-answer");
    expect((await next("2 * n")).score).toBe(100);
  });
});
