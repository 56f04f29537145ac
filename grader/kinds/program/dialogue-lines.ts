// The part of a dialogue that is worth showing.

import { showBytes } from "../../support/bytes.ts";
import { type CodeLine, type Dialogue, screenLines } from "../../values/dialogue.ts";
import { clip } from "../../values/literal.ts";
import type { Room } from "./lines.ts";

/** As many lines as there is room for, after the first `skipped`, with an ellipsis for each end that is left out. */
export function dialogueLines(dialogue: Dialogue, room: Room, skipped = 0): CodeLine[] {
  const kept = (text: string): string => showBytes(clip(text, room.columns));
  const shown: CodeLine[] = skipped > 0 ? ["⋮"] : [];
  let count = 0;
  for (const line of screenLines(dialogue)) {
    if (++count <= skipped) continue;
    if (count > skipped + room.lines) return [...shown, "⋮"];
    shown.push(typeof line === "string" ? kept(line) : { printed: kept(line.printed), typed: kept(line.typed) });
  }
  return shown;
}

/** A dialogue's lines, indented under a title. */
export function titledDialogue(title: string, lines: CodeLine[], nothing: string): CodeLine[] {
  const indented = (lines.length > 0 ? lines : [nothing]).map((line) =>
    typeof line === "string" ? `    ${line}` : { ...line, printed: `    ${line.printed}` },
  );
  return [title, ...indented];
}

/** The line of the screen on which a line of the judged output starts. `parts` are what is judged of each turn. */
export function screenLineOf(judgedLine: number, dialogue: Dialogue, parts: string[]): number {
  let toPass = judgedLine - 1;
  let line = 1;
  for (const [index, { printed, typed = "" }] of dialogue.entries()) {
    const part = parts[index] ?? "";
    const ends = lineEnds(part);
    if (toPass < ends || (toPass === ends && /[^\n]$/.test(part.slice(-1)))) break;
    toPass -= ends;
    line += lineEnds(printed) + lineEnds(typed);
  }
  return line + toPass;
}

function lineEnds(text: string): number {
  return text.split("\n").length - 1;
}
