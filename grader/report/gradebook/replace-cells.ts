import iconv from "iconv-lite";
import { encodingOf } from "../../support/encoding.ts";

/**
 * Changes one column of a CSV file and keeps every other byte, which parsing and writing it again would not.
 * `valueFor` gets a row's cells as they are written, with any quotes, and only their ASCII can be relied on.
 */
export function replaceCells(
  bytes: Uint8Array,
  delimiter: string,
  column: number,
  valueFor: (written: string[]) => string | undefined,
): Uint8Array {
  const detected = encodingOf(bytes);
  const encoding = detected.startsWith("utf-16") ? detected : "latin1";
  const text = iconv.decode(Buffer.from(bytes), encoding, { stripBOM: false });
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const cell = new RegExp(`((?: *"[^"]*(?:""[^"]*)*")?[^${mark}\\r\\n]*)(${mark}|[\\r\\n]+|$)`, "g");
  const start = /^(\ufeff|\u00ef\u00bb\u00bf)*/.exec(text)?.[0] ?? "";
  const parts = [start];
  let row: string[] = [];
  for (const [, written = "", end = ""] of text.slice(start.length).matchAll(cell)) {
    row.push(written);
    if (end === delimiter) continue;
    const value = valueFor(row);
    if (value !== undefined)
      row[column] = row[column]?.startsWith('"') || value.includes(delimiter) ? `"${value}"` : value;
    parts.push(row.join(delimiter), end);
    row = [];
  }
  return iconv.encode(parts.join(""), encoding, { addBOM: false });
}
