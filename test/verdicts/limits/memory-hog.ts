// expect: memory-limit-exceeded score=66.67
export function double(n: number): number {
  const hoard: Uint8Array[] = [];
  while (n === 2 && hoard.length < 64) hoard.push(new Uint8Array(8_000_000).fill(1));
  return 2 * n;
}
