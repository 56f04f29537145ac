import type { Tokens } from "../../languages/syntax/tokens.ts";
import { everyKGram, K } from "./fingerprints.ts";
import type { LineRange } from "./pair.ts";

const MOST_FRAGMENTS = 50;

/** Where the same `length` tokens start in each file. */
interface Run {
  left: number;
  right: number;
  length: number;
}

/** The longest passages that match, in the order of the left file. No token is in two of them. */
export function fragments(left: Tokens, right: Tokens, starter: Set<number>): [LineRange, LineRange][] {
  const lineRange = ({ lines }: Tokens, start: number, length: number): LineRange => [
    lines[start] ?? 1,
    lines[start + length - 1] ?? 1,
  ];
  return runs(everyKGram(left.kinds), everyKGram(right.kinds), starter)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_FRAGMENTS)
    .sort((a, b) => a.left - b.left)
    .map((run) => [lineRange(left, run.left, run.length), lineRange(right, run.right, run.length)]);
}

function runs(left: number[], right: number[], starter: Set<number>): Run[] {
  // Each list has the earliest place last, where it is cheap to drop.
  const places = new Map<number, number[]>();
  for (const [place, hash] of [...right.entries()].reverse()) {
    const list = places.get(hash) ?? [];
    list.push(place);
    if (!starter.has(hash)) places.set(hash, list);
  }
  const taken = new Uint8Array(right.length);
  const matches = (i: number, j: number): boolean =>
    taken[j] === 0 && left[i] === right[j] && places.has(left[i] ?? -1);
  const found: Run[] = [];
  for (let i = 0; i < left.length; i++) {
    const list = places.get(left[i] ?? -1) ?? [];
    while (taken[list.at(-1) ?? -1]) list.pop();
    const j = list.at(-1);
    if (j === undefined) continue;
    let length = K;
    while (matches(i + length - K + 1, j + length - K + 1)) length++;
    found.push({ left: i, right: j, length });
    taken.fill(1, Math.max(0, j - K + 1), j + length);
    i += length - 1;
  }
  return found;
}
