// expect: accepted score=100 warnings=2
function rowSums(grid, weights, count) {
  console.log(grid);
  return grid.splice(0, count).map((row, k) => weights[k] * row.reduce((a, b) => a + b));
}
