export interface Figure {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
  /** The same figure for the commit that `--against` names. */
  earlier?: number;
  /** The measurements that it was worked out from, with the unit in each name. */
  from?: Record<string, number>;
}

/** Undefined for a figure with no target. */
export function isMet({ value, atMost, atLeast }: Figure): boolean | undefined {
  if (atMost === undefined && atLeast === undefined) return undefined;
  return value <= (atMost ?? value) && value >= (atLeast ?? value);
}

const rounded = (value: number): number => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

export function line(figure: Figure): string {
  const { name, value, unit, atMost, atLeast, earlier, from = {} } = figure;
  const bound = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  const target = isMet(figure) === undefined ? "" : `${isMet(figure) ? "met" : "MISSED"}: ${bound}`;
  const parts = Object.entries({ ...(earlier && { earlier }), ...from }).map(
    ([what, amount]) => `${what} ${rounded(amount)}`,
  );
  return `  ${name.padEnd(46)}${`${rounded(value)} ${unit}`.padEnd(18)}${target.padEnd(22)}${parts.join(", ")}`.trimEnd();
}
