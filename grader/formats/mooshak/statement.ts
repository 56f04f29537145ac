import { posix } from "node:path";
import { importing } from "../../messages/import.ts";
import { decoded } from "../../statement/assets.ts";
import { pageToMarkdown, withoutTitle } from "../html-page.ts";
import { linkTo, toMarkdown } from "../html-to-markdown.ts";
import { joinPath } from "../source.ts";
import type { Draft } from "./draft.ts";

const IMAGE = /\.(png|jpe?g|gif|webp|svg)$/i;

/** Gives the statement as Markdown. Its images and its PDF join the draft's files. */
export async function readStatement(draft: Draft, title: string): Promise<string> {
  const files = ["Description", "PDF"].flatMap((attribute) => draft.file(attribute) ?? []);
  const parts: string[] = [];
  for (const file of new Set(files)) {
    const bytes = await draft.source.read(file);
    const isPdf = bytes.subarray(0, 1024).includes("%PDF-") || /\.pdf$/i.test(file);
    const converted = isPdf
      ? undefined
      : pageToMarkdown(bytes, (given, isImage) => newAddress(draft, given.trim(), isImage));
    if (converted !== undefined) parts.push(withoutTitle(converted, title));
    else {
      const name = draft.keep(file, isPdf ? "statement.pdf" : "statement.html");
      parts.push(`[${name}](${linkTo(name)})`);
      if (isPdf) draft.notes.push((lang) => importing[lang].pdf(name));
      else draft.note((say) => say.notConverted(name));
    }
  }
  const text = parts.filter(Boolean).join("\n\n");
  if (text === "") draft.note((say) => say.noStatement);
  return `${text || toMarkdown(title, () => undefined)}\n`;
}

function newAddress(draft: Draft, given: string, isImage: boolean): string | undefined {
  if (isImage ? /^data:image\/(png|jpeg|gif|webp);/.test(given) : /^(https?|mailto):/i.test(given)) return given;
  if (!isImage && /^#|^$/.test(given)) return undefined;
  const name = decoded(given).replace(/^.*\bimage[?/+=]|[?#].*$/g, "");
  const { tree, folder } = draft;
  const file = tree.file(joinPath(folder, "images"), name) ?? tree.file(folder, name);
  // Only images and PDFs are kept, because a link to any other file could hand out a test or the solution.
  if (file && (IMAGE.test(file) || (!isImage && /\.pdf$/i.test(file))))
    return draft.keep(file, `images/${posix.basename(file)}`).replace(/[%#?]/g, encodeURIComponent);
  draft.note((say) => say.lostAddress(given.slice(0, 200)));
  return undefined;
}
