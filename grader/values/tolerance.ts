/** How far a number may be from the expected one. Either margin is enough. */
export interface Tolerance {
  absolute: number;
  relative: number;
}

/** Whether a number is within the tolerance, or off by exactly that much. */
export function isNear(expected: number, actual: number, { absolute, relative }: Tolerance): boolean {
  const margin = Math.max(absolute, relative * Math.abs(expected));
  // The margin is widened by a rounding error: in binary, 2.68 and 2.67 are a little more than 0.01 apart.
  const rounding = Math.min(2 * Number.EPSILON * (Math.abs(expected) + margin), margin / 1000);
  return Math.abs(expected - actual) <= margin + rounding;
}
