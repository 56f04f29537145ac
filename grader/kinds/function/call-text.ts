import type { Language } from "../../languages/language.ts";
import { ObjectCode } from "../../languages/object-code.ts";
import { passedArguments } from "../../problem/calls.ts";
import type { Call, FunctionInput } from "../../problem/task.ts";
import { argumentLiteral, fittedLiteral } from "../../values/literal.ts";
import { holdsObject } from "../../values/objects.ts";
import type { Type } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";

const CALL_ROOM = 2000;
const LINE_ROOM = 80;
const SUMMARY_ROOM = 240;
const SUMMARY_ITEMS = 12;

export function callOf({ task, args }: FunctionInput): Call {
  return { signature: task, args };
}

/**
 * A call to paste in the student's own language, or a summary of one too long for that. It may have several lines.
 * Calls that are shown together share their `objects`, so that no variable is declared twice.
 */
export function callText(
  call: Call,
  language: Language,
  objects = new ObjectCode(language.notation, language.functionName),
): { text: string; summarised: boolean } {
  const { text, summarised } = callAlone(call, language, objects);
  const statements = [...objects.takeLines(), text];
  const fits = statements.join("; ").length <= LINE_ROOM;
  return { text: statements.join(fits ? "; " : `${language.notation.objects?.end ?? ";"}\n`), summarised };
}

/** The call without the statements that make its objects ready, which are left in `objects`. */
export function callAlone(call: Call, language: Language, objects: ObjectCode): { text: string; summarised: boolean } {
  const { keyword: byName } = language.notation;
  const callCode = call.signature.params.some(({ type }) => holdsObject(type)) ? undefined : language.callCode;
  // Nothing is omitted where arguments are written by their types, because those languages have no defaults.
  const all = passedArguments(call).map(({ omitted, ...one }, index) => ({
    ...one,
    omitted: omitted && !language.notation.argument,
    type: call.signature.params[index]?.type,
    value: callCode ? one.value : objects.passed(call.signature, index, one.value),
  }));
  // Without keywords, an argument can be left out only at the end.
  const passed = byName
    ? all.filter(({ omitted }) => !omitted)
    : all.slice(0, all.findLastIndex(({ omitted }) => !omitted) + 1);
  const written = (write: (value: Value, type?: Type) => string, most: number): string => {
    if (callCode) return callCode(call, write, most);
    const literals = passed.map(({ value, keyword, type }) =>
      keyword && byName ? byName(keyword, write(value, type)) : write(value, type),
    );
    const receiver = call.signature.owner ? `${literals.shift()}.` : "";
    return `${receiver}${language.functionName(call.signature.name)}(${literals.join(", ")})`;
  };
  const whole = written((value, type) => argumentLiteral(language.notation, type, value, CALL_ROOM), CALL_ROOM);
  if (whole.length <= CALL_ROOM && !objects.isCut) return { text: whole, summarised: false };
  return {
    text: written((value, type) => fittedLiteral(language.notation, value, SUMMARY_ROOM, type), SUMMARY_ITEMS),
    summarised: true,
  };
}
