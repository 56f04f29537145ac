// expect: wrong-answer reason=value score=64
export function add(a: number, b: number): number {
  return Math.abs(a + b);
}
