import type { Finding, ProgramError } from "../../findings/finding.ts";
import { runFault } from "../../findings/run-fault.ts";
import { quotableFiles } from "../../languages/sources.ts";
import type { Outcome, ProgramInput, ProgramTask, Trial } from "../../problem/task.ts";
import { clip } from "../../values/literal.ts";
import { compareOutput, tidy } from "../../values/output.ts";
import type { Assessing, Criteria } from "../kind.ts";
import { strayPrompt } from "./prompts.ts";

export const programAssessing: Assessing<ProgramTask, ProgramInput> = {
  missing: () => undefined,

  async run(trial, observation, criteria) {
    const finding =
      observation.event.kind === "returned"
        ? await outputFinding(trial, observation.printed, criteria)
        : withProgramStumble(runFault(observation, criteria, criteria.limits));
    return { finding, warnings: [] };
  },

  compare: ({ input, expected }, answer) =>
    compareOutput(expected.prints ?? "", answer.prints ?? "", input.task.comparison),

  presentationEarns: ({ comparison }) => comparison.presentation.earns,

  // Unless bytes count, the output loses its BOM and its line ends are mended, as is done to the case files.
  checkerArguments({ input: { task, text, args }, expected }, { prints = "" }) {
    const output = task.comparison.compare === "exact" ? prints : prints.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
    return [output, text, expected.prints ?? "", args];
  },

  agrees,

  async reconcile(input, stated, reference, arbiter) {
    if (!reference || agrees(input, stated, reference)) return { returns: null, ...reference, ...stated };
    const ruling = await arbiter.rule({ input, expected: stated }, reference);
    return ruling.kind === "accepted" ? { returns: null, ...stated } : undefined;
  },

  wrongAnswer({ finding: { kind }, observation: { event, printed } }) {
    if (event.kind !== "returned") return undefined;
    return kind === "output" || kind === "checker" ? `printed ${tidy(printed)}` : kind;
  },
};

function agrees({ task }: ProgramInput, stated: Outcome, given: Outcome): boolean {
  return stated.prints === undefined || compareOutput(stated.prints, given.prints ?? "", task.comparison) === "same";
}

/** Assesses the output of a run that ended well. */
async function outputFinding(
  trial: Trial<ProgramInput>,
  printed: string,
  { arbiter, sources }: Criteria,
): Promise<Finding> {
  const ruling = await arbiter.rule(trial, { prints: printed }, sources);
  if (ruling.kind === "accepted" || ruling.kind === "presentation") return ruling;
  if (printed.trim() === "") return { kind: "silent" };
  const source = quotableFiles(sources)
    .map(({ text }) => text)
    .join("\n");
  const prompt = strayPrompt(source, trial.expected.prints ?? "", printed, trial.input.task.comparison);
  if (prompt) return { kind: "prompt", text: clip(prompt, 80) };
  return ruling.kind === "checker" ? ruling : { kind: "output" };
}

/** A whole program may read and may exit, so some stumbles of a function are none of its own. */
function withProgramStumble(finding: Finding): Finding {
  if (finding.kind !== "exception") return finding;
  return { ...finding, declaration: undefined, error: { ...finding.error, stumble: stumbleOf(finding.error) } };
}

function stumbleOf({ name, message, stumble }: ProgramError): ProgramError["stumble"] {
  if (stumble === "manyScanners") return stumble;
  if (name === "ReferenceError" && /^(prompt|alert) is not defined/.test(message)) return "noKeyboard";
  // Python's readline gives the empty text at the end of the input.
  if (/EOF|NoSuchElementException/.test(name) || (stumble === "input" && /: b?''$/.test(message))) return "input";
  return stumble && ["input", "exit", "arity", "plainError"].includes(stumble) ? undefined : stumble;
}
