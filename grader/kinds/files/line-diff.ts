import type { DiffLine } from "../../findings/wrong-file.ts";

/** Pairs off as many equal lines as it can. Its time is the product of the two lengths, so the caller bounds them. */
export function lineDiff(expected: string[], actual: string[]): DiffLine[] {
  const width = actual.length + 1;
  const table = new Uint16Array((expected.length + 1) * width);
  /** How many lines the two have in common from these positions on. */
  const common = (row: number, column: number): number => table[row * width + column] ?? 0;
  for (let row = expected.length - 1; row >= 0; row--)
    for (let column = actual.length - 1; column >= 0; column--)
      table[row * width + column] =
        expected[row] === actual[column]
          ? common(row + 1, column + 1) + 1
          : Math.max(common(row + 1, column), common(row, column + 1));

  const lines: DiffLine[] = [];
  for (let row = 0, column = 0; row < expected.length || column < actual.length; ) {
    const wanted = expected[row];
    const given = actual[column];
    const isMissing = given === undefined || common(row + 1, column) >= common(row, column + 1);
    const side = wanted === given ? "both" : wanted !== undefined && isMissing ? "expected" : "actual";
    lines.push({ side, text: (side === "actual" ? given : wanted) ?? "" });
    if (side !== "actual") row++;
    if (side !== "expected") column++;
  }
  return lines;
}
