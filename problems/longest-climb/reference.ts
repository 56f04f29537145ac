export default function longestClimb(input: string): string {
  const [, ...altitudes] = input.trim().split(/\s+/).map(Number);
  let best = { length: 0, gain: 0 };
  let start = 0;
  for (const [index, altitude] of altitudes.entries()) {
    if (altitude <= (altitudes[index - 1] ?? -1)) start = index;
    const length = index - start + 1;
    if (length > best.length) best = { length, gain: altitude - (altitudes[start] ?? 0) };
  }
  return `${best.length} ${best.gain}\n`;
}
