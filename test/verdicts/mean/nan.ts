// expect: wrong-answer reason=value score=0
export function mean(values: number[]): number {
  return Number.NaN;
}
