// expect: accepted
export default function add(a: number, b: number): number {
  return a + b;
}
