import { createHash } from "node:crypto";
import { distance } from "fastest-levenshtein";

/** Matches controls other than tab and newline, and the marks that reorder or hide text. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff\ufffe\uffff]|\p{Cs}/gu;

/** Makes text from a student's program harmless to a terminal, and valid in XML. */
export function escapeControls(text: string): string {
  return text.replace(UNSAFE, (char) => {
    const code = char.charCodeAt(0).toString(16);
    return code.length <= 2 ? `\\x${code.padStart(2, "0")}` : `\\u${code.padStart(4, "0")}`;
  });
}

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** The candidate that `word` is most likely a slip for. */
export function closest(word: string, candidates: readonly string[]): string | undefined {
  const fold = (text: string): string =>
    text
      .normalize("NFD")
      .replace(/[\p{M}_-]/gu, "")
      .toLowerCase()
      .slice(0, 100);
  const scored = candidates.map((candidate) => ({ candidate, edits: distance(fold(word), fold(candidate)) }));
  const best = scored.sort((a, b) => a.edits - b.edits)[0];
  return best && best.edits <= Math.max(1, Math.ceil(word.length / 4)) ? best.candidate : undefined;
}
