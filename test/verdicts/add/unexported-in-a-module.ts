// expect: accepted
export const ZERO = 0;

function add(a: number, b: number): number {
  return ZERO + a + b;
}
