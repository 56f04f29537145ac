import type { Catalogue } from "../../messages/catalogue.ts";
import type { ProgramInput } from "../../problem/task.ts";
import { clip } from "../../values/literal.ts";
import type { Comparison } from "../../values/output.ts";

export interface Room {
  lines: number;
  columns: number;
}

export const EXAMPLE_ROOM: Room = { lines: 200, columns: 2000 };
const ONE_LINE_ROOM = 240;

/** A text indented under its title, with ellipses where it goes on. */
export function titled(title: string, text: string, room: Room, { report }: Catalogue): string[] {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/, room.lines + 1);
  const shown = lines.map((line, index) => (index === room.lines ? "⋮" : clip(line, room.columns)));
  return [title, ...(text === "" ? [report.nothing] : shown).map((line) => `    ${line}`)];
}

/** A run's arguments and its input. */
export function inputLines(text: string, args: string[], room: Room, say: Catalogue): string[] {
  return [...argumentLines(args, room, say), ...titled(say.program.input, text, room, say)];
}

/** A run's arguments as a shell takes them, if it has any. */
export function argumentLines(args: string[], room: Room, say: Catalogue): string[] {
  const words = args.map((word) => (/^[\p{L}\d_.,:=+/-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
  return args.length > 0 ? titled(say.program.args, words.join(" "), room, say) : [];
}

export function comparisonSentences(rules: Comparison, { program: say, unit }: Catalogue): string[] {
  const { compare, ignore, tolerance, presentation } = rules;
  return [
    say.compare[compare],
    ignore.includes("case") ? say.anyCase : "",
    tolerance?.absolute ? say.absolute(tolerance.absolute) : "",
    tolerance?.relative ? say.relative(tolerance.relative) : "",
    presentation.earns > 0 && presentation.covers.length > 0 ? say.earns(unit.number(100 * presentation.earns)) : "",
  ];
}

/** An input and its arguments on one line, for the instructor. */
export function runText({ text, args }: Pick<ProgramInput, "text" | "args">): string {
  const quoted = JSON.stringify(clip(text, ONE_LINE_ROOM));
  return args.length > 0 ? `${quoted} ${JSON.stringify(args)}` : quoted;
}
