import { posix } from "node:path";
import { importing } from "../../messages/import.ts";
import type { Translated } from "../../messages/lang.ts";
import { decoded } from "../../statement/assets.ts";
import { withoutTitle } from "../html-page.ts";
import type { Content } from "../imported.ts";
import { type Package, settingsOf, textOf } from "./package.ts";
import { chooseStatements, formOf, languageCodeOf } from "./statement-files.ts";
import { convertStatement } from "./statement-text.ts";

export interface Statement {
  title: Translated;
  statement: Translated;
  files: Record<string, Content>;
}

const IMAGE = /!\[([^\]\n]*)\]\((?:<([^>\n]*)>|([^)\s]*))[^)\n]*\)/g;
const EMBEDDED = /^data:image\/(png|jpeg|gif|webp);/;
const KINDS = ["png", "jpg", "jpeg", "gif", "webp", "svg"];
const MOST_IMAGE_BYTES = 5 * 2 ** 20;

export async function readStatement(kattis: Package, id: string): Promise<Statement> {
  const read: Statement = { title: {}, statement: {}, files: {} };
  for (const [lang, { text, pdf }] of chooseStatements(kattis)) {
    const { markdown = "", title: own = "" } = text ? await convertStatement(kattis, text) : {};
    const title = (kattis.isLegacy && own) || nameIn(kattis, languageCodeOf(text ?? pdf)) || own || id;
    const body = formOf(text) === "html" ? withoutTitle(markdown, title) : markdown;
    const parts = [
      text && (await withImages(kattis, body, posix.dirname(text), read.files)),
      pdf && linkToPdf(kattis, pdf, read.files),
    ];
    read.title[lang] = title;
    read.statement[lang] = `${parts.filter(Boolean).join("\n\n") || title}${credit(kattis)}\n`;
  }
  if (Object.keys(read.title).length > 0) return read;
  const title = nameIn(kattis, "en") || id;
  return { title: { en: title }, statement: { en: title + credit(kattis) }, files: {} };
}

/** Gives the problem's name in a language. As in DOMjudge, the one in problem.yaml wins. */
function nameIn({ meta, domjudge }: Package, code: string): string {
  return textOf(settingsOf(meta.name)[code]) || textOf(meta.name) || textOf(domjudge.name);
}

/** Adds a PDF to `files`, and gives the Markdown that links to it. */
function linkToPdf(kattis: Package, path: string, files: Statement["files"]): string {
  const name = posix
    .basename(path)
    .toLowerCase()
    .replace(/^problem/, "statement");
  files[name] = () => kattis.read(path);
  kattis.notes.push((lang) => importing[lang].pdf(name));
  return `[${name}](${name})`;
}

/** Adds the statement's images to `files`. One that cannot be shown leaves its name in the text. */
async function withImages(kattis: Package, text: string, folder: string, files: Statement["files"]): Promise<string> {
  const addresses = new Map<string, string>();
  for (const [, , bracketed, name = bracketed ?? ""] of text.matchAll(IMAGE)) {
    if (EMBEDDED.test(name)) continue;
    const stem = posix.join(folder, kattis.has(posix.join(folder, name)) ? name : decoded(name));
    const path = [stem, ...KINDS.map((kind) => `${stem.replace(/\.(pdf|eps)$/, "")}.${kind}`)].find(
      (one) => !one.startsWith("..") && KINDS.includes(posix.extname(one).slice(1).toLowerCase()) && kattis.has(one),
    );
    const bytes = path && (await kattis.read(path));
    if (path && bytes && bytes.length <= MOST_IMAGE_BYTES) {
      const address = `images/${posix.relative(folder, path).replace(/^(\.\.\/)+/, "")}`;
      addresses.set(name, address);
      files[address] = bytes;
    } else kattis.note((say) => say.image(name));
  }
  return text.replace(IMAGE, (whole, alt: string, bracketed?: string, plain = "") => {
    if (EMBEDDED.test(bracketed ?? plain)) return whole;
    const address = addresses.get(bracketed ?? plain);
    return address ? `![${alt}](<${address}>)` : `(${bracketed ?? plain})`;
  });
}

/** Writes the line of authors, source and licence, because most licences ask that a problem keep its credit. */
function credit({ meta }: Package): string {
  const names = (value: unknown): string[] =>
    [value].flat().map((one) => textOf(settingsOf(one).name ?? one).replace(/\s*<.*>$/, ""));
  const authors = settingsOf(meta.credits).authors ?? meta.credits ?? meta.author;
  const parts = [authors, meta.source, meta.rights_owner, meta.license].flatMap(names);
  const line = [...new Set(parts)].filter((part) => part !== "" && part !== "unknown").join(" · ");
  return line && `\n\n---\n\n${line}`;
}
