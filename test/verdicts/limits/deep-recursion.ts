// expect: accepted
const depth = (k: number): number => (k === 0 ? 0 : 1 + depth(k - 1));

export function double(n: number): number {
  return (n * depth(40_000)) / 20_000;
}
