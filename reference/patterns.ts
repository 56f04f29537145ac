export const PATTERNS = ["blank", "full", "checkered", "stripes", "frame", "corridor", "random"] as const;
export type Pattern = (typeof PATTERNS)[number];

/**
 * Numbers in [0, 1) from a seed. Cases that are described by a seed must stay the same in every release, so this
 * does not use a library's generator, and must never change.
 */
export function seededNumbers(seed: number): () => number {
  let counter = seed >>> 0;
  return () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export interface Drawing<Cell> {
  pattern: Pattern;
  rows: number;
  cols: number;
  blank: Cell;
  /** Gives each cell that is not blank. */
  filled: () => Cell;
  /** For `random`: the share of filled cells, and the source of chance. */
  density: number;
  chance: () => number;
}

export function drawGrid<Cell>(drawing: Drawing<Cell>): Cell[][] {
  const { rows, cols, blank, filled } = drawing;
  const isFilled = shapeOf(drawing);
  // The grid is made a row at a time, because a function that is called often is optimised sooner than a long loop.
  return Array.from({ length: rows }, (_, row) => {
    const line: Cell[] = [];
    for (let col = 0; col < cols; col++) line.push(isFilled(row, col) ? filled() : blank);
    return line;
  });
}

function shapeOf({ pattern, rows, cols, density, chance }: Drawing<unknown>): (row: number, col: number) => boolean {
  const onEdge = (row: number, col: number): boolean => row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
  switch (pattern) {
    case "blank":
      return () => false;
    case "full":
      return () => true;
    case "checkered":
      return (row, col) => (row + col) % 2 === 0;
    case "stripes":
      return (row) => row % 2 === 0;
    case "frame":
      return onEdge;
    case "corridor":
      // Every other row is a wall with one gap, at alternating ends.
      return (row, col) => onEdge(row, col) || (row % 2 === 0 && col !== (row % 4 === 2 ? cols - 2 : 1));
    case "random":
      return () => chance() < density;
  }
}
