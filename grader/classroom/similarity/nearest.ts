import { overlap } from "./fingerprints.ts";
import type { Shape } from "./shapes.ts";

const FLOOR = 0.5;

// The work for one shape is bounded by these, whatever the size of the class.
const MOST_VOTES = 400;
const MOST_VOTES_BY_FINGERPRINT = 32;
const MOST_COMPARED = 12;
const MOST_KEPT = 3;

export interface Near {
  shapes: [Shape, Shape];
  similarity: number;
}

interface Entry {
  shape: Shape;
  place: number;
  /** For each fingerprint, all that have it, and where this entry stands among them. */
  postings: { holders: Entry[]; at: number }[];
}

/** Each shape's closest few, found through its rarest fingerprints and so without going through all pairs. */
export function nearest(shapes: Shape[]): Near[] {
  const found = new Map<number, Near>();
  for (const entry of indexed(shapes)) {
    const closest = candidates(entry)
      .map((other) => ({ other, similarity: overlap(entry.shape.fingerprints, other.shape.fingerprints) }))
      .filter(({ similarity }) => similarity >= FLOOR)
      .sort((a, b) => b.similarity - a.similarity)
      .slice(0, MOST_KEPT);
    for (const { other, similarity } of closest) {
      const [first, second] = entry.place < other.place ? [entry, other] : [other, entry];
      found.set(first.place * shapes.length + second.place, { shapes: [first.shape, second.shape], similarity });
    }
  }
  return [...found.values()];
}

function indexed(shapes: Shape[]): Entry[] {
  const index = new Map<number, Entry[]>();
  return shapes.map((shape, place) => {
    const entry: Entry = { shape, place, postings: [] };
    for (const hash of shape.fingerprints) {
      const holders = index.get(hash) ?? [];
      index.set(hash, holders);
      entry.postings.push({ holders, at: holders.push(entry) - 1 });
    }
    return entry;
  });
}

function candidates(entry: Entry): Entry[] {
  const votes = new Map<Entry, number>();
  let cast = 0;
  for (const { holders, at } of entry.postings.sort((a, b) => a.holders.length - b.holders.length)) {
    const others = Math.min(holders.length - 1, MOST_VOTES_BY_FINGERPRINT);
    for (let step = 1; step <= others; step++) {
      const other = holders[(at + step) % holders.length];
      if (other) votes.set(other, (votes.get(other) ?? 0) + 1 / holders.length);
    }
    cast += others;
    if (cast >= MOST_VOTES) break;
  }
  return [...votes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_COMPARED)
    .map(([other]) => other);
}
