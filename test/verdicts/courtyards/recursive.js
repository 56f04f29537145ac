// expect: accepted
function countCourtyards(grid) {
  const plan = grid.map((line) => [...line]);
  function leaks(r, c) {
    if (plan[r]?.[c] !== ".") return plan[r]?.[c] === undefined;
    plan[r][c] = "#";
    return leaks(r - 1, c) | leaks(r + 1, c) | leaks(r, c - 1) | leaks(r, c + 1);
  }
  return plan.flatMap((line, r) => line.filter((x, c) => x === "." && !leaks(r, c))).length;
}
