import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

export { fold } from "../../judge/admission/file-names.ts";
export { isJunk } from "../../support/junk.ts";

// An accented letter where a name would have one: a capital that follows no small letter, or a small one inside a word.
const LIKELY_LETTER = /(?<!\p{Ll})[ÁÀÂÃÄÇÉÈÊÍÓÔÕÖÚÜÑ]|(?<=\p{L})(?<!\p{Lu}{2})[áàâãäçéèêëíïóôõöúüñß]/gu;

/** One name's bytes, which nothing labels. CP850 has the letters of CP437, and ã and õ besides. */
export function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString().normalize();
  const dos = iconv.decode(bytes, "cp850");
  const windows = iconv.decode(bytes, "windows-1252");
  const likely = (name: string) => name.match(LIKELY_LETTER)?.length ?? 0;
  return likely(windows) > likely(dos) ? windows : dos;
}

/** It is made when it is first needed, because that would slow the start of every judging. */
let collator: Intl.Collator | undefined;

/** Alphabetical, with 2 before 10, and the same in every locale. */
export function compareNames(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b) || Number(a > b) - Number(a < b);
}
