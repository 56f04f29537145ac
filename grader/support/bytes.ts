import { isUtf8 } from "node:buffer";

const ESCAPE_BASE = 0xdc00;
const ESCAPED = /([\udc80-\udcff])/u;

/** UTF-8 that loses nothing: a byte that fits no character becomes a lone surrogate, as in Python's surrogateescape. */
export function decodeBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const units = Buffer.alloc(2 * bytes.length);
  let size = 0;
  for (let at = 0; at < bytes.length; ) {
    const length = characterLength(bytes, at);
    if (length > 1) size += units.write(bytes.toString("utf8", at, at + length), size, "utf16le");
    else size = units.writeUInt16LE((bytes[at] as number) + (length === 0 ? ESCAPE_BASE : 0), size);
    at += length || 1;
  }
  return units.toString("utf16le", 0, size);
}

/** The inverse of `decodeBytes`. */
export function encodeBytes(text: string): Buffer {
  if (!ESCAPED.test(text)) return Buffer.from(text);
  const parts = text.split(ESCAPED);
  return Buffer.concat(
    parts.map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part))),
  );
}

/** Zero where no character starts. */
function characterLength(bytes: Buffer, at: number): number {
  const lead = bytes[at] as number;
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4 || ((bytes[at + 1] ?? 0) & 0xc0) !== 0x80) return 0;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  return at + length <= bytes.length && isUtf8(bytes.subarray(at, at + length)) ? length : 0;
}

/** Valid Unicode for a result or a page, in which a byte that fits no character reads `\xe9`. */
export function showBytes(text: string): string {
  return text.replace(/\p{Cs}/gu, (unit) =>
    ESCAPED.test(unit) ? `\\x${(unit.charCodeAt(0) - ESCAPE_BASE).toString(16)}` : "\ufffd",
  );
}
