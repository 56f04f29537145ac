// expect: wrong-answer reason=mutated score=0 cells=1
function accessibleStones(grid) {
  const three = (r, c) => [c - 1, c, c + 1].filter((k) => grid[r]?.[k] === "@").length;
  const free = (r, c) => three(r - 1, c) + three(r, c) + three(r + 1, c) < 5;
  for (const [r, line] of grid.entries()) grid[r] = [...line];
  return grid.flatMap((line, r) => line.filter((x, c) => x === "@" && free(r, c))).length;
}
