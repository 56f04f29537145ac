export type OutputMatch = "same" | "presentation" | "different";

/** Line ends, a BOM and trailing white space never matter; other spacing and letter case are presentation. */
export function compareOutput(expected: string, actual: string): OutputMatch {
  if (expected === actual || tidy(expected) === tidy(actual)) return "same";
  return loosen(expected) === loosen(actual) ? "presentation" : "different";
}

export function tidy(text: string): string {
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  return lines
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd();
}

function loosen(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ").trim();
}
