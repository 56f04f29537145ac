import { keyOf } from "../values/order.ts";
import { tidy } from "../values/output.ts";
import { sha256 } from "../values/text.ts";
import { untag } from "../values/value.ts";
import type { Trial } from "./assess.ts";
import { type Examiner, passed } from "./examiner.ts";
import type { Failure } from "./failed-call.ts";
import { hitLimit, verdictOf } from "./finding.ts";

/** A digest of a failing submission's answers to the probes, the same in every programming language. */
export async function behaviourOf(
  probes: Trial[],
  smallest: Failure,
  examiner: Examiner,
  isOverBudget: () => boolean,
): Promise<string> {
  const answers: string[] = [];
  for await (const examined of examiner.inSequence(probes)) {
    answers.push(answerOf(examined));
    if (hitLimit(examined.finding) || isOverBudget()) break;
  }
  // A mistake that no probe shows is known by its counterexample alone.
  if (!answers.some(Boolean)) answers.push(keyOf(smallest.input.args), answerOf(smallest));
  return sha256(JSON.stringify(answers)).slice(0, 16);
}

function answerOf(examined: Failure): string {
  const { finding, observation } = examined;
  const { event, printed } = observation;
  if (passed(examined)) return "";
  if (finding.kind === "output") return tidy(printed);
  if (event.kind !== "returned") return verdictOf(finding);
  if (finding.kind !== "value" && finding.kind !== "after") return finding.kind;
  const answer = finding.kind === "value" ? event.value : Object.values(event.changed);
  // Two programs with one mistake may round differently.
  return keyOf(untag(answer)).replace(/\d+\.\d{6,}/g, (digits) => String(Number(Number(digits).toPrecision(6))));
}
