import type { Catalogue } from "../messages/catalogue.ts";
import { clip } from "../values/literal.ts";
import type { Comparison } from "../values/output.ts";

export interface Room {
  lines: number;
  columns: number;
}

/** A text indented under its title, with ellipses where it goes on. */
export function titled(title: string, text: string, room: Room, { report }: Catalogue): string[] {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/, room.lines + 1);
  const shown = lines.map((line, index) => (index === room.lines ? "⋮" : clip(line, room.columns)));
  return [title, ...(text === "" ? [report.nothing] : shown).map((line) => `    ${line}`)];
}

/** A run's arguments, as a shell takes them, and its input. */
export function inputLines(text: string, args: string[], room: Room, say: Catalogue): string[] {
  const words = args.map((word) => (/^[\p{L}\d_.,:=+/-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
  return [
    ...(args.length > 0 ? titled(say.program.args, words.join(" "), room, say) : []),
    ...titled(say.program.input, text, room, say),
  ];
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
