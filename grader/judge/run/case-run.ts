import { hide, verdictOf } from "../../findings/finding.ts";
import type { AssessedRun, Criteria } from "../../kinds/kind.ts";
import { roundTo } from "../../support/arithmetic.ts";
import type { AnswerKey } from "../answer-key/answer-key.ts";
import type { CaseTrial } from "../answer-key/case-trials.ts";
import type { CaseEvidence } from "../result/evidence.ts";
import { showFailure } from "./show-failure.ts";
import { passed, type TrialRunner } from "./trial-runner.ts";

/** Runs one submission on cases, and skips the rest of a task's once it has timed out too often. */
export class CaseRun {
  private readonly timeouts = new Map<string, number>();

  constructor(
    private readonly key: AnswerKey,
    private readonly reveal: boolean,
  ) {}

  /** The evidence of each case that was run, by its name. */
  async run(trials: CaseTrial[], runner: TrialRunner): Promise<Map<string, CaseEvidence>> {
    const evidence = new Map<string, CaseEvidence>();
    runner.foresee(trials);
    for (const trial of trials) {
      const { name } = trial.input.task;
      const timeouts = this.timeouts.get(name) ?? 0;
      if (timeouts >= this.key.problem.limits.timeouts) continue;
      const assessed = await runner.asCase(trial);
      if (verdictOf(assessed.finding) === "time-limit-exceeded") this.timeouts.set(name, timeouts + 1);
      const isShown = trial.case.example || this.reveal;
      const told = isShown ? await runner.explained(assessed) : assessed;
      evidence.set(trial.case.name, await this.evidenceOf(told, isShown, runner.criteria));
    }
    return evidence;
  }

  private async evidenceOf(assessed: AssessedRun, isShown: boolean, criteria: Criteria): Promise<CaseEvidence> {
    const { finding, observation } = assessed;
    return {
      finding: isShown ? finding : hide(finding),
      timeMs: roundTo(observation.cpuMs, 1),
      memoryKb: observation.memoryKb,
      failure: isShown && !passed(assessed) ? await showFailure(assessed, this.key, criteria) : undefined,
    };
  }
}
