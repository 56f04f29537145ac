import { hitLimit, verdictOf } from "../../findings/finding.ts";
import type { Verdict } from "../../findings/verdict.ts";
import { sha256 } from "../../support/text.ts";
import { keyOf } from "../../values/order.ts";
import { tidy } from "../../values/output.ts";
import { kindOf, untag } from "../../values/value.ts";
import type { Trial } from "../assess.ts";
import type { Failure } from "../failed-call.ts";
import { type Examined, type Examiner, passed } from "./trial-runner.ts";

export interface Probed<Of extends Trial> {
  /** To each probe, the same in every programming language. A right answer is the empty text. */
  answers: string[];
  /** The first probe to fail with each verdict. */
  leads: Examined<Of>[];
}

export async function probe<Of extends Trial>(
  probes: Of[],
  examiner: Examiner,
  isOverBudget = () => false,
): Promise<Probed<Of>> {
  const leads = new Map<Verdict, Examined<Of>>();
  const answers: string[] = [];
  let error = "";
  for await (const examined of examiner.inSequence(probes)) {
    answers.push(answerOf(examined));
    const verdict = verdictOf(examined.finding);
    if (!passed(examined) && !leads.has(verdict)) leads.set(verdict, examined);
    if (examined.finding.kind === "exception") error ||= examined.finding.error.name;
    if (hitLimit(examined.finding) || isOverBudget()) break;
  }
  // Programs that never get as far as an answer have only their error in common.
  const neverAnswers = answers.every((answer) => answer === "runtime-error");
  return { answers: neverAnswers ? [...answers, error] : answers, leads: [...leads.values()] };
}

/** A mistake that no probe shows is known by its counterexample alone. */
export function behaviourDigest(answers: string[], smallest?: Failure): string {
  const known = answers.some(Boolean) || !smallest ? answers : [keyOf(smallest.input.args), answerOf(smallest)];
  return sha256(JSON.stringify(known)).slice(0, 16);
}

function answerOf(examined: Failure): string {
  const { finding, observation } = examined;
  const { event, printed } = observation;
  if (passed(examined)) return "";
  const isOutput = finding.kind === "output" || (finding.kind === "checker" && examined.input.signature.isProgram);
  if (isOutput) return `printed ${tidy(printed)}`;
  if (finding.kind === "exception" && finding.error.stumble === "recursion") return "recursion";
  if (event.kind !== "returned") return verdictOf(finding);
  if (finding.kind === "type") return `type ${kindOf(event.value)}`;
  if (finding.kind !== "value" && finding.kind !== "checker" && finding.kind !== "after") return finding.kind;
  const answer = finding.kind === "after" ? Object.values(event.changed) : event.value;
  // Two programs with one mistake may round differently.
  return keyOf(untag(answer)).replace(/\d+\.\d{6,}/g, (digits) => String(Number(Number(digits).toPrecision(6))));
}
