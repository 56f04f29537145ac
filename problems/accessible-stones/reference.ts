import { type Explanation, neighbours8 } from "juiz/reference";

const STONE = "@";
const CROWDED = 4;

export function accessibleStones(grid: string[]): number {
  let count = 0;
  for (const [row, line] of grid.entries()) {
    for (let col = 0; col < line.length; col++) {
      if (isAccessible(grid, row, col)) count += 1;
    }
  }
  return count;
}

export function explainAccessibleStones(grid: string[]): Explanation {
  return {
    picture: grid.map((line, row) =>
      [...line].map((cell, col) => (isAccessible(grid, row, col) ? "x" : cell)).join(""),
    ),
    note: { en: "x: an accessible stone", pt: "x: uma pedra acessível" },
  };
}

function isAccessible(grid: string[], row: number, col: number): boolean {
  if (grid[row]?.[col] !== STONE) return false;
  const stonesAround = neighbours8(grid, row, col).filter(([r, c]) => grid[r]?.[c] === STONE);
  return stonesAround.length < CROWDED;
}
