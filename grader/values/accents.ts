// Unicode writes an accented letter either as one character, which is composed, or as a letter and a combining accent.
// The two look the same, and which one a file holds depends on the program that saved it.

import type { Value } from "./value.ts";

/** The ways in which the texts in some plain JSON write their accents: none, one or both. */
export function accentForm(data: unknown): ("composed" | "decomposed")[] {
  const text = JSON.stringify(data);
  if (!/\P{ASCII}/u.test(text)) return [];
  return [
    ...(text.normalize("NFD") === text ? [] : ["composed" as const]),
    ...(text.normalize("NFC") === text ? [] : ["decomposed" as const]),
  ];
}

/** The same value with every accent composed. */
export function composed(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_, part) => (typeof part === "string" ? part.normalize() : part));
}

/** Writes each combining accent as an escape, so that it does not look like the composed letter. */
export function showCombining(text: string): string {
  return text.replace(/[\u0300-\u036f]/g, (accent) => `\\u0${accent.charCodeAt(0).toString(16)}`);
}
