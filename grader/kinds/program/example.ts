import type { Catalogue } from "../../messages/catalogue.ts";
import type { ProgramInput, Trial } from "../../problem/task.ts";
import { showBytes } from "../../support/bytes.ts";
import type { CodeLine } from "../../values/dialogue.ts";
import { dialogueLines, titledDialogue } from "./dialogue-lines.ts";
import { argumentLines, EXAMPLE_ROOM, titled } from "./lines.ts";

/** An example as a dialogue if one is known, and otherwise as its input and then its output. */
export function runExampleLines(
  { input, expected }: Trial<ProgramInput>,
  oneOfMany: boolean,
  say: Catalogue,
): CodeLine[] {
  const { program, dialogue: words, report } = say;
  const commandLine = argumentLines(input.args, EXAMPLE_ROOM, say).map(showBytes);
  if (expected.dialogue) {
    const lines = dialogueLines(expected.dialogue, EXAMPLE_ROOM);
    return [...commandLine, ...titledDialogue(oneOfMany ? words.oneExample : words.example, lines, report.nothing)];
  }
  const { prompts } = input.task;
  const usual = prompts === "ignore" ? words.answer : program.output;
  const lines = [
    ...titled(prompts ? words.typed : program.input, input.text, EXAMPLE_ROOM, say),
    ...titled(oneOfMany ? program.oneOutput : usual, expected.prints ?? "", EXAMPLE_ROOM, say),
  ];
  return [...commandLine, ...lines.map(showBytes)];
}
