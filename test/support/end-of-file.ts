// Modules are loaded once for many test files, so a hook at the top of one would serve only the first of them.

const waiting: (() => unknown)[] = [];

/** Has `tidy` called once, when the current test file ends. It may be asked for at any time, in a test too. */
export function atEndOfFile(tidy: () => unknown): void {
  waiting.push(tidy);
}

/** setup.ts calls this. The latest goes first. */
export async function endFile(): Promise<void> {
  for (const tidy of waiting.splice(0).reverse()) await tidy();
}
