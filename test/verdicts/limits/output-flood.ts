// expect: output-limit-exceeded score=66.67
export function double(n: number): number {
  if (n === 2) console.log("x".repeat(100_000));
  return 2 * n;
}
