// expect: wrong-answer reason=value cells=6
export function accessibleStones(grid: string[]): number {
  const stone = (r: number, c: number) => Number(grid[r]?.[c] === "@");
  const three = (r: number, c: number) => stone(r, c - 1) + stone(r, c) + stone(r, c + 1);
  const around = (r: number, c: number) => three(r - 1, c) + three(r, c) + three(r + 1, c) - 1;
  return grid.flatMap((line, r) => [...line].filter((_, c) => stone(r, c) && around(r, c) <= 4)).length;
}
