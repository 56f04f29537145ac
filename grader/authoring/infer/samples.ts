// What inference looks at: the same place of the input in every case.

/** One line of one case. */
export interface Sample {
  text: string;
  words: string[];
  /** The whole numbers read before it, any of which may count something. */
  known: Known;
  /** Which case it is of. */
  origin: number;
}

/** Whole numbers by their place, which is a line's id and a column. */
export type Known = ReadonlyMap<string, number>;

/** The number at a place, give or take one. */
export interface Count {
  place: string;
  offset: number;
}

/** With fewer samples than this, that a number is one off a size in each may be chance. */
export const LEAST_FOR_OFFSET = 3;

const WHOLE = /^(0|-?[1-9]\d{0,14})$/;

export function sampleOf(text: string, known: Known, origin: number): Sample {
  return { text, words: text.split(/\s+/).filter(Boolean), known, origin };
}

export function isWhole(word: string | undefined): word is string {
  return word !== undefined && WHOLE.test(word);
}

export function placeOf(lineId: string, column: number): string {
  return `${lineId}:${column}`;
}

export function countIn(known: Known, { place, offset }: Count): number {
  return (known.get(place) ?? Number.NaN) + offset;
}

/** The places at which every one of these knows a number. */
export function sharedPlaces(all: { known: Known }[]): string[] {
  return [...(all[0]?.known.keys() ?? [])].filter((place) => all.every(({ known }) => known.has(place)));
}

export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

export function varies(items: unknown[]): boolean {
  return items.some((item) => item !== items[0]);
}

/** The least and the greatest. A case may hold more numbers than can be spread into `Math.min`. */
export function extent<N extends number | bigint>(numbers: N[]): [least: N, most: N] {
  let least = numbers[0] as N;
  let most = least;
  for (const number of numbers) {
    if (number < least) least = number;
    if (number > most) most = number;
  }
  return [least, most];
}

export function cheapest<Option extends { cost: number }>(options: (Option | undefined)[]): Option | undefined {
  return options.reduce((best, one) => (one && (!best || one.cost < best.cost) ? one : best), undefined);
}
