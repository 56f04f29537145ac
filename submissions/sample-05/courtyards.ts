type Point = { y: number; x: number };

export function countCourtyards(grid: string[]): number {
  const cells = grid.map((line) => line.split(""));

  function isEnclosed(start: Point): boolean {
    let enclosed = true;
    const todo = [start];
    while (todo.length > 0) {
      const { y, x } = todo.pop() as Point;
      const cell = cells[y]?.[x];
      if (cell === undefined) enclosed = false;
      if (cell !== ".") continue;
      cells[y][x] = "#";
      // same loops as in the stones exercise
      for (const dy of [-1, 0, 1]) {
        for (const dx of [-1, 0, 1]) todo.push({ y: y + dy, x: x + dx });
      }
    }
    return enclosed;
  }

  let result = 0;
  cells.forEach((line, y) => {
    line.forEach((cell, x) => {
      if (cell === "." && isEnclosed({ y, x })) result++;
    });
  });
  return result;
}
