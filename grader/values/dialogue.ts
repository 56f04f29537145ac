/** What a program printed, and what it was then given to read. */
export interface Turn {
  printed: string;
  /** With its line end. It is empty for the end of the input, and absent once the program has asked for no more. */
  typed?: string;
}

/** A run as it would look in a terminal. */
export type Dialogue = Turn[];

/** A line of a dialogue as it is shown: what the program had printed on it, then what was typed, without line ends. */
export interface TypedLine {
  printed: string;
  typed: string;
}

/** A line in a fixed-width font. */
export type CodeLine = string | TypedLine;

export function printedIn(dialogue: Dialogue): string {
  return dialogue.map(({ printed }) => printed).join("");
}

export function typedIn(dialogue: Dialogue): string {
  return dialogue.map(({ typed = "" }) => typed).join("");
}

/** What was typed, in the marks that set it apart where there is no colour. */
export function markTyped(typed: string): string {
  return `«${typed}»`;
}

export function plainLine(line: CodeLine): string {
  return typeof line === "string" ? line : line.printed + markTyped(line.typed);
}

/** The lines of a terminal in which the dialogue took place. Typing a line ends the line that was being printed. */
export function* screenLines(dialogue: Dialogue): Generator<CodeLine> {
  let unfinished = "";
  for (const { printed, typed = "" } of dialogue) {
    const lines = (unfinished + printed).split(/\r?\n/);
    unfinished = lines.pop() as string;
    yield* lines;
    for (const line of typed === "" ? [] : typed.replace(/\r?\n$/, "").split(/\r?\n/)) {
      yield { printed: unfinished, typed: line };
      unfinished = "";
    }
  }
  if (unfinished !== "") yield unfinished;
}
