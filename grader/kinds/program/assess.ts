import type { Finding } from "../../findings/finding.ts";
import { runFault } from "../../findings/run-fault.ts";
import type { IoFault } from "../../languages/causes.ts";
import type { Observation } from "../../languages/observation.ts";
import type { Prompts } from "../../languages/prompts.ts";
import { isSingleFile, quotableFiles, type Sources } from "../../languages/sources.ts";
import type { Outcome, ProgramInput, ProgramTask, Trial } from "../../problem/task.ts";
import { clip } from "../../values/literal.ts";
import { compareOutput, type OutputMatch, tidy } from "../../values/output.ts";
import type { Assessing, Criteria } from "../kind.ts";
import { asPrinted, judgedParts, partsWithoutPrompts, rightAnswer } from "./judged-output.ts";
import { strayPrompts } from "./prompts.ts";
import { reviewPrompts } from "./review.ts";

export const programAssessing: Assessing<ProgramTask, ProgramInput> = {
  missing: () => undefined,

  async run(trial, observation, criteria) {
    const finding =
      observation.event.kind === "returned"
        ? await outputFinding(trial, observation, criteria)
        : runFault(observation, { ...criteria, isProgram: true }, criteria.limits);
    return { finding: withIoFault(finding, criteria), warnings: [] };
  },

  compare: ({ input, expected }, answer) =>
    compareOutput(expected.prints ?? "", answer.prints ?? "", input.task.comparison),

  presentationEarns: ({ comparison }) => comparison.presentation.earns,

  // Unless bytes count, the output loses its BOM and its line ends are mended, as is done to the case files.
  checkerArguments({ input: { task, text, args }, expected }, { prints = "" }) {
    return [forChecker(task, prints), text, expected.prints ?? "", args];
  },

  checkedPart: (task) => ({
    param: { name: "output", type: { kind: "str" } },
    valueIn: ({ prints = "" }) => forChecker(task, prints),
  }),

  agrees,

  async reconcile(input, stated, reference, arbiter) {
    if (!reference || agrees(input, stated, reference)) return { returns: null, ...reference, ...stated };
    // A stated output may have the reference's prompts in it.
    if (agrees(input, stated, { prints: asPrinted(reference) })) return reference;
    const ruling = await arbiter.rule({ input, expected: stated }, reference);
    return ruling.kind === "accepted" ? { returns: null, ...stated } : undefined;
  },

  wrongAnswer(failure) {
    const { finding, observation } = failure;
    if (observation.event.kind !== "returned") return undefined;
    const isAboutOutput = finding.kind === "output" || finding.kind === "checker";
    return isAboutOutput ? `printed ${tidy(judgedParts(failure, observation).join(""))}` : finding.kind;
  },

  review: reviewPrompts,
};

function forChecker({ comparison }: ProgramTask, output: string): string {
  return comparison.compare === "exact" ? output : output.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

function agrees({ task }: ProgramInput, stated: Outcome, given: Outcome): boolean {
  return stated.prints === undefined || compareOutput(stated.prints, given.prints ?? "", task.comparison) === "same";
}

/** Assesses the output of a run that ended well. The arbiter sees no ignored prompt, so none can pass for an answer. */
async function outputFinding(trial: Trial<ProgramInput>, run: Observation, criteria: Criteria): Promise<Finding> {
  const judged = judgedParts(trial, run, criteria).join("");
  const ruling = await criteria.arbiter.rule(trial, { prints: judged }, criteria.sources);
  if (ruling.kind === "accepted") return ruling;
  const others = matchesWithPrompts(trial, run.printed, judged);
  if (others.includes("same")) return { kind: "accepted" };
  if (ruling.kind === "presentation" || others.includes("presentation")) return { kind: "presentation" };
  if (run.printed.trim() === "") return { kind: "silent" };
  return promptFinding(trial, run, judged, criteria) ?? (ruling.kind === "checker" ? ruling : { kind: "output" });
}

/** Where prompts are ignored: how the outputs compare when either, or both, is taken as it was printed. */
function matchesWithPrompts({ input, expected }: Trial<ProgramInput>, printed: string, judged: string): OutputMatch[] {
  if (input.task.prompts !== "ignore") return [];
  const match = (wanted: string, given: string): OutputMatch => compareOutput(wanted, given, input.task.comparison);
  const whole = asPrinted(expected);
  return [
    ...(printed === judged ? [] : [match(expected.prints ?? "", printed)]),
    ...(whole === expected.prints ? [] : [match(whole, printed), match(whole, judged)]),
  ];
}

/** For a wrong output: says so if only prompts are wrong with it. */
function promptFinding(
  trial: Trial<ProgramInput>,
  run: Observation,
  judged: string,
  criteria: Criteria,
): Finding | undefined {
  const { task } = trial.input;
  if (task.prompts === "keep") {
    const answer = partsWithoutPrompts(trial, run, criteria).join("");
    const isRight = compareOutput(rightAnswer(task, trial.expected), answer, task.comparison) === "same";
    return isRight ? { kind: "other-prompts" } : undefined;
  }
  const prompts = strayPrompts(cluesIn(criteria).prompts, trial.expected.prints ?? "", judged, task.comparison);
  const [text, ...others] = prompts.map((prompt) => clip(prompt, 80));
  if (!text) return undefined;
  return task.prompts ? { kind: "stray-prompt", text } : { kind: "prompt", text, ...(others.length > 0 && { others }) };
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
