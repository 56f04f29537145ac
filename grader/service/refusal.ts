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
