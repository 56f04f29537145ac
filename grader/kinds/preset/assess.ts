import type { Finding } from "../../findings/finding.ts";
import { runFault } from "../../findings/run-fault.ts";
import type { PresetInput, PresetTask, Trial } from "../../problem/task.ts";
import { tag } from "../../values/conform.ts";
import { compareOutput, tidy } from "../../values/output.ts";
import type { Entry } from "../../values/value.ts";
import type { Assessing, Criteria } from "../kind.ts";

export const presetAssessing: Assessing<PresetTask, PresetInput> = {
  missing: () => undefined,

  async run(trial, observation, criteria) {
    const finding =
      observation.event.kind === "returned"
        ? await outputFinding(trial, observation.printed, criteria)
        : runFault(observation, { ...criteria, isProgram: true }, criteria.limits);
    return { finding: withoutAdviceOnInput(finding), warnings: [] };
  },

  compare: ({ input, expected }, answer) =>
    compareOutput(expected.prints ?? "", answer.prints ?? "", input.task.comparison),

  presentationEarns: ({ comparison }) => comparison.presentation.earns,

  checkerArguments({ input: { task, values }, expected }, { prints = "" }) {
    const named = task.variables.map(({ name, type }, index): Entry => [name, tag(type, values[index] ?? null)]);
    return [prints, { $dict: named, record: "" }, expected.prints ?? ""];
  },

  checkedPart: () => ({ param: { name: "output", type: { kind: "str" } }, valueIn: ({ prints = "" }) => prints }),

  agrees: ({ task }, stated, given) =>
    stated.prints === undefined || compareOutput(stated.prints, given.prints ?? "", task.comparison) === "same",

  async reconcile(input, stated, reference, arbiter) {
    if (!reference || presetAssessing.agrees(input, stated, reference))
      return { returns: null, ...reference, ...stated };
    const ruling = await arbiter.rule({ input, expected: stated }, reference);
    return ruling.kind === "accepted" ? { returns: null, ...stated } : undefined;
  },

  wrongAnswer({ finding: { kind }, observation: { event, printed } }) {
    if (event.kind !== "returned") return undefined;
    return kind === "output" || kind === "checker" ? `printed ${tidy(printed)}` : kind;
  },
};

async function outputFinding(trial: Trial<PresetInput>, printed: string, { arbiter }: Criteria): Promise<Finding> {
  const ruling = await arbiter.rule(trial, { prints: printed });
  if (ruling.kind === "accepted" || ruling.kind === "presentation") return ruling;
  if (printed.trim() === "") return { kind: "silent" };
  return ruling.kind === "checker" ? ruling : { kind: "output" };
}

/** The usual hint for a program that reads too much speaks of its input, and this one has none. */
function withoutAdviceOnInput(finding: Finding): Finding {
  if (!("error" in finding) || finding.error.stumble !== "input") return finding;
  return { ...finding, error: { ...finding.error, stumble: "presetInput" } };
}
