// What the words of a text say about whether it asks for input or gives an answer.

const QUESTION_END = /([:?>=：？»]|[:?]\s*[([][^()[\]]*[)\]])$/;
const REQUEST = new RegExp(
  "^((please|por favor),? )?(enter|type in|give|insert|choose|select|provide|press|(input|type|write) (a|an|the|your)|" +
    "introduz[a]?|insira|insere|digit[ae]|escrev[ae]|indi(ca|que)|escolh[ae]|prima|qual|quant[oa]s)(\\s|$)",
  "i",
);
const IN_SEQUENCE =
  /(^|\s)(next|another|other|again|more|second|third|fourth|last|pr[óo]xim[oa]|seguinte|outr[oa]|mais|segund[oa]|terceir[oa]|[úu]ltim[oa])\b/i;
const QUESTION_WORD = /^(what|which|who|whom|whose|how|where|when|que|quem|quais|onde|como|quando)\s/i;
/** Such as `>`, `?`, `2:` and `2)`. Any other text without a letter is more likely an answer. */
const BARE_SIGN = /^([#[(]?\d*[\])º]?\s*[:?]|\d+[)º]|[-=]*>+|[$»›→])$/;

/** Whether it ends like a question or starts like a request. */
export function asks(text: string): boolean {
  return QUESTION_END.test(text.trim()) || REQUEST.test(text.trim());
}

/** Whether it starts like a question. That alone is too little, since an answer may start so too. */
export function startsQuestion(text: string): boolean {
  return QUESTION_WORD.test(text.trim());
}

/** Whether it has a word such as "next" or "second", as a later prompt of a series does. */
export function continuesSeries(text: string): boolean {
  return IN_SEQUENCE.test(text);
}

export function sharesWord(text: string, other: string): boolean {
  const words = (whole: string): string[] => whole.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return words(text).some((word) => words(other).includes(word));
}

export function isBareSign(text: string): boolean {
  return BARE_SIGN.test(text.trim());
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** The same for two texts that differ only in their numbers, their spaces and their capitals. */
export function shapeOf(text: string): string {
  return text
    .replace(/-?\d+([.,]\d+)?/g, "0")
    .replace(/\s+/g, "")
    .toLowerCase();
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\S+/g) ?? [];
}

/** The source of a pattern that matches any of these texts with any numbers in it, the longest first. */
export function anyOf(texts: Iterable<string>): string {
  const patterns = [...texts].map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\d+/g, "\\d{1,20}"));
  return `(?:${[...new Set(patterns)].sort((one, other) => other.length - one.length).join("|")})`;
}
