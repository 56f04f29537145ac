// expect: wrong-answer reason=state score=80
let total = 0;

export function add(a: number, b: number): number {
  total += a + b;
  return total;
}
