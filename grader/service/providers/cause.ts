/** Why a call to another system failed, in a line. Libraries put the telling part in `cause`, or in OAuth's `error`. */
export function causeOf(error: unknown): string {
  const { message, cause, error: code } = error as Error & { error?: unknown };
  const parts = [message, cause instanceof Error && cause.message, typeof code === "string" && code];
  return parts.filter(Boolean).join(": ").slice(0, 300);
}
