// What `verify` tells an instructor about prompts.

import type { Code } from "../../findings/program-error.ts";
import { quotableFiles } from "../../languages/sources.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import type { ProgramInput, ProgramTask, Trial } from "../../problem/task.ts";
import { type Dialogue, typedIn } from "../../values/dialogue.ts";
import { clip } from "../../values/literal.ts";
import type { Remark } from "../kind.ts";
import { rightPrompts } from "./judged-output.ts";
import { asks, hasLetter, shapeOf } from "./prompt-wording.ts";

const MOST_QUOTED = 12;

export function reviewPrompts(
  task: ProgramTask,
  trials: Trial<ProgramInput>[],
  programs: Code[],
  { dialogue: { verify: say } }: Catalogue,
): Remark[] {
  if (!task.prompts) {
    const written = programs.flatMap(writtenPrompts);
    return written.length > 0 ? [{ level: "note", message: say.couldIgnore(quoted(written)) }] : [];
  }
  const dialogues = trials.flatMap(({ expected }) => (expected.dialogue ? [expected.dialogue] : []));
  if (dialogues.length === 0) return [{ level: "note", message: say.noDialogue }];
  if (task.prompts === "keep") return [];
  const prompts = dialogues.flatMap(rightPrompts).filter(Boolean);
  const judged = dialogues.flatMap(judgedBeforeReading);
  const computed = computedPrompts(dialogues);
  return [
    { level: "note", message: prompts.length > 0 ? say.ignored(quoted(prompts)) : say.noPrompts },
    ...(judged.length > 0 ? [{ level: "warning" as const, message: say.judged(quoted(judged)) }] : []),
    ...(computed.length > 0 ? [{ level: "warning" as const, message: say.computed(quoted(computed)) }] : []),
  ];
}

/** The texts that may be meant as prompts, and are not taken for any: unfinished lines, and the line before all input. */
function judgedBeforeReading(dialogue: Dialogue): string[] {
  return dialogue.flatMap(({ printed, typed }, index) => {
    const last = (index === 0 ? printed.trimEnd() : printed).split("\n").at(-1) ?? "";
    return typed && !rightPrompts(dialogue)[index] && hasLetter(last) ? last : [];
  });
}

/** The prompts with numbers that nobody typed and that differ between runs at the same wait. They may hold answers. */
function computedPrompts(dialogues: Dialogue[]): string[] {
  const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? [];
  const firstSeen = new Map<string, string>();
  return dialogues.flatMap((dialogue) => {
    const typed = new Set(numbersIn(typedIn(dialogue)));
    return rightPrompts(dialogue).filter((prompt, wait) => {
      const place = `${wait} ${shapeOf(prompt)}`;
      const own = numbersIn(prompt).filter((number) => !typed.has(number));
      const seen = firstSeen.get(place) ?? prompt;
      firstSeen.set(place, seen);
      return own.some((number) => !numbersIn(seen).includes(number));
    });
  });
}

/** Only a text that is asked, or that reads like a question, is taken for a prompt. */
function writtenPrompts({ language, sources }: Code): string[] {
  return quotableFiles(sources).flatMap(({ text }) => {
    const { asked, beforeReading } = language.prompts(text);
    return [...asked, ...beforeReading.filter((one) => hasLetter(one) && asks(one))];
  });
}

/** One text of each wording. */
function quoted(texts: string[]): string {
  const distinct = new Map<string, string>();
  for (const text of new Set(texts)) if (!distinct.has(shapeOf(text))) distinct.set(shapeOf(text), text);
  const shown = [...distinct.values()].slice(0, MOST_QUOTED).map((text) => JSON.stringify(clip(text.trim(), 80)));
  return [...shown, ...(distinct.size > MOST_QUOTED ? ["…"] : [])].join(", ");
}
