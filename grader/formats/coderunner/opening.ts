import { decodeText } from "../../support/encoding.ts";

/** How much of a file is read to tell whether it is Moodle XML. */
export const OPENING_BYTES = 8192;

const BEFORE_ROOT = /<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>[]*(\[.*?\]\s*)?>/gs;

/** Tells whether a file that starts with these bytes is a question bank, whose root element is `quiz`. */
export function isMoodleXml(opening: Buffer): boolean {
  return /^\s*<quiz[\s/>]/.test(decodeText(opening).replace(BEFORE_ROOT, ""));
}
