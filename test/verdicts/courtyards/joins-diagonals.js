// expect: wrong-answer reason=value cells=9
function countCourtyards(grid) {
  const plan = grid.map((line) => [...line]);
  function leaks(start) {
    const group = [start];
    for (const [r, c] of group) {
      if (plan[r]?.[c] !== ".") continue;
      plan[r][c] = "#";
      for (const dr of [-1, 0, 1]) group.push([r + dr, c - 1], [r + dr, c], [r + dr, c + 1]);
    }
    return group.some(([r, c]) => plan[r]?.[c] === undefined);
  }
  return plan.flatMap((line, r) => line.filter((x, c) => x === "." && !leaks([r, c]))).length;
}
