/** The verdicts in rising order of severity, as in Mooshak. */
export const VERDICTS = [
  "accepted",
  "presentation-error",
  "wrong-answer",
  "output-limit-exceeded",
  "memory-limit-exceeded",
  "time-limit-exceeded",
  "invalid-function",
  "runtime-error",
  "compile-time-error",
  "invalid-submission",
  "program-size-exceeded",
  "requires-reevaluation",
] as const;

export type Verdict = (typeof VERDICTS)[number];

export type Reason = "value" | "type" | "printed" | "mutated" | "state";

/** The first of those with the most severe verdict. */
export function worst<Item extends { verdict: Verdict | "skipped" }>(items: readonly Item[]): Item | undefined {
  const severity = ({ verdict }: Item): number => VERDICTS.indexOf(verdict as Verdict);
  return items.reduce<Item | undefined>(
    (found, item) => (found && severity(found) >= severity(item) ? found : item),
    undefined,
  );
}

export function isMoreSevere(verdict: Verdict, other: Verdict): boolean {
  return VERDICTS.indexOf(verdict) > VERDICTS.indexOf(other);
}
