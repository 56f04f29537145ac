import { type Explanation, neighbours8, type Position } from "juiz/reference";

export function countNeighbours(grid: number[][], row: number, col: number): number {
  return liveNeighbours(grid, row, col).length;
}

export function explainCountNeighbours(grid: number[][], row: number, col: number): Explanation {
  const counted = liveNeighbours(grid, row, col);
  const mark = (cell: number, r: number, c: number) => {
    if (r === row && c === col) return "*";
    return counted.some(([liveRow, liveCol]) => liveRow === r && liveCol === c) ? "x" : String(cell);
  };
  return {
    picture: grid.map((line, r) => line.map((cell, c) => mark(cell, r, c)).join(" ")),
    note: { en: "*: the cell; x: a neighbour that counts", pt: "*: a célula; x: uma vizinha que conta" },
  };
}

function liveNeighbours(grid: number[][], row: number, col: number): Position[] {
  return neighbours8(grid, row, col).filter(([r, c]) => grid[r]?.[c] === 1);
}
