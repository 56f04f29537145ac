export function countNeighbours(grid: number[][], row: number, col: number): number {
  const at = (y: number, x: number): number => grid[y]?.[x] ?? 0;
  const three = (y: number): number => at(y, col - 1) + at(y, col) + at(y, col + 1);
  return three(row - 1) + at(row, col - 1) + at(row, col + 1) + three(row + 1);
}
