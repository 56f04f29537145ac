import { posix } from "node:path";
import MarkdownIt from "markdown-it";
import { importing } from "../../messages/import.ts";
import { decoded } from "../../statement/assets.ts";
import { pageToMarkdown, withoutTitle } from "../html-page.ts";
import { toMarkdown } from "../html-to-markdown.ts";
import { unusable } from "./notes.ts";
import type { Question } from "./question.ts";

/** What the address of a file that is embedded in the question starts with. */
const EMBEDDED = "@@PLUGINFILE@@/";
const IMAGE = /\.(png|jpe?g|gif|webp|svg)$/i;

/** Gives the question's text as Markdown. The files that it shows or links to join the question's. */
export function readStatement(question: Question, title: string): string {
  const { format = "html" } = question.xml.child("questiontext").attributes;
  const html = `<div>${asHtml(question.xml.text("questiontext"), format)}</div>`;
  const embedded = question.xml.child("questiontext").files();
  const markdown = pageToMarkdown(Buffer.from(html), (given, isImage) =>
    newAddress(question, embedded, given.trim(), isImage),
  );
  if (markdown === undefined) throw unusable((say) => say.statement);
  return withoutTitle(markdown, title) || toMarkdown(asHtml(title, "plain_text"), () => undefined);
}

function asHtml(text: string, format: string): string {
  const markdown = new MarkdownIt({ html: true });
  if (format === "markdown") return markdown.render(text.replace(/\\[()[\]]/g, "\\$&"));
  if (format === "html") return text;
  return (format === "plain_text" ? markdown.utils.escapeHtml(text) : text).replace(/(?<!>)\n/g, "<br>\n");
}

function newAddress(
  question: Question,
  embedded: Map<string, Buffer>,
  given: string,
  isImage: boolean,
): string | undefined {
  if (isImage ? /^data:image\/(png|jpeg|gif|webp);/.test(given) : /^(https?|mailto):/i.test(given)) return given;
  if (!isImage && /^#|^$/.test(given)) return undefined;
  const name = decoded(given.slice(EMBEDDED.length).replace(/[?#].*$/, "")).normalize();
  const bytes = given.startsWith(EMBEDDED) ? embedded.get(name) : undefined;
  if (!bytes || (isImage && !IMAGE.test(name))) {
    question.note((say) => say.lostAddress(given.slice(0, 200)));
    return undefined;
  }
  const path = posix.join(isImage ? "images" : "attachments", posix.join("/", name));
  if (!isImage && !(path in question.files)) question.notes.push((lang) => importing[lang].pdf(path));
  question.files[path] = bytes;
  return path.replace(/[%#?]/g, encodeURIComponent);
}
