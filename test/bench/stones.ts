export function accessibleStones(grid: string[]): number {
  let count = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[0].length; col++) {
      if (grid[row][col] !== "@") continue;
      let around = 0;
      for (let r = row - 1; r <= row + 1; r++) {
        for (let c = col - 1; c <= col + 1; c++) if ((r !== row || c !== col) && grid[r]?.[c] === "@") around++;
      }
      if (around < 4) count++;
    }
  }
  return count;
}
