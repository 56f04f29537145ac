import { Arbitrary, type Random, Stream, Value } from "fast-check";
import { drawGrid } from "./patterns.ts";
import { blankerGrids, narrowerGrids } from "./shrink-grid.ts";

export interface GridOptions {
  /** The least and the most; both default to `[1, 8]`. */
  rows?: [number, number];
  cols?: [number, number];
}

/** Grids from sparse to dense, which shrink by dropping rows and columns and then blanking cells with `cells[0]`. */
export function gridArbitrary<Cell>(cells: readonly Cell[], options: GridOptions = {}): Arbitrary<Cell[][]> {
  const { rows = [1, 8], cols = [1, 8] } = options;
  const blank = cells[0] as Cell;

  function* smaller(grid: Cell[][]): Generator<Cell[][]> {
    for (const narrower of narrowerGrids(grid, rows[0], cols[0])) yield narrower.cells;
    yield* blankerGrids(grid, blank);
  }

  // Declared in here so that a reference that never asks for grids does not bundle fast-check.
  class Grids extends Arbitrary<Cell[][]> {
    generate(random: Random): Value<Cell[][]> {
      const chance = (): number => random.nextDouble();
      const filled = (): Cell => cells[random.nextInt(Math.min(1, cells.length - 1), cells.length - 1)] as Cell;
      const size = { rows: random.nextInt(...rows), cols: random.nextInt(...cols) };
      return new Value(drawGrid({ pattern: "random", ...size, blank, filled, density: chance(), chance }), undefined);
    }

    canShrinkWithoutContext(value: unknown): value is Cell[][] {
      return Array.isArray(value) && value.every((row) => Array.isArray(row) && row.every((c) => cells.includes(c)));
    }

    shrink(grid: Cell[][]): Stream<Value<Cell[][]>> {
      return new Stream(smaller(grid)).map((cells) => new Value(cells, undefined));
    }
  }
  return new Grids();
}

/** Like `gridArbitrary`, with each row a string of the given characters. */
export function textGridArbitrary(cells: string, options: GridOptions = {}): Arbitrary<string[]> {
  return gridArbitrary([...cells], options).map((grid) => grid.map((row) => row.join("")));
}
