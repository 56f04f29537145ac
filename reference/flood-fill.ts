import { neighbours4, type Position } from "./neighbours.ts";

/**
 * A paint bucket: gives `paint` to the cell at (row, col) and to every cell of the same value joined to it, in place.
 * Cells join through their sides; pass `neighbours8` to join them through their corners too.
 *
 * Returns how many cells changed. It keeps its own stack, so a region may be of any size.
 */
export function floodFill<T>(canvas: T[][], row: number, col: number, paint: T, neighbours = neighbours4): number {
  const original = canvas[row]?.[col];
  if (original === undefined || original === paint) return 0;

  let painted = 0;
  const pending: Position[] = [[row, col]];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const [r, c] = next;
    const line = canvas[r];
    if (line === undefined || line[c] !== original) continue;
    line[c] = paint;
    painted += 1;
    pending.push(...neighbours(canvas, r, c));
  }
  return painted;
}
