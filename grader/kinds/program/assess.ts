import type { Finding } from "../../findings/finding.ts";
import { runFault } from "../../findings/run-fault.ts";
import type { IoFault } from "../../languages/causes.ts";
import type { Prompts } from "../../languages/prompts.ts";
import { isSingleFile, quotableFiles, type Sources } from "../../languages/sources.ts";
import type { Outcome, ProgramInput, ProgramTask, Trial } from "../../problem/task.ts";
import { clip } from "../../values/literal.ts";
import { compareOutput, tidy } from "../../values/output.ts";
import type { Assessing, Criteria } from "../kind.ts";
import { strayPrompts } from "./prompts.ts";

export const programAssessing: Assessing<ProgramTask, ProgramInput> = {
  missing: () => undefined,

  async run(trial, observation, criteria) {
    const finding =
      observation.event.kind === "returned"
        ? await outputFinding(trial, observation.printed, criteria)
        : runFault(observation, { ...criteria, isProgram: true }, criteria.limits);
    return { finding: withIoFault(finding, criteria), warnings: [] };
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
async function outputFinding(trial: Trial<ProgramInput>, printed: string, criteria: Criteria): Promise<Finding> {
  const ruling = await criteria.arbiter.rule(trial, { prints: printed }, criteria.sources);
  if (ruling.kind === "accepted" || ruling.kind === "presentation") return ruling;
  if (printed.trim() === "") return { kind: "silent" };
  const expected = trial.expected.prints ?? "";
  const prompts = strayPrompts(cluesIn(criteria).prompts, expected, printed, trial.input.task.comparison);
  const [text, ...others] = prompts.map((prompt) => clip(prompt, 80));
  if (text) return { kind: "prompt", text, ...(others.length > 0 && { others }) };
  return ruling.kind === "checker" ? ruling : { kind: "output" };
}

/** Adds the line that spoils every run, unless the finding already says what is wrong. */
function withIoFault(finding: Finding, criteria: Criteria): Finding {
  if (finding.kind === "accepted" || finding.kind === "prompt") return finding;
  const { ioFault } = cluesIn(criteria);
  return ioFault ? { ...finding, ioFault } : finding;
}

/** What a program's text says of why it may fail. */
interface Clues {
  prompts: Prompts;
  ioFault?: IoFault;
}

/** A program fails many times while an input shrinks, so its text is read only once. */
const knownClues = new WeakMap<Sources, Clues>();

function cluesIn({ language, sources }: Criteria): Clues {
  const known = knownClues.get(sources);
  if (known) return known;
  const found = quotableFiles(sources).map(({ text }) => language.prompts(text));
  const clues = {
    prompts: {
      asked: found.flatMap(({ asked }) => asked),
      beforeReading: found.flatMap(({ beforeReading }) => beforeReading),
    },
    ioFault: isSingleFile(sources) ? language.ioFault?.(sources.entry.text) : undefined,
  };
  knownClues.set(sources, clues);
  return clues;
}
