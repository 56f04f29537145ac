// A dialogue as Kattis writes it: a line that starts with < is the interactor's, and one with > is the program's.

import { type Place, ProblemError } from "../../problem/problem.ts";
import { type Dialogue, screenLines } from "../../values/dialogue.ts";

/** `place` is that of the text's first line. */
export function parseInteraction(text: string, place: Place): Dialogue {
  return text.split(/\r?\n/).flatMap((line, index): Dialogue => {
    if (line.trim() === "") return [];
    const said = `${line.slice(1)}\n`;
    if (line.startsWith(">")) return [{ printed: said }];
    if (line.startsWith("<")) return [{ printed: "", typed: said }];
    const cause = "expected a line that starts with < for the interactor, or with > for the program. Add either.";
    throw new ProblemError({ ...place, line: (place.line ?? 1) + index }, cause);
  });
}

export function interactionText(dialogue: Dialogue): string {
  const lines = [...screenLines(dialogue)].flatMap((line) =>
    typeof line === "string" ? `>${line}` : [...(line.printed ? [`>${line.printed}`] : []), `<${line.typed}`],
  );
  return lines.map((line) => `${line}\n`).join("");
}
