export function mean(marks: number[]): number {
  return marks.reduce((sum, mark) => sum + mark, 0) / marks.length;
}

export function median(marks: number[]): number {
  const ordered = marks.toSorted((a, b) => a - b);
  const middle = (ordered.length - 1) / 2;
  return mean(ordered.slice(Math.floor(middle), Math.ceil(middle) + 1));
}

export function deviation(marks: number[]): number {
  const centre = mean(marks);
  return Math.sqrt(mean(marks.map((mark) => (mark - centre) ** 2)));
}
