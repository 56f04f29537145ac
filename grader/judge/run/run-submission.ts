import { type Finding, hide, verdictOf, type Warning } from "../../findings/finding.ts";
import { type Caller, openCaller } from "../../languages/caller.ts";
import type { Language } from "../../languages/language.ts";
import type { Translated } from "../../messages/lang.ts";
import { formsOf } from "../../problem/calls.ts";
import type { Signature } from "../../problem/problem.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { closest } from "../../support/text.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { CaseTrial } from "../answer-key/case-trials.ts";
import type { StressPlan } from "../answer-key/stress-plan.ts";
import { bannedFinding } from "../assess/banned.ts";
import { runFault, syntaxFinding } from "../assess.ts";
import { type Failure, failedCall } from "../failed-call.ts";
import type { FailedCall } from "../result/result.ts";
import { decidingFinding } from "../result/score.ts";
import { type StressOutcome, StressRun } from "./stress-run.ts";
import { type Examined, Examiner, passed } from "./trial-runner.ts";

/** All that running a submission showed, before it is scored. What is absent was not run. */
export interface Evidence {
  /** About the file as a whole: nothing else was run. */
  fileFault?: Finding;
  /** By function. */
  missing: Map<string, Finding>;
  /** By name. */
  cases: Map<string, CaseEvidence>;
  /** By function. */
  stress: Map<string, StressEvidence>;
  warnings: Warning[];
}

export interface CaseEvidence {
  finding: Finding;
  timeMs: number;
  memoryKb: number;
  failure?: FailedCall;
}

export interface StressEvidence {
  runs: number;
  counterexample?: FailedCall;
  behaviour?: string;
  mistake?: Translated;
}

export interface ExamineOptions {
  sandbox: Sandbox;
  reveal: boolean;
  /** Runs the hidden cases beside stress, in a session of their own. */
  useSpareCore: boolean;
}

export function noEvidence(fileFault?: Finding): Evidence {
  return { fileFault, missing: new Map(), cases: new Map(), stress: new Map(), warnings: [] };
}

/** Builds a submission and runs it on a problem's examples, generated inputs and hidden cases. */
export async function examine(
  language: Language,
  text: string,
  key: AnswerKey,
  { sandbox, reveal, useSpareCore }: ExamineOptions,
): Promise<Evidence> {
  checkCasesFit(language, key);
  const standards = key.standards(language, text);
  const { functions, limits } = standards;
  const build = await language.build(text, standards);
  if ("syntax" in build) return noEvidence(syntaxFinding(build.syntax, standards));
  const callers: Caller[] = [];
  const open = async (): Promise<Caller> => {
    const caller = await openCaller(sandbox, build, limits);
    callers.push(caller);
    return caller;
  };
  try {
    const caller = await open();
    const loaded = await caller.load();
    const banned = loaded.event.kind !== "syntax" && (await bannedFinding(standards));
    if (banned) return noEvidence(banned);
    if (loaded.event.kind !== "loaded") return noEvidence(runFault(loaded, standards));
    const { found, defined } = loaded.event;
    const examination = new Examination(key, new Examiner(caller, standards), reveal);
    for (const signature of functions.filter(({ name }) => !found.includes(name))) {
      const others = defined.filter(
        (name) => !found.some((one) => name === one || name === language.functionName(one)),
      );
      const written = build.written?.get(signature.name);
      examination.evidence.missing.set(
        signature.name,
        written
          ? { kind: "wrong-signature", found: written, declaration: language.declaration(signature) }
          : missingFunction(signature, others, language),
      );
    }
    const spare = useSpareCore && key.plans.length > 0;
    const another = async (): Promise<Examiner> => new Examiner(await open(), standards);
    const evidence = await examination.run(spare ? another : undefined);
    await examination.showVerdict(another);
    return evidence;
  } finally {
    await Promise.all(callers.map((caller) => caller.close()));
  }
}

class Examination {
  readonly evidence = noEvidence();
  private readonly timeouts = new Map<string, number>();
  private readonly leads = new Map<StressPlan, StressOutcome["leads"]>();

  constructor(
    private readonly key: AnswerKey,
    private readonly examiner: Examiner,
    private readonly reveal: boolean,
  ) {}

  // A process that has seen a hidden input must never run one whose output is shown, so hidden cases come last.
  async run(openSecond?: () => Promise<Examiner>): Promise<Evidence> {
    const cases = this.key.cases.filter(({ input }) => !this.evidence.missing.has(input.signature.name));
    await this.runCases(
      cases.filter((trial) => trial.case.example),
      this.examiner,
    );
    const runStress = async (): Promise<void> => {
      for (const plan of this.key.plans)
        if (!this.evidence.missing.has(plan.signature.name)) await this.runStress(plan);
    };
    const stress = runStress();
    const runHidden = async (): Promise<void> => {
      const examiner = await (openSecond?.() ?? stress.then(() => this.examiner));
      await this.runCases(
        cases.filter((trial) => !trial.case.example),
        examiner,
      );
      await stress;
      for (const warning of examiner.warnings) this.examiner.warn(warning);
    };
    // Both must have ended before their sessions are closed, even if one fails.
    for (const ended of await Promise.allSettled([stress, runHidden()]))
      if (ended.status === "rejected") throw ended.reason;
    return { ...this.evidence, warnings: this.examiner.warnings };
  }

  /**
   * A Runtime Error that only a hidden case gave cannot be mended from a counterexample with a wrong value, so a
   * generated input with that verdict takes its place. It runs in a session that has seen no hidden input.
   */
  async showVerdict(openAnother: () => Promise<Examiner>): Promise<void> {
    const deciding = decidingFinding(this.evidence);
    if (deciding.kind !== "hidden") return;
    for (const [plan, leads] of this.leads) {
      const lead = leads?.find(({ finding }) => verdictOf(finding) === deciding.verdict);
      const stress = this.evidence.stress.get(plan.signature.name);
      const failure = lead && (await new StressRun(plan, this.key, await openAnother()).follow(lead));
      if (!failure || !stress) continue;
      stress.counterexample = { ...(await this.show(failure)), hint: stress.counterexample?.hint };
      return;
    }
  }

  private async runCases(trials: CaseTrial[], examiner: Examiner): Promise<void> {
    examiner.foresee(trials);
    for (const trial of trials) await this.runCase(trial, examiner);
  }

  private async runCase(trial: CaseTrial, examiner: Examiner): Promise<void> {
    const call = trial.input.signature.name;
    const timeouts = this.timeouts.get(call) ?? 0;
    if (timeouts >= this.key.problem.limits.timeouts) return;
    let examined: Examined = await examiner.alone(trial);
    for (const signature of formsOf(trial.input.signature).slice(1)) {
      if (passed(examined)) examined = await examiner.alone({ ...trial, input: { ...trial.input, signature } });
    }
    if (verdictOf(examined.finding) === "time-limit-exceeded") this.timeouts.set(call, timeouts + 1);
    const isShown = trial.case.example || this.reveal;
    this.evidence.cases.set(trial.case.name, {
      finding: isShown ? examined.finding : hide(examined.finding),
      timeMs: Math.round(examined.observation.cpuMs * 10) / 10,
      memoryKb: examined.observation.memoryKb,
      failure: isShown && !passed(examined) ? await this.show(examined) : undefined,
    });
  }

  private async runStress(plan: StressPlan): Promise<void> {
    const { runs, failure, behaviour, known, leads } = await new StressRun(plan, this.key, this.examiner).run();
    this.leads.set(plan, leads);
    this.evidence.stress.set(plan.signature.name, {
      runs,
      behaviour,
      mistake: known?.mistake,
      counterexample: failure && { ...(await this.show(failure)), hint: known?.hint },
    });
  }

  private async show(failure: Failure): Promise<FailedCall> {
    return failedCall(failure, this.examiner.standards, await this.key.picture(failure.input));
  }
}

/** Not a `ProblemError`, which would stop the grading of those who wrote in other languages. */
function checkCasesFit({ holds, name }: Language, { cases }: AnswerKey): void {
  const unfit = holds && cases.find(({ input, expected }) => !holds(input, expected));
  if (!unfit) return;
  throw new Error(
    `the case "${unfit.case.name}" holds a value that does not fit its type in ${name}. Give that type a range in problem.yaml, or leave ${name} out of languages`,
  );
}

function missingFunction(signature: Signature, defined: string[], language: Language): Finding {
  const name = language.functionName(signature.name);
  const insideClass = defined.find((other) => other.endsWith(`.${name}`))?.split(".")[0];
  const plain = defined.filter((other) => !other.includes(".") && other !== name);
  return {
    kind: "missing-function",
    name,
    declaration: language.declaration(signature),
    similar: closest(name, plain),
    insideClass,
    isClass: signature.methods && true,
    isMethod: signature.methods ? undefined : language.functionsAreMethods,
  };
}
