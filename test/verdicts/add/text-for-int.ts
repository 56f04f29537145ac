// expect: wrong-answer reason=type score=0
export function add(a: number, b: number): string {
  return `${a + b}`;
}
