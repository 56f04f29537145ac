import { RollingHash, TokenHash, WinnowFilter } from "@dodona/dolos-core";

/** The tokens in a k-gram: about one line of a beginner's code. */
export const K = 12;

/** One k-gram is kept of every so many in a row. */
const WINDOW = 6;

/** The winnowed k-grams' hashes: distinct, in rising order. */
export function fingerprints(kinds: string[]): Int32Array {
  const winnowed = new WinnowFilter(K, WINDOW).fingerprints(kinds);
  return Int32Array.from(new Set(winnowed.map(({ hash }) => hash))).sort();
}

/** The hash of the k-gram that starts at each token. */
export function everyKGram(kinds: string[]): number[] {
  const tokens = new TokenHash();
  const rolling = new RollingHash(K);
  return kinds.map((kind) => rolling.nextHash(tokens.hashToken(kind))).slice(K - 1);
}

/** The share of two programs' fingerprints that both have. */
export function overlap(left: Int32Array, right: Int32Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < left.length && j < right.length; ) {
    const order = (left[i] ?? 0) - (right[j] ?? 0);
    if (order === 0) shared++;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return (2 * shared) / (left.length + right.length);
}
