// expect: accepted
const zero = await Promise.resolve(0);

export function add(a, b) {
  return zero + a + b;
}
