/** A run of items that a shrinker removed. */
export interface Cut {
  start: number;
  count: number;
}

export interface SmallerGrid<Cell> {
  cells: Cell[][];
  rowCut?: Cut;
  colCut?: Cut;
}

/** The runs to try removing from `length` items so that `least` remain: the longest first, down to single items. */
export function* cuts(length: number, least: number): Generator<Cut> {
  for (let count = length - least; count > 0; count = count > 1 ? Math.ceil(count / 2) : 0) {
    yield { start: length - count, count };
    for (let start = 0; start + count < length; start += count) yield { start, count };
  }
}

export function without<Item>(items: readonly Item[], { start, count }: Cut): Item[] {
  return [...items.slice(0, start), ...items.slice(start + count)];
}

/** Grids with rows or columns dropped, the boldest first. */
export function* narrowerGrids<Cell>(
  cells: Cell[][],
  leastRows: number,
  leastCols: number,
): Generator<SmallerGrid<Cell>> {
  const rows = cells.length;
  const cols = cells[0]?.length ?? 0;
  const ways = [
    ...Array.from(cuts(rows, leastRows), (rowCut) => ({ rowCut, colCut: undefined, share: rowCut.count / rows })),
    ...Array.from(cuts(cols, leastCols), (colCut) => ({ rowCut: undefined, colCut, share: colCut.count / cols })),
  ];
  for (const { rowCut, colCut } of ways.sort((a, b) => b.share - a.share)) {
    if (rowCut) yield { cells: without(cells, rowCut), rowCut };
    else if (colCut) yield { cells: cells.map((row) => without(row, colCut)), colCut };
  }
}

/** Grids of the same size with some filled cells made blank, the boldest first. */
export function* blankerGrids<Cell>(cells: Cell[][], blank: Cell): Generator<Cell[][]> {
  const filled = cells.flat().filter((cell) => cell !== blank).length;
  for (const { start, count } of cuts(filled, 0)) {
    let seen = 0;
    const isCut = (): boolean => seen++ >= start && seen <= start + count;
    yield cells.map((row) => row.map((cell) => (cell !== blank && isCut() ? blank : cell)));
  }
}
