import { widthOf } from "./width.ts";

const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  italic: [3, 23],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
};

export type Look = keyof typeof CODES;

/** How text is laid out for one terminal, or for a file or a pipe. */
export interface Style {
  paint(look: Look, text: string): string;
  columns: number;
}

export const PLAIN: Style = { paint: (_, text) => text, columns: 100 };

/** Colour on a terminal only, and never under NO_COLOR. */
export function styleFor(stream: NodeJS.WriteStream): Style {
  if (!stream.isTTY) return PLAIN;
  const columns = Math.min(stream.columns || PLAIN.columns, PLAIN.columns);
  if (process.env.NO_COLOR || process.env.TERM === "dumb") return { ...PLAIN, columns };
  return { paint: (look, text) => `\x1b[${CODES[look][0]}m${text}\x1b[${CODES[look][1]}m`, columns };
}

function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Rows of cells as lines, with the columns lined up. */
export function aligned(rows: string[][], gap = 3): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? "")), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => padded(cell, (widths[column] ?? 0) + gap))
      .join("")
      .trimEnd(),
  );
}

/** Accents and colour codes take no room, but never this much. It spares measuring a huge word, which is slow. */
const MOST_UNITS_A_COLUMN = 20;

/** Breaks at spaces. Lines after the first start with `indent`. */
export function wrapped(text: string, columns: number, indent = ""): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    let line: string | undefined;
    for (const word of paragraph.split(" ")) {
      const longer = line === undefined ? (lines.length > 0 ? indent : "") + word : `${line} ${word}`;
      const fits = line === undefined || (longer.length <= columns * MOST_UNITS_A_COLUMN && widthOf(longer) <= columns);
      if (!fits) lines.push(line ?? "");
      line = fits ? longer : indent + word;
    }
    lines.push(line ?? "");
  }
  return lines;
}
