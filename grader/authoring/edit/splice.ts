// Edits a YAML file as bytes, so that all that is not edited stays as it was saved.

import iconv from "iconv-lite";
import { encodingOf } from "../../support/encoding.ts";

/** Text to put at an offset, in place of so many characters if any. It is given the file's encoding and line ends. */
export type Insertion = [offset: number, text: string, replaced?: number];

/** `plan` is given the file's text, and gives the insertions in the order of their offsets. */
export function spliced(bytes: Buffer, plan: (text: string) => Insertion[]): Buffer {
  const encoding = encodingOf(bytes);
  const raw = iconv.decode(bytes, encoding, { stripBOM: false });
  const marks = /^\ufeff*/.exec(raw)?.[0].length ?? 0;
  const lineEnd = /\r*\n|\r/.exec(raw)?.[0] ?? "\n";
  const encode = (text: string): Buffer => iconv.encode(text, encoding);
  const byteAt = (offset: number): number => encode(raw.slice(0, marks + offset)).length;
  const lacking = (character: string): string =>
    iconv.decode(encode(character), encoding) === character ? character : escaped(character, /./gsu);
  const parts: Buffer[] = [];
  let copied = 0;
  // A lone carriage return becomes a line end of the same length, so that offsets still hold.
  for (const [offset, text, replaced = 0] of plan(raw.slice(marks).replace(/\r(?!\n)/g, "\n"))) {
    const inserted = encode(text.replace(/\P{ASCII}/gu, lacking).replaceAll("\n", lineEnd));
    parts.push(bytes.subarray(copied, byteAt(offset)), inserted);
    copied = byteAt(offset + replaced);
  }
  return Buffer.concat([...parts, bytes.subarray(copied)]);
}

export function indentAt(text: string, offset: number): string {
  return /^ */.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}

/** Writes the characters that match as escapes, which is right only inside double quotes. */
export function escaped(text: string, characters: RegExp): string {
  return text.replace(characters, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
  });
}
