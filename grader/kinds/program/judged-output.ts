// Which part of what a whole program printed is judged: all of it, or all but its prompts.

import type { Code } from "../../findings/program-error.ts";
import type { Observation } from "../../languages/observation.ts";
import { quotableFiles } from "../../languages/sources.ts";
import type { Outcome, ProgramInput, ProgramTask, Trial } from "../../problem/task.ts";
import { type Dialogue, printedIn } from "../../values/dialogue.ts";
import { answerParts, findPrompts, withoutLeading } from "./find-prompts.ts";
import { anyOf, asks, hasLetter } from "./prompt-wording.ts";

const MOST_WRITTEN_PROMPTS = 50;

/** The right outcome that a dialogue stands for, be it the reference's or one that a case states. */
export function outcomeOfDialogue({ prompts }: ProgramTask, dialogue: Dialogue): Outcome {
  return { prints: prompts === "ignore" ? rightAnswerIn(dialogue) : printedIn(dialogue), dialogue };
}

/** The right output with any prompts in it. */
export function asPrinted({ prints = "", dialogue }: Outcome): string {
  return dialogue ? printedIn(dialogue) : prints;
}

/** The right output without its prompts, as far as they are known. */
export function rightAnswer(task: ProgramTask, { prints = "", dialogue }: Outcome): string {
  return task.prompts === "keep" && dialogue ? rightAnswerIn(dialogue) : prints;
}

function rightAnswerIn(dialogue: Dialogue): string {
  return answerParts(dialogue, rightPrompts(dialogue)).join("");
}

const knownPrompts = new WeakMap<Dialogue, string[]>();

/** The prompt of each turn of a right dialogue. They are kept, because a whole class is compared with the same one. */
export function rightPrompts(dialogue: Dialogue): string[] {
  const prompts = knownPrompts.get(dialogue) ?? findPrompts(dialogue);
  knownPrompts.set(dialogue, prompts);
  return prompts;
}

/** What is judged of each turn of a student's run. A run whose input came whole has one. */
export function judgedParts(trial: Trial<ProgramInput>, run: Observation, code?: Code): string[] {
  if (trial.input.task.prompts === "ignore") return partsWithoutPrompts(trial, run, code);
  return run.dialogue?.map(({ printed }) => printed) ?? [run.printed];
}

/** What a student's program printed in each turn, without its prompts. */
export function partsWithoutPrompts({ input, expected }: Trial<ProgramInput>, run: Observation, code?: Code): string[] {
  const { dialogue = [{ printed: run.printed }] } = run;
  const answer = rightAnswer(input.task, expected);
  const prompts = findPrompts(dialogue, { answer, prompts: expected.dialogue && rightPrompts(expected.dialogue) });
  const parts = answerParts(dialogue, prompts);
  if (!code?.language.holdsBackOutput || dialogue.length < 2 || prompts.some(Boolean)) return parts;
  const written = writtenPrompts(code, answer);
  return parts.map((part, index) => (index > 0 ? withoutLeading(part, written) : part));
}

/**
 * A pattern for the questions that stand just before a read in a program's text. It serves where no prompt came
 * before its wait, because the program's runtime held them back as it would not in a terminal.
 */
function writtenPrompts({ language, sources }: Code, answer: string): string | undefined {
  const texts = quotableFiles(sources)
    .map(({ text }) => language.prompts(text))
    .flatMap(({ asked, beforeReading }) => [...asked, ...beforeReading])
    .map((text) => text.replaceAll("\\n", "\n").trim())
    .filter((text) => hasLetter(text) && asks(text))
    .slice(0, MOST_WRITTEN_PROMPTS)
    .filter((text) => !answer.includes(text));
  return texts.length > 0 ? `${anyOf(texts)}[ \\t]*\\n?` : undefined;
}
