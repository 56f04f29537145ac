import type { Finding } from "../findings/finding.ts";
import type { Language } from "../languages/language.ts";
import type { Observation } from "../languages/observation.ts";
import type { Input, Outcome } from "../problem/problem.ts";
import { tag } from "../values/conform.ts";
import { clip, fittedLiteral } from "../values/literal.ts";
import { byName } from "../values/type.ts";
import { type Arguments, untag, type Value } from "../values/value.ts";
import { type Standards, type Trial, wrongStep } from "./assess.ts";
import { callCode, drawingsOf } from "./call-text.ts";
import { failedRun } from "./failed-run.ts";
import type { FailedCall, OutcomeCode, Picture } from "./result/result.ts";
import { construction, isClass, stepOutcome, stepTrials } from "./steps.ts";

/** A trial that went wrong. */
export interface Failure extends Trial {
  observation: Observation;
  finding: Finding;
  /** The earlier calls in the same process that it needs. */
  previous?: Input[];
}

const ANSWER_ROOM = 600;
/** A result keeps this much more of a wrong answer than the right one takes. */
const SPARE_CHARACTERS = 20_000;
const MAX_PREVIOUS = 5;

export function failedCall(failure: Failure, standards: Standards, picture?: Picture): FailedCall {
  if (failure.input.signature.isProgram) return failedRun(failure);
  const shown = wholeCall(failure, standards.language, picture);
  return isClass(failure.input) ? withSteps(shown, failure, standards) : shown;
}

/** Shows the steps on an object up to the first that went wrong, and that step's own outcome. */
function withSteps(shown: FailedCall, failure: Failure, standards: Standards): FailedCall {
  const { language } = standards;
  const { event, printed } = failure.observation;
  const steps = stepTrials(failure);
  const wrong =
    event.kind === "returned" && failure.expected.returns
      ? wrongStep(failure, event.value, printed, standards)
      : undefined;
  const lines = [
    construction(shown.code.call, language),
    ...steps.slice(0, wrong && wrong.index + 1).map((step) => step.code(language)),
  ];
  const earlier = (failure.previous ?? []).slice(-MAX_PREVIOUS).flatMap((input) => stepLines(input, language));
  const step = wrong && (steps[wrong.index] as Trial);
  const none = ({ returns, ...rest }: Outcome): Outcome => rest;
  const expected = step ? taggedOutcome(step.input, step.expected) : none(shown.expected);
  const actual = wrong && event.kind === "returned" ? stepOutcome(event.value, wrong.index) : none(shown.actual);
  const code = {
    call: lines.at(-1) ?? "",
    previous: [...earlier, ...lines.slice(0, -1)],
    expected: outcomeCode(expected, language),
    actual: outcomeCode(actual, language),
  };
  return {
    ...shown,
    expected: mapValues(expected, untag),
    actual: mapValues(actual, within(SPARE_CHARACTERS)),
    code: { ...shown.code, ...code },
  };
}

function stepLines(input: Input, language: Language): string[] {
  return [
    construction(callCode(input, language).text, language),
    ...stepTrials({ input, expected: {} }).map((step) => step.code(language)),
  ];
}

function within(room: number): (value: Value) => Value {
  return (value) => (JSON.stringify(value).length > room ? { $other: "..." } : untag(value));
}

function wholeCall(failure: Failure, language: Language, picture?: Picture): FailedCall {
  const { input, finding, previous = [] } = failure;
  const { signature, args } = input;
  const named = byName(signature.params, args);
  const expected =
    finding.kind === "mutated" ? { ...failure.expected, after: pick(named, [finding.param]) } : failure.expected;
  const actual = taggedActual(failure, Object.keys(expected.after ?? {}));
  const room = JSON.stringify(expected).length + SPARE_CHARACTERS;
  const call = callCode(input, language);
  return {
    call: signature.name,
    args: byName(
      signature.params,
      signature.params.map(({ type }, index) => untag(tag(type, args[index] ?? null))),
    ),
    expected: mapValues(taggedOutcome(input, expected), untag),
    actual: mapValues(actual, within(room), room),
    finding,
    code: {
      call: call.text,
      summarised: call.summarised,
      previous: previous.slice(-MAX_PREVIOUS).map((earlier) => callCode(earlier, language).text),
      expected: outcomeCode(taggedOutcome(input, expected), language),
      actual: outcomeCode(actual, language),
    },
    drawings: drawingsOf(input),
    picture,
  };
}

function taggedActual({ input, observation: { event, printed, during } }: Failure, watched: string[]): Outcome {
  if (during === "load" || (event.kind !== "returned" && event.kind !== "raised")) return {};
  const { params, prints } = input.signature;
  const after = params.map(({ type }, index) => event.changed[index] ?? tag(type, input.args[index] ?? null));
  return {
    ...(event.kind === "returned" ? { returns: event.value } : { raises: event.names[0] }),
    ...((printed !== "" || prints) && { prints: printed }),
    ...(watched.length > 0 && { after: pick(byName(params, after), watched) }),
  };
}

export function taggedOutcome({ signature }: Input, outcome: Outcome): Outcome {
  const typeOf = (name?: string) => signature.params.find((param) => param.name === name)?.type ?? signature.returns;
  return mapValues(outcome, (value, name) => tag(typeOf(name), value));
}

export function outcomeCode({ returns, after }: Outcome, { notation }: Language): OutcomeCode {
  const write = (value: Value): string => fittedLiteral(notation, value, ANSWER_ROOM);
  return {
    returns: returns === undefined ? undefined : write(returns),
    after: after && Object.fromEntries(Object.entries(after).map(([name, value]) => [name, write(value)])),
  };
}

function mapValues(
  outcome: Outcome,
  change: (value: Value, param?: string) => Value,
  room = Number.POSITIVE_INFINITY,
): Outcome {
  const { returns, after, prints } = outcome;
  return {
    ...outcome,
    ...(returns !== undefined && { returns: change(returns) }),
    ...(prints !== undefined && { prints: clip(prints, room) }),
    ...(after && {
      after: Object.fromEntries(Object.entries(after).map(([name, value]) => [name, change(value, name)])),
    }),
  };
}

function pick(args: Arguments, names: string[]): Arguments {
  return Object.fromEntries(names.map((name) => [name, args[name] ?? null]));
}
