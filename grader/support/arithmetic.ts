/** Halves go up, even where binary fractions leave 9.5 as 9.499999999999998. */
export function roundTo(value: number, decimals: number): number {
  const unit = 10 ** decimals;
  return Math.round(Number((value * unit).toPrecision(12))) / unit;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
