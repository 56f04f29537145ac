import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import iconv from "iconv-lite";
import { fold } from "../../classroom/intake/names.ts";
import type { Lang } from "../../messages/lang.ts";
import { decoded } from "../../statement/assets.ts";
import { decodeText, encodingOf } from "../../support/text.ts";
import { joinPath } from "../source.ts";
import type { Draft } from "./draft.ts";
import { linkTo, toMarkdown } from "./markdown.ts";

const MAX_HTML_BYTES = 2 * 2 ** 20;
const IMAGE = /\.(png|jpe?g|gif|webp|svg)$/i;
const COMMON_WORDS = {
  en: /\b(the|of|and|is|with|line|each)\b/gi,
  pt: /(?<!\p{L})(de|que|uma?|com|linha|cada|não|é)(?!\p{L})/giu,
};

/** The statement as Markdown. Its images and its PDF join the draft's files. */
export async function readStatement(draft: Draft, title: string): Promise<string> {
  const files = ["Description", "PDF"].flatMap((attribute) => draft.file(attribute) ?? []);
  const parts: string[] = [];
  for (const file of new Set(files)) {
    const bytes = await draft.source.read(file);
    const isPdf = bytes.subarray(0, 1024).includes("%PDF-") || /\.pdf$/i.test(file);
    const converted = isPdf || bytes.length > MAX_HTML_BYTES ? undefined : convert(draft, decodeHtml(bytes));
    if (converted !== undefined) parts.push(withoutTitle(converted, title));
    else {
      const name = draft.keep(file, isPdf ? "statement.pdf" : "statement.html");
      parts.push(`[${name}](${linkTo(name)})`);
      if (!isPdf) draft.note((say) => say.notConverted(name));
    }
  }
  const text = parts.filter(Boolean).join("\n\n");
  if (text === "") draft.note((say) => say.noStatement);
  return `${text || toMarkdown(title, () => undefined)}\n`;
}

/** Pages often declare Latin-1 and are UTF-8, or the reverse, so a declaration counts only where the bytes leave doubt. */
function decodeHtml(bytes: Buffer): string {
  const declared = /charset=["']?([\w-]+)/i.exec(bytes.toString("latin1", 0, 4096))?.[1] ?? "";
  const isDoubtful = !isUtf8(bytes) && encodingOf(bytes) === "windows-1252";
  const isOther = !/^(utf|ucs|(us-)?ascii|latin-?1$|iso-?8859-?1$)/i.test(declared) && iconv.encodingExists(declared);
  return decodeText(isDoubtful && isOther ? Buffer.from(iconv.decode(bytes, declared)) : bytes);
}

function convert(draft: Draft, html: string): string | undefined {
  try {
    return toMarkdown(/<[a-z!]/i.test(html) ? html : `<pre>${html}</pre>`, (given, isImage) =>
      newAddress(draft, given.trim(), isImage),
    );
  } catch (error) {
    // Tags nested thousands deep.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function newAddress(draft: Draft, given: string, isImage: boolean): string | undefined {
  if (isImage ? /^data:image\/(png|jpeg|gif|webp);/.test(given) : /^(https?|mailto):/i.test(given)) return given;
  if (!isImage && /^#|^$/.test(given)) return undefined;
  const name = decoded(given).replace(/^.*\bimage[?/+=]|[?#].*$/g, "");
  const { tree, folder } = draft;
  const file = tree.file(joinPath(folder, "images"), name) ?? tree.file(folder, name);
  // A link to any other file could hand out a test or the solution.
  if (file && (IMAGE.test(file) || (!isImage && /\.pdf$/i.test(file))))
    return draft.keep(file, `images/${posix.basename(file)}`).replace(/[%#?]/g, encodeURIComponent);
  draft.note((say) => say.lostAddress(given.slice(0, 200)));
  return undefined;
}

/** Juiz writes the title itself. */
function withoutTitle(markdown: string, title: string): string {
  return markdown.replace(/^#+ (.*)\n*/, (line, words: string) =>
    fold(title) !== "" && fold(words).endsWith(fold(title)) && line.startsWith("# ") ? "" : line,
  );
}

/** Mooshak does not record it. */
export function likelyLang(text: string): Lang {
  const count = (lang: Lang): number => text.match(COMMON_WORDS[lang])?.length ?? 0;
  return count("pt") > count("en") ? "pt" : "en";
}
