import type { Drawing } from "../../findings/failed-call.ts";
import type { Call } from "../../problem/task.ts";
import { withCharacters } from "../../values/characters.ts";
import { tag } from "../../values/conform.ts";
import type { Notation } from "../../values/literal.ts";
import type { GridType } from "../../values/type.ts";
import { cellsOf, layoutOf } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import { structureDrawing } from "./structures.ts";

const MAX_ROWS = 20;
const MAX_COLUMNS = 48;

/** The grids, linked lists and trees among the arguments of a call. */
export function drawingsOf({ signature, args }: Call, notation: Notation): Drawing[] {
  return signature.params.flatMap(({ name, type }, index) => {
    if (layoutOf(type))
      return structureDrawing(name, withCharacters(notation, type, tag(type, args[index] ?? null)), notation);
    const cells = type.kind === "grid" ? cellsOf(args[index] ?? null) : [];
    if (type.kind !== "grid" || !cells[0]?.length) return [];
    return [
      { name, rows: cells.length, cols: cells[0].length, lines: corner(gridLines(type, cells.slice(0, MAX_ROWS + 1))) },
    ];
  });
}

function gridLines({ text }: GridType, cells: Value[][]): string[] {
  const words = cells.map((row) =>
    row.slice(0, MAX_COLUMNS + 1).map((cell) => (typeof cell === "string" ? cell : JSON.stringify(cell))),
  );
  const width = Math.max(...words.flat().map((word) => word.length));
  return words.map((row) => (text ? row.join("") : row.map((word) => word.padStart(width)).join(" ")));
}

/** As much of a picture as fits on a screen, with ellipses where it goes on. */
export function corner(lines: string[]): string[] {
  const shown = lines.slice(0, MAX_ROWS).map((line) => {
    const chars = [...line];
    return chars.length > MAX_COLUMNS ? `${chars.slice(0, MAX_COLUMNS).join("")}…` : line;
  });
  return lines.length > MAX_ROWS ? [...shown, "⋮"] : shown;
}
