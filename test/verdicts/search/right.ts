// expect: accepted
export function positionOf(items: number[], target: number): number | null {
  return items.includes(target) ? items.lastIndexOf(target) : null;
}
