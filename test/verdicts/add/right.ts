// expect: accepted score=100 warnings=0
export function add(a: number, b: number): number {
  return a + b;
}
