// expect: accepted score=100 warnings=1
export function add(a: number, b: number): number {
  console.log("adding", a, b);
  return a + b;
}
