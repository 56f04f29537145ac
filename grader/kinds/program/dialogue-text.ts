// A dialogue as cases.yaml has it: the screen of a terminal, with what is typed marked as «this», <<this>> or **this**.

import { type Dialogue, plainLine, printedIn, screenLines, type TypedLine, typedIn } from "../../values/dialogue.ts";

interface Marks {
  open: string;
  close: string;
}

/** The last is the bold type of a sample that is pasted from Markdown. */
const MARKS: Marks[] = [
  { open: "«", close: "»" },
  { open: "<<", close: ">>" },
  { open: "**", close: "**" },
];

const EMPTY_LINE = /(«»|<<>>)\s*$/;

/**
 * Only the first sort of marks that the text uses counts, so a program may print the others. An empty line may be marked
 * with either of the first two, because bold type cannot show one.
 */
export function parseDialogue(text: string): Dialogue {
  const lines = text.split(/(?<=\n)/);
  const marks = MARKS.find((sort) => lines.some((line) => typedLine(line, sort)?.typed));
  const dialogue: Dialogue = [];
  let printed = "";
  for (const line of lines) {
    const own = EMPTY_LINE.test(line) ? MARKS.find((sort) => typedLine(line, sort)) : marks;
    const split = own && typedLine(line, own);
    if (split) dialogue.push({ printed: printed + split.printed, typed: `${split.typed}\n` });
    printed = split ? "" : printed + line;
  }
  return [...dialogue, { printed }];
}

/** Splits a line that ends with typed text. A frame of stars, such as `**  hi  **`, is not bold type. */
function typedLine(line: string, { open, close }: Marks): TypedLine | undefined {
  const content = line.trimEnd();
  const inside = content.slice(0, -close.length);
  const at = inside.lastIndexOf(open);
  if (!content.endsWith(close) || at < 0) return undefined;
  const printed = inside.slice(0, at);
  const typed = inside.slice(at + open.length);
  const isFrame = open === "**" && (printed.endsWith("*") || typed === "" || typed !== typed.trim());
  return isFrame ? undefined : { printed, typed };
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
