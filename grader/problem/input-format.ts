// `program.input`, as read. What is done with it lives in kinds/program/input/.

import type { Interval } from "../values/interval.ts";
import type { GridType, ListType, ScalarType, TupleType } from "../values/type.ts";

export interface InputFormat {
  entries: Entry[];
  /** It only explains, and may have been drawn from hidden cases. So it is told to nobody, and rules no case out. */
  isGuess: boolean;
}

/** One item of a list of lines. */
export type Entry = Line | Rows | Block | Choice;

/** One line, with its values apart by spaces. */
export interface Line {
  kind: "line";
  fields: { name: string; piece: Piece }[];
}

/** A list or a grid that takes a line for each item. */
export interface Rows {
  kind: "rows";
  name: string;
  type: ListType | GridType;
  row: Piece;
  /** The line that follows the last row. */
  until?: string;
}

/** Lines that are repeated: as often as a count says, up to a line that ends them, or to the end of the input. */
export interface Block {
  kind: "block";
  times?: Interval;
  until?: string;
  entries: Entry[];
}

/** Lines of one of several forms, as commands are. */
export interface Choice {
  kind: "choice";
  options: Entry[][];
}

/** A value as it is written within a line. */
export type Piece = Single | Group | Series;

export interface Single {
  kind: "single";
  type: ScalarType;
  /** It takes the rest of its line. With `any` spacing, spaces may stand at its ends and side by side. */
  spacing?: "single" | "any";
  decimals?: number;
  /** Zeros in front make up this many digits. */
  digits?: number;
}

/** The items of a tuple or a record. */
export interface Group {
  kind: "group";
  type: TupleType;
  pieces: Piece[];
  separator: string;
}

/** The items of a list. */
export interface Series {
  kind: "series";
  type: ListType;
  item: Piece;
  separator: string;
  /** The value that follows the last item. */
  until?: string;
}

/** Whether an interval allows one size only, so that a reader knows when to stop. */
export function isExact(size: Interval | undefined): boolean {
  return size?.min !== undefined && size.min.text === size.max?.text;
}

/** How many lines there are of these rows. */
export function rowCount({ type }: Rows): Interval | undefined {
  return type.kind === "grid" ? type.rows : type.length;
}
