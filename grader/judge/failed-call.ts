import type { Language } from "../languages/language.ts";
import type { Observation } from "../languages/observation.ts";
import type { Input, Outcome } from "../problem/problem.ts";
import { tag } from "../values/conform.ts";
import { clip, fittedLiteral } from "../values/literal.ts";
import { byName } from "../values/type.ts";
import { type Arguments, untag, type Value } from "../values/value.ts";
import type { Trial } from "./assess.ts";
import { callCode, drawingsOf } from "./call-text.ts";
import type { Finding } from "./finding.ts";
import type { FailedCall, OutcomeCode, Picture } from "./result.ts";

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

export function failedCall(failure: Failure, language: Language, picture?: Picture): FailedCall {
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
    args: named,
    expected,
    actual: mapValues(
      actual,
      (value) => (JSON.stringify(value).length > room ? { $other: "..." } : untag(value)),
      room,
    ),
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
