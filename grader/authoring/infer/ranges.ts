// The ranges of numbers. They keep close to what the cases show, since an input outside that may be one that the
// statement rules out, and the search would make straight for it.

import { distinct, extent, type Known, sharedPlaces } from "./samples.ts";

/** A word of a case, with the numbers read before it. */
export interface Seen {
  word: string;
  known: Known;
  origin: number;
}

/** With fewer values than this, that all are below some number may be chance. */
const LEAST_FOR_BOUND = 4;
/** A statement may ask for at least two or three of something, but seldom for more. */
const SURELY_LEGAL_SIZE = 3;
/** The ends of types and of calendars, which rounding would take past what is allowed. */
const NATURAL_ENDS = new Set([127n, 128n, 255n, 256n, 359n, 365n, 366n, 1439n, 32767n, 65535n, 86399n]);
const TYPE_ENDS = [2n ** 31n - 1n, 2n ** 32n - 1n, 2n ** 63n - 1n];

/** `nameOf` gives the name of the value at a place. `needsRoom` widens a range that would hold little but the cases. */
export function integerRange(seen: Seen[], nameOf: (place: string) => string, needsRoom: boolean): string {
  const numbers = seen.map(({ word }) => BigInt(word));
  const [least, most] = extent(numbers);
  const isCrowded = needsRoom && most < 50n && BigInt(2 * distinct(numbers).length) > most - least;
  const top = isCrowded ? (most < 5n ? 10n : 2n * most) : roundedUp(most);
  const bottom = least < 0n ? -roundedUp(-least) : roundedDown(least);
  const { below, above } = boundingPlaces(seen);
  if (above) return `${bottom}..${nameOf(above.place)}${least === 0n && above.isStrict ? "-1" : ""}`;
  return below ? `${nameOf(below.place)}${below.isStrict ? "+1" : ""}..${top}` : rangeText(bottom, top);
}

export function decimalRange(seen: Seen[], needsRoom: boolean): string {
  const [least, most] = extent(seen.map(({ word }) => Number(word)));
  const floor = BigInt(Math.floor(least));
  const ceiling = BigInt(Math.ceil(needsRoom && least === most ? Math.max(2 * most, 10) : most));
  const bottom = least > 0 && least < 1 ? least : floor < 0n ? -roundedUp(-floor) : roundedDown(floor);
  return `${bottom}..${roundedUp(ceiling)}`;
}

/** For the sizes of lists and texts. One that never varies is kept only if several cases agree on it. */
export function sizeRange(sizes: number[]): string {
  const [least, most] = extent(sizes);
  if (least === most && sizes.length >= 3) return String(least);
  return rangeText(BigInt(Math.min(least, SURELY_LEGAL_SIZE)), roundedUp(BigInt(most)));
}

function rangeText(least: bigint, most: bigint): string {
  return least === most ? String(least) : `${least}..${most}`;
}

/** Ends are rounded outward to two digits, so that no range gives away a number of a hidden case. */
function roundedUp(number: bigint): bigint {
  if (number < 0n) return -roundedDown(-number);
  if (NATURAL_ENDS.has(number) || /^9+$/.test(String(number))) return number;
  const unit = unitOf(number);
  const rounded = ((number + unit - 1n) / unit) * unit;
  return TYPE_ENDS.find((end) => number <= end && end < rounded) ?? rounded;
}

function roundedDown(number: bigint): bigint {
  return number - (number % unitOf(number));
}

function unitOf(number: bigint): bigint {
  return 10n ** BigInt(Math.max(String(number).length - 2, 0));
}

interface Bounding {
  place: string;
  isStrict: boolean;
}

/** Earlier numbers that every value is on one side of, where their own ranges would not keep it so. */
function boundingPlaces(seen: Seen[]): { below?: Bounding; above?: Bounding } {
  if (seen.length < LEAST_FOR_BOUND) return {};
  const numbers = seen.map(({ word }) => Number(word));
  const [least, most] = extent(numbers);
  const relations = sharedPlaces(seen).map((place) => {
    const others = seen.map(({ known }) => known.get(place) ?? 0);
    return { place, own: extent(others), gaps: extent(others.map((other, index) => other - (numbers[index] ?? 0))) };
  });
  const above = relations
    .filter(({ own, gaps }) => gaps[0] >= 0 && own[0] <= most && own[1] <= 4 * most)
    .sort((one, other) => one.gaps[1] - other.gaps[1])[0];
  const below = relations.findLast(({ own, gaps }) => gaps[1] <= 0 && own[1] > least && most <= 4 * own[1]);
  return {
    above: above && { place: above.place, isStrict: above.gaps[0] > 0 },
    below: below && { place: below.place, isStrict: below.gaps[1] < 0 },
  };
}
