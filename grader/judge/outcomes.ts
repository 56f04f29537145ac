import type { Outcome, Signature } from "../problem/problem.ts";
import { sameValue } from "../values/compare.ts";
import { compareOutput } from "../values/output.ts";

/** The first part of `stated` that `given` does not match. What `stated` leaves out is not compared. */
export function disagreement(
  { returns, params, comparison }: Signature,
  stated: Outcome,
  given: Outcome,
): keyof Outcome | undefined {
  if (stated.raises !== undefined || given.raises !== undefined) {
    return stated.raises === given.raises || Object.keys(stated).length === 0 ? undefined : "raises";
  }
  if (stated.returns !== undefined && !sameValue(returns, stated.returns, given.returns ?? null)) return "returns";
  if (stated.prints !== undefined && compareOutput(stated.prints, given.prints ?? "", comparison) !== "same")
    return "prints";
  const differs = params.some(({ name, type }) => {
    const after = stated.after?.[name];
    return after !== undefined && !sameValue(type, after, given.after?.[name] ?? null);
  });
  return differs ? "after" : undefined;
}
