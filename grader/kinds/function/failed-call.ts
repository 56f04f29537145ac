import type { FailedCall, OutcomeCode } from "../../findings/failed-call.ts";
import type { Finding } from "../../findings/finding.ts";
import type { Language } from "../../languages/language.ts";
import { ObjectCode } from "../../languages/object-code.ts";
import type { Observation } from "../../languages/observation.ts";
import type { Signature } from "../../problem/signature.ts";
import type { Call, ExpectedCall, Outcome } from "../../problem/task.ts";
import { withCharacters } from "../../values/characters.ts";
import { tag } from "../../values/conform.ts";
import { clip, fittedLiteral } from "../../values/literal.ts";
import { afterType } from "../../values/objects.ts";
import type { Parameter, Type } from "../../values/type.ts";
import { byName } from "../../values/type.ts";
import { type Arguments, untag, type Value } from "../../values/value.ts";
import { callText } from "./call-text.ts";
import { outcomeDifference } from "./difference.ts";
import { drawingsOf } from "./drawings.ts";
import { asChanges } from "./held-answer.ts";
import { inspected } from "./inspected.ts";
import { outcomeDrawings, readable } from "./structures.ts";

const ANSWER_ROOM = 600;
const MOST_ITEMS = 40;
/** A result keeps this much more of a wrong answer than the right one takes. */
const SPARE_CHARACTERS = 20_000;
export const MAX_PREVIOUS = 5;

/** A call that went wrong, with the calls before it that it needs. */
export interface CallFailure extends ExpectedCall {
  observation: Observation;
  finding: Finding;
  previous: Call[];
}

/** Plain values for a result, where one that is far longer than the right answer is left out. */
export function boundedOutcome(tagged: Outcome, expected: Outcome): Outcome {
  const room = JSON.stringify(expected).length + SPARE_CHARACTERS;
  return mapValues(tagged, within(room), room);
}

export function untaggedOutcome(tagged: Outcome): Outcome {
  return mapValues(tagged, untag);
}

function within(room: number): (value: Value) => Value {
  return (value) => (JSON.stringify(value).length > room ? { $other: "..." } : untag(value));
}

export function failedCall(failure: CallFailure, language: Language): FailedCall {
  const { call, finding, previous } = failure;
  const { signature, args } = call;
  const unchanged = finding.kind === "mutated" && { after: pick(byName(signature.params, args), [finding.param]) };
  const expected = { ...failure.expected, ...unchanged };
  const wanted = taggedOutcome(signature, expected);
  const { observation } = inspected(failure.observation, failure, language);
  const given = taggedActual({ ...failure, observation }, Object.keys(expected.after ?? {}));
  const actual = readableOutcome(signature, given);
  const [changing, moved] = asChanges(signature, language);
  const objects = new ObjectCode(language.notation, language.functionName);
  const { text, summarised } = callText(call, language, objects);
  return {
    call: signature.name,
    args: namedValues(signature.params, args),
    expected: untaggedOutcome(wanted),
    actual: boundedOutcome(actual, expected),
    finding,
    code: {
      call: text,
      summarised,
      previous: previous.slice(-MAX_PREVIOUS).map((earlier) => callText(earlier, language, objects).text),
      expected: outcomeCode(wanted, language, signature),
      actual: outcomeCode(actual, language, signature),
      difference:
        finding.kind === "checker" ? undefined : outcomeDifference(changing, moved(expected), moved(given), language),
    },
    drawings: [
      ...drawingsOf(call, language.notation),
      ...outcomeDrawings(changing, moved(wanted), moved(actual), language.notation),
    ],
  };
}

/** Values by their parameters' names, in the form that a result holds, where a record is a map. */
export function namedValues(params: Parameter[], values: Value[]): Arguments {
  return byName(
    params,
    params.map(({ type }, index) => untag(tag(type, values[index] ?? null))),
  );
}

function taggedActual({ call, observation: { event, printed, during } }: CallFailure, watched: string[]): Outcome {
  if (during === "load" || (event.kind !== "returned" && event.kind !== "raised")) return {};
  const { params, prints } = call.signature;
  const after = params.map(({ type }, index) =>
    index in event.changed ? (event.changed[index] ?? null) : tag(type, call.args[index] ?? null),
  );
  return {
    ...(event.kind === "returned" ? { returns: event.value } : { raises: event.names[0] }),
    ...((printed !== "" || prints) && { prints: printed }),
    ...(watched.length > 0 && { after: pick(byName(params, after), watched) }),
  };
}

export function taggedOutcome(signature: Signature, outcome: Outcome): Outcome {
  return mapValues(outcome, (value, name) => tag(typeOfPart(signature, name), value));
}

/** What a program did, with its linked lists and trees in a form that can be shown. */
export function readableOutcome(signature: Signature, tagged: Outcome): Outcome {
  return mapValues(tagged, (value, name) => readable(typeOfPart(signature, name), value));
}

/** A tagged outcome with its characters as the language writes them. */
function shownOutcome(signature: Signature, tagged: Outcome, { notation }: Language): Outcome {
  return mapValues(tagged, (value, name) => withCharacters(notation, typeOfPart(signature, name), value));
}

function typeOfPart({ params, returns }: Signature, name?: string): Type {
  return params.filter((param) => param.name === name).map(afterType)[0] ?? returns;
}

/** With the `signature` of a function, the outcome is written as that function's caller finds it. */
export function outcomeCode(outcome: Outcome, language: Language, signature?: Signature): OutcomeCode {
  const write = (value: Value): string => fittedLiteral(language.notation, value, ANSWER_ROOM);
  const own = signature && language.outcomeCode?.(signature, outcome, write, MOST_ITEMS);
  if (own) return own;
  const { returns, after } = signature ? shownOutcome(signature, outcome, language) : outcome;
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
