import type { Finding } from "../../findings/finding.ts";
import { runFault } from "../../findings/run-fault.ts";
import type { Observation } from "../../languages/observation.ts";
import type { CodeInput, CodeTask, Outcome, Trial } from "../../problem/task.ts";
import { compareOutput, DEFAULT_COMPARISON, tidy } from "../../values/output.ts";
import type { Assessing, Criteria } from "../kind.ts";

export const codeAssessing: Assessing<CodeTask, CodeInput> = {
  missing: () => undefined,

  async run(trial, observation, criteria) {
    const finding = await findingOf(trial, observation, criteria);
    return { finding: finding.kind === "accepted" ? finding : { ...finding, ofTest: true }, warnings: [] };
  },

  compare: ({ expected }, answer) => compareOutput(expected.prints ?? "", answer.prints ?? "", DEFAULT_COMPARISON),

  agrees,

  reconcile: async (input, stated, reference) =>
    !reference || agrees(input, stated, reference) ? { returns: null, ...reference, ...stated } : undefined,

  wrongAnswer: ({ observation: { event, printed } }) =>
    event.kind === "returned" ? `printed ${tidy(printed)}` : undefined,
};

function agrees(_: CodeInput, stated: Outcome, given: Outcome): boolean {
  return stated.prints === undefined || compareOutput(stated.prints, given.prints ?? "", DEFAULT_COMPARISON) === "same";
}

async function findingOf(trial: Trial<CodeInput>, observation: Observation, criteria: Criteria): Promise<Finding> {
  if (observation.event.kind !== "returned") return runFault(observation, criteria, criteria.limits);
  const ruling = await criteria.arbiter.rule(trial, { prints: observation.printed }, criteria.sources);
  return ruling.kind === "accepted" || ruling.kind === "presentation" ? ruling : { kind: "output" };
}
