import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { Tried, VerifyContext } from "./tried.ts";

/** What each task's kind has to say of its right answers, and of the programs that are meant to be right. */
export function checkKinds({ problem, options }: VerifyContext, key: AnswerKey, solutions: Tried[]): VerifyFinding[] {
  const trials = [...key.cases, ...key.plans.flatMap((plan) => plan.trials)];
  const programs = [
    ...(key.reference ? [key.reference.code] : []),
    ...solutions.filter(({ verdict = "accepted" }) => verdict === "accepted").flatMap(({ code }) => code ?? []),
  ];
  return problem.tasks.flatMap((task) => {
    const own = trials.filter(({ input }) => input.task.name === task.name);
    const remarks = kindOfTask(task).assess.review?.(task, own, programs, catalogue(options.lang ?? "en")) ?? [];
    return remarks.map(({ level, message }) => finding("task", level, message));
  });
}
