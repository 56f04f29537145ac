// expect: wrong-answer score=70
export function countdown(n: number): void {
  for (let k = n; k > 0; k--) console.log(k);
}

export function swap(items: number[], i: number, j: number): void {
  const copy = [...items];
  [copy[i], copy[j]] = [copy[j], copy[i]];
}
