import type { Drawing } from "../findings/failed-call.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import { inLang, type Lang } from "../messages/lang.ts";
import type { Picture } from "../problem/problem.ts";
import type { CodeLine } from "../values/dialogue.ts";

/** A piece of a statement or of feedback, which the terminal and HTML each draw in their own way. Its text is raw. */
export type Block =
  | { kind: "heading" | "text"; text: string; download?: Download }
  /** The instructor's own Markdown. */
  | { kind: "markdown"; text: string }
  | { kind: "note"; tone: "hint" | "warning"; label: string; text: string }
  | { kind: "list"; items: string[] }
  /** Lines in a fixed-width font. */
  | { kind: "code"; lines: CodeLine[] }
  /** Grids side by side. */
  | { kind: "grids"; columns: Column[]; caption?: string };

/** A file that a page offers after a text. */
export interface Download {
  name: string;
  label: string;
  base64: string;
}

export interface Column {
  title: string;
  lines: string[];
  /** How many cells a row has, where that is known. */
  cols?: number;
  /** The lines are a picture, and not rows of cells. */
  isText?: true;
}

const SIZE_SHOWN_FROM = 6;

/** An input's drawings beside the reference's picture; nothing if there are neither. */
export function gridBlocks(
  drawings: Drawing[],
  picture: Picture | undefined,
  lang: Lang,
  { report, structures }: Catalogue,
): Block[] {
  const columns: Column[] = drawings.map(({ name, rows, cols, lines, isText, side }) => {
    if (side) return { title: name ? structures.after(name, report[side]) : report[side], lines, isText };
    if (isText) return { title: name, lines, isText };
    return {
      title: Math.max(rows, cols) >= SIZE_SHOWN_FROM ? `${name} (${report.size(rows, cols)})` : name,
      lines,
      cols,
    };
  });
  if (picture) columns.push({ title: report.expected, lines: picture.lines });
  return columns.length > 0 ? [{ kind: "grids", columns, caption: picture?.note && inLang(picture.note, lang) }] : [];
}
