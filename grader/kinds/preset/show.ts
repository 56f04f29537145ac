import type { Language } from "../../languages/language.ts";
import type { PresetInput, PresetTask } from "../../problem/task.ts";
import { tag } from "../../values/conform.ts";
import { fittedLiteral } from "../../values/literal.ts";
import { constraintWords } from "../function/constraint-words.ts";
import { namedValues } from "../function/failed-call.ts";
import type { Showing } from "../kind.ts";
import { failedRun } from "../program/failed-run.ts";
import { comparisonSentences, EXAMPLE_ROOM, titled } from "../program/lines.ts";
import { programTask } from "../program/read.ts";

const VALUE_ROOM = 1900;
const ONE_LINE_ROOM = 240;

export const presetShowing: Showing<PresetTask, PresetInput> = {
  declaration: () => undefined,

  introduction: ({ variables }, { program: { preset } }) => ({
    write: preset.write(variables.map(({ name }) => name)),
    tryIt: preset.tryIt,
  }),

  opening: (input, language) => input && assignments(input, language, Number.MAX_SAFE_INTEGER),

  rules: ({ variables, comparison }, { notation }, say) => [
    ...variables.map(({ name, type }) => {
      const words = constraintWords(type, notation, say.statement);
      return words && `${name}: ${words}.`;
    }),
    ...comparisonSentences(comparison, say),
  ],

  input: (input, language) => assignments(input, language, ONE_LINE_ROOM).join("; "),

  drawings: () => [],

  example: ({ input, expected }, oneOfMany, language, say) => [
    ...titled(say.program.preset.values, assignments(input, language, VALUE_ROOM).join("\n"), EXAMPLE_ROOM, say),
    ...titled(oneOfMany ? say.program.oneOutput : say.program.output, expected.prints ?? "", EXAMPLE_ROOM, say),
  ],

  failure({ input, previous, ...rest }, criteria) {
    const { task, values } = input;
    const run = failedRun({ ...rest, input: { task: programTask(task.comparison), text: "", args: [] } }, criteria);
    const presets = assignments(input, criteria.language, VALUE_ROOM);
    return {
      ...run,
      args: namedValues(task.variables, values),
      code: { ...run.code, call: presetShowing.input(input, criteria.language), presets },
    };
  },
};

/** A line of code for each variable, with about `room` characters of its value. */
function assignments({ task, values }: PresetInput, { assignment, notation }: Language, room: number): string[] {
  return task.variables.flatMap(
    ({ name, type }, index) =>
      assignment?.(name, fittedLiteral(notation, tag(type, values[index] ?? null), room)) ?? [],
  );
}
