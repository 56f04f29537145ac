import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { referenceLanguage } from "../../judge/answer-key/reference.ts";
import type { Standards, Trial } from "../../judge/assess.ts";
import type { Failure } from "../../judge/failed-call.ts";
import { StressRun } from "../../judge/run/stress-run.ts";
import { type Examined, Examiner, passed } from "../../judge/run/trial-runner.ts";
import { bundledAsProgram, hasTextReference } from "../../judge/text-reference.ts";
import { type Caller, openCaller } from "../../languages/caller.ts";
import { typescript } from "../../languages/javascript/index.ts";
import { nodeBuild } from "../../languages/javascript/node.ts";
import type { Build, Language } from "../../languages/language.ts";
import { bundle } from "../../problem/bundle.ts";
import { formsOf } from "../../problem/calls.ts";
import { ProblemError } from "../../problem/problem.ts";

/** A built program that may be wrong. Each question is put to it in a sandboxed session of its own. */
export class Suspect {
  private constructor(
    private readonly key: AnswerKey,
    private readonly build: Build,
    readonly standards: Standards,
  ) {}

  /** Undefined if it does not compile. */
  static async ofSolution(key: AnswerKey, language: Language, source: string): Promise<Suspect | undefined> {
    const standards = key.standards(language, source);
    const build = await language.build(source, standards);
    return "syntax" in build ? undefined : new Suspect(key, build, standards);
  }

  /** This text in the place of the reference, judged on its answers alone. Undefined if it does not compile. */
  static async ofReference(key: AnswerKey, source: string): Promise<Suspect | undefined> {
    const language = referenceLanguage(key.problem);
    const usual = key.standards(language, source);
    const rules = { ...usual.rules, printing: "allow", mutation: "allow" } as const;
    const standards = { ...usual, rules, isReference: true };
    const [file, mapsText] = [key.problem.referenceFile ?? "", hasTextReference(key.problem)];
    try {
      const build = await (mapsText || language === typescript
        ? nodeBuild(await (mapsText ? bundledAsProgram(file, source) : bundle(file, [], source)), standards)
        : language.build(source, standards));
      return "syntax" in build ? undefined : new Suspect(key, build, standards);
    } catch (error) {
      if (error instanceof ProblemError) return undefined;
      throw error;
    }
  }

  /** The same program, stopped sooner. */
  within(timeMs: number): Suspect {
    const { limits } = this.standards;
    const shorter = { ...limits, timeMs: Math.min(timeMs, limits.timeMs) };
    return new Suspect(this.key, this.build, { ...this.standards, limits: shorter });
  }

  /** Runs the problem's cases, smallest first, up to the first that fails. */
  tryCases(): Promise<{ failure?: Examined; slowestMs: number }> {
    return this.examined(async (examiner, caller) => {
      let slowestMs = (await caller.load()).cpuMs;
      for (const trial of this.key.cases) {
        const examined = await asCase(trial, examiner);
        if (!passed(examined)) return { failure: examined, slowestMs };
        slowestMs = Math.max(slowestMs, examined.observation.cpuMs);
      }
      return { slowestMs };
    });
  }

  /** The longest that it takes on a generated input. */
  slowestOnStress(): Promise<number> {
    return this.examined(async (examiner) => {
      let slowestMs = 0;
      for await (const { observation } of examiner.inSequence(this.key.plans.flatMap(({ trials }) => trials)))
        slowestMs = Math.max(slowestMs, observation.cpuMs);
      return slowestMs;
    });
  }

  /** The smallest generated input that it fails on. */
  tryStress(): Promise<Failure | undefined> {
    return this.examined(async (examiner) => {
      for (const plan of this.key.plans) {
        const { failure } = await new StressRun(plan, this.key, examiner).run();
        if (failure) return failure;
      }
      return undefined;
    });
  }

  /** Those of these trials that it would fail if they were cases. */
  failsOn<Of extends Trial>(trials: Of[]): Promise<Of[]> {
    return this.examined(async (examiner) => {
      const failed: Of[] = [];
      for (const trial of trials) if (!passed(await asCase(trial, examiner))) failed.push(trial);
      return failed;
    });
  }

  private async examined<Answer>(task: (examiner: Examiner, caller: Caller) => Promise<Answer>): Promise<Answer> {
    const caller = await openCaller(this.key.sandbox, this.build, this.standards.limits);
    try {
      return await task(new Examiner(caller, this.standards), caller);
    } finally {
      await caller.close();
    }
  }
}

async function asCase(trial: Trial, examiner: Examiner): Promise<Examined> {
  let examined = await examiner.alone(trial);
  for (const signature of formsOf(trial.input.signature).slice(1)) {
    if (passed(examined)) examined = await examiner.alone({ ...trial, input: { ...trial.input, signature } });
  }
  return examined;
}
