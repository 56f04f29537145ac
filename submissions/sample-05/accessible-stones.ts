export function accessibleStones(grid: string[]): number {
  const isStone = (y: number, x: number): boolean => grid[y]?.[x] === "@";
  let result = 0;
  grid.forEach((line, y) => {
    for (let x = 0; x < line.length; x++) {
      if (!isStone(y, x)) continue;
      let inBlock = 0;
      for (const dy of [-1, 0, 1]) {
        inBlock += [-1, 0, 1].filter((dx) => isStone(y + dy, x + dx)).length;
      }
      // the block includes the stone in the middle
      if (inBlock <= 4) result++;
    }
  });
  return result;
}
