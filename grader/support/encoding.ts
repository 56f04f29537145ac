import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** The encodings that editors and spreadsheets save, by the detector's names. With more to choose from, it misreads short texts. */
const ENCODINGS: Record<string, Encoding> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
};

/** How these bytes were saved. A BOM is believed even if a stray byte follows, where the detector would not. */
export function encodingOf(bytes: Uint8Array): Encoding {
  const options = { includeEncodings: Object.keys(ENCODINGS), maxBytes: Number.MAX_SAFE_INTEGER, compatNames: false };
  return getBOMEncoding(bytes) ?? (ENCODINGS[chardet.detect(bytes, options).encoding ?? "utf-8"] as Encoding);
}

/** A file's text with no BOM and with `\n` line ends, however it was saved. */
export function decodeText(bytes: Uint8Array): string {
  const text = iconv.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), encodingOf(bytes));
  return text.replace(/^\ufeff+/, "").replace(/\r\r\n|\r\n?/g, "\n");
}
