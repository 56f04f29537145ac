import type { Column } from "../../statement/blocks.ts";
import { type Html, html } from "./html.ts";

type Cells = string[][];

const SPACED_VALUES = /^( *(-?[\d.]*\d|true|false)(?= |…|$))+ *-?…?$|^⋮$/;
const EMPTY = /^([ .0]|false)$/;
const GOES_ON = /^[…⋮]$/;

/** Grids side by side, as cells. Where a later one has the first one's shape, the cells that differ stand out. */
export function gridsHtml(columns: Column[], caption?: string): Html {
  const spaced = columns.some(({ lines }) => hasGaps(lines) && lines.every((line) => SPACED_VALUES.test(line)));
  const grids = columns.map((column) =>
    isText(column, columns) ? column.lines.map((line) => [...line]) : cellsOf(column.lines, spaced),
  );
  const tables = columns.map((column, index) =>
    column.isText ? pictureOf(column) : tableOf(column.title, grids[index] ?? [], grids[0] ?? []),
  );
  return html`<figure><div class="grids">${tables}</div>${caption && html`<figcaption>${caption}</figcaption>`}</figure>`;
}

function pictureOf({ title, lines }: Column): Html {
  return html`<div><div class="muted">${title}</div><pre class="picture">${lines.join("\n")}</pre></div>`;
}

const hasGaps = (lines: string[]): boolean => lines.some((line) => /\S +\S/.test(line));

/** Several cells with no gap between them are characters, and so is a picture that is as wide as such a grid. */
function isText({ lines, cols }: Column, all: Column[]): boolean {
  if (cols !== undefined) return cols > 1 && (!hasGaps(lines) || lines.every((line) => [...line].length === cols));
  return all.some((grid) => grid.cols !== undefined && isText(grid, all) && lines[0]?.length === grid.lines[0]?.length);
}

function cellsOf(lines: string[], spaced: boolean): Cells {
  if (spaced && hasGaps(lines)) return lines.map((line) => line.match(/…|[^\s…]+/g) ?? []);
  // "10" may be one number or two characters, and a whole row is true to both.
  if (lines.every((line) => SPACED_VALUES.test(line))) return lines.map((line) => [line]);
  return lines.map((line) => [...line]);
}

function tableOf(title: string | undefined, cells: Cells, first: Cells): Html {
  const comparable = cells.length === first.length && cells.every((row, r) => row.length === first[r]?.length);
  const look = (cell: string, r: number, c: number): string => {
    if (GOES_ON.test(cell)) return "more";
    if (comparable && cell !== first[r]?.[c]) return "changed";
    return EMPTY.test(cell) ? "empty" : "full";
  };
  const rows = cells.map(
    (row, r) => html`<tr>${row.map((cell, c) => html`<td class="${look(cell, r, c)}">${cell}</td>`)}</tr>`,
  );
  const isLarge = cells.length > 8 || cells.some((row) => row.length > 8);
  return html`<div><div class="muted">${title}</div>
    <table class="grid${isLarge && " large"}" aria-label="${title}">${rows}</table></div>`;
}
