// expect: runtime-error line=9 score=0 mentions=TypeError
interface Box {
  inner: { value: number };
}

export function add(a: number, b: number): number {
  const box = {} as Box;

  return box.inner.value + a + b;
}
