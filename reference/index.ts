export { floodFill } from "./flood-fill.ts";
export { type GridOptions, gridArbitrary, textGridArbitrary } from "./grid-arbitrary.ts";
export { leaving } from "./leaving.ts";
export { type GridLike, neighbours4, neighbours8, type Position } from "./neighbours.ts";

/** What `explainSomeFunction` in a reference returns: the picture shown beside an example or a counterexample. */
export interface Explanation {
  /** One string a row. */
  picture: string[];
  /** A one-line legend. */
  note?: { en: string; pt: string };
}
