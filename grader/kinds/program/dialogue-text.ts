// A dialogue as cases.yaml has it: the screen of a terminal, with what is typed between « and », or << and >>.

import { type Dialogue, plainLine, printedIn, screenLines, typedIn } from "../../values/dialogue.ts";

const MARKS = [
  ["«", "»"],
  ["<<", ">>"],
] as const;

export function parseDialogue(text: string): Dialogue {
  const dialogue: Dialogue = [];
  let printed = "";
  for (const line of text.split(/(?<=\n)/)) {
    const content = line.trimEnd();
    const [open, close] = MARKS.find(([start, end]) => content.endsWith(end) && content.includes(start)) ?? [];
    if (!open || !close) {
      printed += line;
      continue;
    }
    const at = content.lastIndexOf(open);
    dialogue.push({
      printed: printed + line.slice(0, at),
      typed: `${content.slice(at + open.length, -close.length)}\n`,
    });
    printed = "";
  }
  return [...dialogue, { printed }];
}

/** Undefined if the text would not be read back with this input and output, as when the output has such marks itself. */
export function dialogueText(dialogue: Dialogue, input: string): string | undefined {
  const text = [...screenLines(dialogue)].map((line) => `${plainLine(line)}\n`).join("");
  const read = parseDialogue(text);
  const endsInPrompt = dialogue.some(({ printed, typed }) => typed === "" && !/(^|\n)$/.test(printed));
  return input !== "" && !endsInPrompt && typedIn(read) === input && printedIn(read) === printedIn(dialogue)
    ? text
    : undefined;
}
