// expect: time-limit-exceeded score=66.67
export function double(n: number): number {
  while (n === 1) {}
  return 2 * n;
}
