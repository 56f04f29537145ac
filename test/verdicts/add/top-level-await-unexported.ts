// expect: accepted
const zero: number = await Promise.resolve(0);

function add(a: number, b: number): number {
  return zero + a + b;
}
