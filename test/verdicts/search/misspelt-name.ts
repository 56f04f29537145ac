// expect: invalid-submission score=0 mentions=postionOf
export function postionOf(items: number[], target: number): number | null {
  return items.includes(target) ? items.indexOf(target) : null;
}
