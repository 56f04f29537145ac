// expect: wrong-answer reason=value cells=2
function countNeighbours(grid, row, col) {
  let count = 0;
  for (let r = Math.max(row - 1, 0); r <= row + 1 && r < grid.length; r++) {
    for (let c = Math.max(col - 1, 0); c <= col + 1 && c < grid.length; c++) {
      if (grid[r][c] === 1 && (r !== row || c !== col)) count++;
    }
  }
  return count;
}
