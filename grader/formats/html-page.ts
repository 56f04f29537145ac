import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { fold } from "../classroom/intake/names.ts";
import { decodeText } from "../support/encoding.ts";
import { type NewAddress, toMarkdown } from "./html-to-markdown.ts";

const MAX_PAGE_BYTES = 2 * 2 ** 20;

/** Converts a statement saved as HTML to Markdown. Gives undefined for one that is too large or too deeply nested. */
export function pageToMarkdown(bytes: Buffer, newAddress: NewAddress): string | undefined {
  if (bytes.length > MAX_PAGE_BYTES) return undefined;
  const html = decodeHtml(bytes);
  try {
    return toMarkdown(/<[a-z!]/i.test(html) ? html : `<pre>${html}</pre>`, newAddress);
  } catch (error) {
    // Tags that are nested thousands deep overflow the stack.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Follows a page's own charset only where it names an unusual one, because pages often mistake UTF-8 for Latin-1. */
function decodeHtml(bytes: Buffer): string {
  const declared = /charset=["']?([\w-]+)/i.exec(bytes.toString("latin1", 0, 4096))?.[1] ?? "";
  const isUsual = /^(utf|ucs|(us-)?ascii|latin-?1$|iso-?8859-?1$)/i.test(declared);
  const isFollowed = !isUsual && iconv.encodingExists(declared) && !isUtf8(bytes);
  return decodeText(isFollowed ? Buffer.from(iconv.decode(bytes, declared)) : bytes);
}

/** Removes a first heading that repeats the title, because Juiz writes the title itself. */
export function withoutTitle(markdown: string, title: string): string {
  return markdown.replace(/^#+ (.*)\n*/, (line, words: string) =>
    fold(title) !== "" && fold(words).endsWith(fold(title)) && line.startsWith("# ") ? "" : line,
  );
}
