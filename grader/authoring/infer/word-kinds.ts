export type WordKind = "int" | "float" | "digits" | "joined" | "word";

const INTEGER = /^(0|-?[1-9]\d*)$/;
const DECIMAL = /^-?(0|[1-9]\d*)(\.\d+)?$/;
const DIGITS = /^\d+$/;
const JOINED = /^-?\d+(?:([:/,;-])-?\d+)(?:\1-?\d+)*$/;

/** What all of these words are. Undefined if only some are numbers, since two things have then been taken for one. */
export function kindOfWords(words: string[]): WordKind | undefined {
  if (words.every((word) => INTEGER.test(word))) return "int";
  if (words.every((word) => DECIMAL.test(word))) return "float";
  if (words.every((word) => DIGITS.test(word))) return "digits";
  if (separatorOf(words) !== undefined) return "joined";
  // Single characters are of one kind even if some are digits.
  return !words.some(isNumber) || words.every((word) => [...word].length === 1) ? "word" : undefined;
}

export function isNumber(word: string): boolean {
  return /^[+-]?\d+(\.\d+)?$/.test(word);
}

/** For words such as 12:30 or 1,2,3: the one character that joins the numbers in all of them. */
export function separatorOf(words: string[]): string | undefined {
  const used = new Set(words.filter((word) => !INTEGER.test(word)).map((word) => JOINED.exec(word)?.[1]));
  const [separator] = used;
  if (used.size !== 1 || (separator === "-" && words.some((word) => /^-|--/.test(word)))) return undefined;
  return separator;
}
