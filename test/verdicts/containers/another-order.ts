// expect: accepted
export function tally(words: string[]): Map<string, number> {
  return new Map([...words].reverse().map((word) => [word, words.filter((other) => other === word).length]));
}

export function known(wanted: Set<number>, stock: Map<number, boolean>): Set<number> {
  if (!(wanted instanceof Set && stock instanceof Map)) throw new TypeError("expected a Set and a Map");
  return new Set([...stock.keys()].reverse().filter((key) => wanted.has(key)));
}

export function extremes(values: number[]): readonly [number, number] {
  return Object.freeze([Math.min(...values), Math.max(...values)] as const);
}
