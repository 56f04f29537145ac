import type { Code } from "../../findings/program-error.ts";
import { placeIn, referenceFault } from "../../findings/reference-fault.ts";
import type { Language } from "../../languages/language.ts";
import type { Observation } from "../../languages/observation.ts";
import { callRequest } from "../../languages/request.ts";
import { ProblemError } from "../../problem/problem.ts";
import type { Signature } from "../../problem/signature.ts";
import type { Call, FunctionInput, FunctionTask, Outcome } from "../../problem/task.ts";
import { conform } from "../../values/conform.ts";
import type { Violation } from "../../values/constraints.ts";
import { brief, violation } from "../../values/constraints.ts";
import { clip } from "../../values/literal.ts";
import { afterType } from "../../values/objects.ts";
import type { Type } from "../../values/type.ts";
import { ANY, byName, itemType } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import { itemsOf } from "../../values/value.ts";
import { headerOf } from "../hooks/hook.ts";
import type { ReferenceUse } from "../kind.ts";
import { answerIn } from "./answer.ts";
import { callOf, callText } from "./call-text.ts";
import { inspected } from "./inspected.ts";

export function functionReference(task: FunctionTask, code: Code): ReferenceUse<FunctionInput> {
  const explainer: Signature = {
    name: `explain_${task.name}`,
    params: task.params,
    returns: ANY,
    prints: false,
    changes: [],
    raises: [],
  };
  return {
    needs: { functions: [task, ...(code.language.cannotExpress?.(explainer) ? [] : [explainer])] },
    lack: (found) =>
      found.includes(task.name)
        ? undefined
        : (misfitOf(task, code) ?? lackOf(task.name, code.language.declaration(task), code.language)),
    request: (input) => callRequest(callOf(input)),
    outcome: (input, observation) => referenceOutcome(callOf(input), observation, code),
    pictureCall: ({ task: { params }, args }) => ({ signature: { ...explainer, params }, args }),
  };
}

/** For a function that is written but was not found, in a language that finds one by its types. */
function misfitOf(task: FunctionTask, { language, sources }: Code): string | undefined {
  if (!language.typeDefinitions || !headerOf(task.name, sources.entry.text, language)) return undefined;
  const needed = [...language.typeDefinitions(task), language.declaration(task)].join(" ").replace(/\s+/g, " ");
  return `the signature of ${language.functionName(task.name)} does not fit problem.yaml. Declare it so: ${needed}`;
}

export function lackOf(name: string, declaration: string, { functionName, exportKeyword }: Language): string {
  return `expected a function ${functionName(name)}, found none. Add: ${exportKeyword ? `${exportKeyword} ` : ""}${declaration}`;
}

/** What the reference did in one call, as the outcome that students must match; or why it will not serve. */
export function referenceOutcome(call: Call, run: Observation, code: Code): Outcome | ProblemError {
  const { signature, args } = call;
  const fault = (cause: string): ProblemError => new ProblemError(placeIn(code.sources), cause);
  if (code.language.holds?.(call, {}) === false)
    return fault(`the reference's types cannot hold the arguments ${onCall(call, code)}. Narrow the constraints.`);
  const { observation, fault: stray } = inspected(run, { call, expected: {} }, code.language);
  if (stray) {
    const fix = "Mend it. If it needs a longer array, give that type a greater `length`.";
    return fault(`the reference misuses ${stray.param ?? "its answer"} (${stray.kind}) ${onCall(call, code)}. ${fix}`);
  }
  const answer = answerIn(observation, signature);
  if (!answer) return referenceFault(code.sources, observation, onCall(call, code));
  if (answer.kind === "raised") return { raises: answer.names.find((name) => signature.raises.includes(name)) };
  const returns = plainValue("the reference's answer", signature.returns, answer.value, call, code);
  if (returns instanceof ProblemError) return returns;
  const broken = violation(signature.returns, returns, byName(signature.params, args));
  if (broken) return brokenConstraint(broken, call, code);
  const outcome: Outcome = { returns, ...(signature.prints && { prints: observation.printed }) };
  for (const [index, param] of signature.params.entries()) {
    const { name } = param;
    if (!signature.changes.includes(name)) continue;
    const changed = answer.changed[index];
    const after =
      changed === undefined ? (args[index] ?? null) : plainValue(name, afterType(param), changed, call, code);
    if (after instanceof ProblemError) return after;
    outcome.after = { ...outcome.after, [name]: after };
  }
  return outcome;
}

/** A tagged value of the reference's as a plain one of its declared type. `what` names it in the error. */
export function plainValue(what: string, type: Type, tagged: Value, call: Call, code: Code): Value | ProblemError {
  const { dialect, holds: hasMachineIntegers } = code.language;
  const fault = (cause: string, fix: string): ProblemError =>
    new ProblemError(placeIn(code.sources), `${what}: ${cause} ${onCall(call, code)}${fix}`);
  const conformed = conform(type, tagged, dialect);
  if (conformed.mismatch)
    return fault(
      `expected ${conformed.mismatch.expected}, found ${brief(tagged)}`,
      ". Mend the reference or the declared type.",
    );
  if (dialect === "arrays" && !hasMachineIntegers && isRounded(type, conformed.value))
    return fault(
      "an integer past 2^53",
      ", where a number is no longer exact. Declare bigint, or narrow the constraints.",
    );
  return conformed.value;
}

export function brokenConstraint({ expected, found }: Violation, call: Call, code: Code): ProblemError {
  const cause = `the reference's answer: expected ${expected}, found ${found} ${onCall(call, code)}.`;
  return new ProblemError(placeIn(code.sources), `${cause} Mend the reference or the constraints of \`returns\`.`);
}

function onCall(call: Call, { language }: Code): string {
  return `on ${clip(callText(call, language).text, 300)}`;
}

function isRounded(type: Type, value: Value): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (type.kind === "optional") return isRounded(type.of, value);
  return type.kind === "int" || itemsOf(value).some((item, index) => isRounded(itemType(type, index), item));
}
