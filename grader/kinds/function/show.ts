import type { Language } from "../../languages/language.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import type { Signature } from "../../problem/signature.ts";
import type { FunctionInput, FunctionTask, Outcome } from "../../problem/task.ts";
import { tidy } from "../../values/output.ts";
import { itemsOf } from "../../values/value.ts";
import type { Showing } from "../kind.ts";
import { callOf, callText } from "./call-text.ts";
import { drawingsOf } from "./drawings.ts";
import { failedCall, outcomeCode, taggedOutcome } from "./failed-call.ts";
import { asChanges } from "./held-answer.ts";
import { callRules, nodeRules, recordRules } from "./rule-sentences.ts";
import { outcomeDrawings } from "./structures.ts";

type Say = Catalogue["statement"];

export const functionShowing: Showing<FunctionTask, FunctionInput> = {
  declaration: (task, language) => language.declaration(task),

  rules(task, language, { statement: say, pointers, chance }, isAlone) {
    const name = language.functionName(task.name);
    return [
      task.owner ? say.structures.methodOf(name, task.owner) : "",
      ...nodeRules([task], say),
      ...recordRules([task], language, say),
      ...callRules(task, name, isAlone ? "" : `${name}, `, language, say),
      ...(language.answerRules?.(task, pointers) ?? []),
      task.random ? chance.rule(name) : "",
      task.prints ? say.mustPrint(name) : "",
      task.changes.length > 0 ? say.mustChange(name, task.changes.join(", ")) : "",
    ];
  },

  input: (input, language) => callText(callOf(input), language).text,

  drawings({ input, expected }, language) {
    const [changing, moved] = asChanges(input.task, language);
    return [
      ...drawingsOf(callOf(input), language.notation),
      ...outcomeDrawings(changing, moved(taggedOutcome(input.task, expected)), {}, language.notation),
    ];
  },

  example: ({ input, expected }, oneOfMany, language, { statement: say }) => [
    ...callText(callOf(input), language).text.split("\n"),
    ...outcomeLines(input.task, expected, language, say, oneOfMany ? say.mayReturn : say.returns),
    ...printedLines(expected, say),
  ],

  failure: ({ input, previous = [], ...rest }, { language }) =>
    failedCall({ ...rest, call: callOf(input), previous: previous.map(callOf) }, language),
};

/** What a call should raise, return and leave changed. `gives` words the value that it returns. */
export function outcomeLines(
  signature: Signature,
  expected: Outcome,
  language: Language,
  say: Say,
  gives: Say["returns"],
): string[] {
  const { returns, after = {} } = outcomeCode(taggedOutcome(signature, expected), language, signature);
  const type = signature.returns;
  const lines = Object.entries(after).map(([param, value]) => say.leaves(param, value));
  if (expected.raises !== undefined) return [say.raises(expected.raises), ...lines];
  if (returns === undefined || type.kind === "none") return lines;
  if (type.kind !== "list" || type.take === undefined) return [gives(returns), ...lines];
  const mayGoOn = itemsOf(expected.returns ?? null).length === type.take;
  return [(mayGoOn ? say.yieldsFirst : say.yields)(returns), ...lines];
}

export function printedLines({ prints }: Outcome, say: Say): string[] {
  if (prints === undefined) return [];
  const printed = tidy(prints);
  return printed === "" ? [say.printsNothing] : [say.prints, ...printed.split("\n").map((line) => `    ${line}`)];
}
