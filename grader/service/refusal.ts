import { UsageError } from "../messages/errors.ts";
import type { Translated } from "../messages/lang.ts";
import { service } from "../messages/service.ts";

export const REFUSAL_KINDS = [
  "invalid",
  "unauthorised",
  "forbidden",
  "not-found",
  "conflict",
  "too-large",
  "too-many",
] as const;

export type RefusalKind = (typeof REFUSAL_KINDS)[number];

/** A request that the service turns down, with the reason for whoever made it. */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(
    readonly kind: RefusalKind,
    readonly words: Required<Translated>,
  ) {
    super(words.en);
  }
}

/** Makes the refusals of one topic's messages: `refuse("forbidden", (say) => say.closed)`. */
export function refuser<Topic>(topic: { en: Topic; pt: Topic }) {
  return (kind: RefusalKind, words: (say: Topic) => string): Refusal =>
    new Refusal(kind, { en: words(topic.en), pt: words(topic.pt) });
}

export const refuse = refuser(service);

/** Refuses what does not exist, and also what is another's, so that the two cannot be told apart. */
export const notFound = (): Refusal => refuse("not-found", (say) => say.notFound);

/** Reads a file with the command line's own code, and refuses it in that code's words. */
export function refusingBadFile<Read>(read: () => Read, reworded?: (words: string) => string): Read {
  try {
    return read();
  } catch (error) {
    throw asRefusal(error, reworded);
  }
}

/** A wrong call of the command line's code as a refusal. Any other error stays as it is. */
export function asRefusal(error: unknown, reworded = (words: string) => words): unknown {
  return error instanceof UsageError
    ? new Refusal("invalid", { en: reworded(error.in("en")), pt: reworded(error.in("pt")) })
    : error;
}
