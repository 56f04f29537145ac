/** The key by which the runner knows what `leaving` gives. Each bundle has its own copy of this file, hence the registry. */
export const LEAVING = Symbol.for("juiz.leaving");

/**
 * What a reference may return in place of changing its arguments, which it cannot do to an empty tree. `after` has each
 * changed argument under its name in problem.yaml, and `result` is the function's own answer.
 */
export function leaving(after: Record<string, unknown>, result?: unknown): unknown {
  return { [LEAVING]: after, result };
}
