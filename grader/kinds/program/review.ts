// What `verify` tells an instructor about prompts.

import type { Code } from "../../findings/program-error.ts";
import { quotableFiles } from "../../languages/sources.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import type { ProgramInput, ProgramTask, Trial } from "../../problem/task.ts";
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
  const judged = dialogues.flatMap((dialogue) =>
    dialogue.flatMap(({ printed, typed }, index) => {
      const unfinished = printed.slice(printed.lastIndexOf("\n") + 1);
      return typed && !rightPrompts(dialogue)[index] && hasLetter(unfinished) ? unfinished : [];
    }),
  );
  return [
    prompts.length > 0
      ? { level: "note", message: say.ignored(quoted(prompts)) }
      : { level: "note", message: say.noPrompts },
    ...(judged.length > 0 ? [{ level: "warning" as const, message: say.judged(quoted(judged)) }] : []),
  ];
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
