// expect: compile-time-error line=3 score=0
export function add(a: number, b: number): number {
  return a + * b;
}
