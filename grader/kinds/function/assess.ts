import type { Finding } from "../../findings/finding.ts";
import { runFault } from "../../findings/run-fault.ts";
import type { Changed } from "../../languages/protocol.ts";
import type { Signature } from "../../problem/signature.ts";
import type { FunctionInput, FunctionTask, Outcome, Trial } from "../../problem/task.ts";
import { sameValue } from "../../values/compare.ts";
import { tag } from "../../values/conform.ts";
import { afterType } from "../../values/objects.ts";
import { keyOf } from "../../values/order.ts";
import { compareOutput, tidy } from "../../values/output.ts";
import type { Entry, Value } from "../../values/value.ts";
import { kindOf, untag } from "../../values/value.ts";
import type { Assessing, Criteria } from "../kind.ts";
import type { Answer } from "./answer.ts";
import { answerIn, explained, readAnswer } from "./answer.ts";
import { callOf } from "./call-text.ts";
import { withEffects } from "./effects.ts";
import { blamingHolder } from "./held-answer.ts";
import { inspected } from "./inspected.ts";
import { missingDefinition } from "./missing.ts";

export const functionAssessing: Assessing<FunctionTask, FunctionInput> = {
  missing: (task, loaded, { language }) =>
    missingDefinition(task.name, loaded, language, () => ({
      declaration: [...(language.definitions?.(task) ?? []), language.declaration(task)].join("\n"),
      isMethod: language.functionsAreMethods,
      owner: task.owner,
    })),

  async run(trial, run, criteria) {
    const { input, expected } = trial;
    const { observation, fault } = inspected(run, { call: callOf(input), expected }, criteria.language);
    if (fault) return { finding: { kind: "pointer", fault }, warnings: [] };
    const answer = answerIn(observation, input.task);
    if (!answer) {
      const declaration = criteria.language.declaration(input.task);
      return { finding: runFault(observation, criteria, criteria.limits, declaration), warnings: [] };
    }
    const found = await wrongResult(trial, answer, observation.printed, criteria);
    const answers = { expected: expected.returns ?? null, answer: answer.kind === "returned" ? answer.value : null };
    const wrong = blamingHolder(found, input.task, answers, criteria.language);
    return withEffects(wrong, { call: callOf(input), expected }, answer, observation.printed, criteria);
  },

  compare: ({ input, expected }, answer) =>
    sameValue(input.task.returns, expected.returns ?? null, answer.returns ?? null) ? "same" : "different",

  usesChance: ({ random }) => random === true,

  checkerArguments({ input: { task, args }, expected }, answer) {
    const named = task.params.map(({ name, type }, index): Entry => [name, tag(type, args[index] ?? null)]);
    return [
      tag(task.returns, answer.returns ?? null),
      { $dict: named, record: "" },
      tag(task.returns, expected.returns ?? null),
    ];
  },

  checkedPart: ({ returns: type }) =>
    type.kind === "none" ? undefined : { param: { name: "answer", type }, valueIn: ({ returns = null }) => returns },

  agrees: ({ task }, stated, given) => differingPart(task, stated, given) === undefined,

  async reconcile(input, stated, reference, arbiter) {
    const differing = reference && differingPart(input.task, stated, reference);
    if (differing) {
      const ruling = differing === "returns" ? await arbiter.rule({ input, expected: reference }, stated) : undefined;
      if (ruling?.kind !== "accepted") return undefined;
    }
    const nothing = stated.raises === undefined && input.task.returns.kind === "none" ? { returns: null } : {};
    return { ...nothing, ...reference, ...stated, ...(reference?.after && { after: reference.after }) };
  },

  wrongAnswer({ input, finding, observation: { event, printed } }) {
    if (event.kind !== "returned") return undefined;
    // Two programs with one mistake draw different values, so only the checker's words can match.
    if (input.task.random && finding.kind === "checker")
      return `refused ${finding.why?.en?.replace(/\d+/g, "0") ?? ""}`;
    return wrongValue(finding, event.value, event.changed, printed);
  },
};

async function wrongResult(
  trial: Trial<FunctionInput>,
  answer: Answer,
  printed: string,
  criteria: Criteria,
): Promise<Finding | undefined> {
  const { task } = trial.input;
  const read = readAnswer(task, trial.expected, answer, criteria);
  if (!("value" in read)) return explained(read.finding, task, answer, printed, criteria);
  const ruling = await criteria.arbiter.rule(trial, { returns: read.value });
  if (ruling.kind === "accepted") return undefined;
  return explained(ruling.kind === "checker" ? ruling : { kind: "value" }, task, answer, printed, criteria);
}

/** The first part of `stated` that `given` does not match. What `stated` leaves out is not compared. */
export function differingPart(
  { returns, params }: Signature,
  stated: Outcome,
  given: Outcome,
): keyof Outcome | undefined {
  if (stated.raises !== undefined || given.raises !== undefined)
    return stated.raises === given.raises || Object.keys(stated).every((part) => part === "varies")
      ? undefined
      : "raises";
  if (stated.returns !== undefined && !sameValue(returns, stated.returns, given.returns ?? null)) return "returns";
  if (stated.prints !== undefined && compareOutput(stated.prints, given.prints ?? "") !== "same") return "prints";
  const differs = params.some((param) => {
    const after = stated.after?.[param.name];
    return after !== undefined && !sameValue(afterType(param), after, given.after?.[param.name] ?? null);
  });
  return differs ? "after" : undefined;
}

/** See `Assessing.wrongAnswer`. `returned` is tagged. */
export function wrongValue({ kind }: Finding, returned: Value, changed: Changed, printed: string): string {
  if (kind === "output") return `printed ${tidy(printed)}`;
  if (kind === "type") return `type ${kindOf(returned)}`;
  if (!["value", "held", "checker", "after"].includes(kind)) return kind;
  const answer = kind === "after" ? Object.values(changed) : returned;
  // Decimals are cut to six digits, because two programs with one mistake may round differently.
  return keyOf(untag(answer)).replace(/(?<!\d)\d+\.\d{6,}/g, (digits) => String(Number(Number(digits).toPrecision(6))));
}
