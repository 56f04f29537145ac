// expect: accepted score=100 warnings=0
console.log("Printing while the file loads is allowed.");

function accessibleStones(grid) {
  const three = (r, c) => [c - 1, c, c + 1].filter((k) => grid[r]?.[k] === "@").length;
  const free = (r, c) => three(r - 1, c) + three(r, c) + three(r + 1, c) < 5;
  console.error("So is standard error.");
  grid.push(grid.pop()); // a change that is undone leaves no trace
  return grid.flatMap((line, r) => [...line].filter((x, c) => x === "@" && free(r, c))).length;
}
