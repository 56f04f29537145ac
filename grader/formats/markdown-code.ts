/** Gives a run of backticks that is longer than any in the text, and at least `least` long. */
export function ticksAround(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), least));
}

/** Writes text as a Markdown block of code, with a blank line on each side. */
export function fenced(text: string): string {
  const fence = ticksAround(text, 3);
  return `\n\n${fence}\n${text.trimEnd()}\n${fence}\n\n`;
}
