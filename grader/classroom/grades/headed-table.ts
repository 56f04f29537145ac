import type { Place } from "../../problem/problem.ts";
import { NoHeader, readTable } from "../table/read-table.ts";
import { faultAt } from "./settings-file.ts";

export type PlacedRow = Place & { cells: string[] };

/** A table's header and the rows below it, trimmed. `missing` is the fault to report if no row is a header. */
export function readHeadedTable(
  file: string,
  isHeader: (cells: string[]) => boolean,
  missing: string,
  bytes?: Buffer,
): { header: PlacedRow; rows: PlacedRow[]; delimiter: string } {
  try {
    const { rows: all, headerIndex, delimiter } = readTable(file, isHeader, bytes);
    const [header, ...rows] = all
      .slice(headerIndex)
      .map(({ line, cells }) => ({ file, line, cells: cells.map((cell) => cell.trim()) }));
    return { header: header as PlacedRow, rows, delimiter };
  } catch (error) {
    throw error instanceof NoHeader ? faultAt({ file }, missing) : error;
  }
}
