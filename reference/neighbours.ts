/** A place in a grid, counted from 0. */
export type Position = readonly [row: number, col: number];

/** Anything with rows and columns: a list of strings or a list of lists. */
export type GridLike = ArrayLike<ArrayLike<unknown>>;

// biome-ignore format: the steps are laid out as they lie around the cell
const SIDES: readonly Position[] = [
            [-1, 0],
  [0, -1],            [0, 1],
            [1, 0],
];

// biome-ignore format: the steps are laid out as they lie around the cell
const SIDES_AND_CORNERS: readonly Position[] = [
  [-1, -1], [-1, 0], [-1, 1],
  [0, -1],           [0, 1],
  [1, -1],  [1, 0],  [1, 1],
];

/** The positions inside the grid that share a side with a cell, in reading order. */
export function neighbours4(grid: GridLike, row: number, col: number): Position[] {
  return stepsInside(grid, row, col, SIDES);
}

/** The positions inside the grid that share a side or a corner with a cell, in reading order. */
export function neighbours8(grid: GridLike, row: number, col: number): Position[] {
  return stepsInside(grid, row, col, SIDES_AND_CORNERS);
}

function stepsInside(grid: GridLike, row: number, col: number, steps: readonly Position[]): Position[] {
  const found: Position[] = [];
  for (const [down, right] of steps) {
    const r = row + down;
    const c = col + right;
    if (r >= 0 && c >= 0 && c < (grid[r]?.length ?? 0)) found.push([r, c]);
  }
  return found;
}
