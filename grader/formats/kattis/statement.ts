import { posix } from "node:path";
import { LANGS, type Lang, type Translated } from "../../messages/lang.ts";
import { tokensIn } from "../../statement/markdown.ts";
import { mathMl } from "../../statement/maths.ts";
import type { Content } from "../imported.ts";
import { latexToMarkdown } from "./latex.ts";
import { type Package, settingsOf, textOf } from "./package.ts";

export interface Statement {
  title: Translated;
  statement: Translated;
  files: Record<string, Content>;
}

const STATEMENT = /^(?:problem_)?statement\/problem(?:\.([\w-]+))?\.(md|tex|pdf)$/;
const IMAGE = /!\[([^\]\n]*)\]\((?:<([^>\n]*)>|([^)\s]*))[^)\n]*\)/g;
const KINDS = ["png", "jpg", "jpeg", "gif", "webp", "svg"];
const MOST_IMAGE_BYTES = 5 * 2 ** 20;
const MOST_LATEX = 100_000;

export async function readStatement(kattis: Package, id: string): Promise<Statement> {
  const all = kattis.paths.filter((path) => STATEMENT.test(path));
  const usable = all.filter((path) => !path.endsWith(".pdf"));
  const codeOf = (path = ""): string => STATEMENT.exec(path)?.[1] ?? "en";
  const chosen = new Map<Lang, string>();
  for (const lang of LANGS) {
    const path = usable.find((one) => codeOf(one) === lang) ?? usable.find((one) => codeOf(one).startsWith(`${lang}-`));
    if (path) chosen.set(lang, path);
  }
  const [first] = usable;
  if (chosen.size === 0) kattis.note((say) => (first ? say.foreign(first) : say.noStatement));
  if (chosen.size === 0 && first) chosen.set("en", first);
  const others = all.filter((path) => ![...chosen.values()].includes(path));
  kattis.noteAll(others, (say, list) => say.statements(list));
  const nameIn = (code: string): string => textOf(settingsOf(kattis.meta.name)[code]) || textOf(kattis.meta.name);
  const read: Statement = { title: {}, statement: {}, files: {} };
  for (const [lang, path] of chosen) {
    const { markdown, title } = await convert(kattis, path);
    read.title[lang] = (kattis.isLegacy && title) || nameIn(codeOf(path)) || title || id;
    read.statement[lang] = `${await withImages(kattis, markdown, posix.dirname(path), read.files)}${credit(kattis)}\n`;
  }
  const title = { en: nameIn("en") || id };
  return chosen.size > 0 ? read : { ...read, title, statement: { en: title.en + credit(kattis) } };
}

async function convert(kattis: Package, path: string): Promise<{ markdown: string; title?: string }> {
  const text = await kattis.text(path);
  const constant = (whole: string, name: string): string => kattis.constant(name) ?? whole;
  const converted = path.endsWith(".md")
    ? { markdown: kattis.withConstants(text).replace(/\{\{(nextsample|remainingsamples)\}\}/g, ""), unknown: [] }
    : latexToMarkdown(text.slice(0, MOST_LATEX).replace(/\\constant\{([\w.]+)\}/g, constant));
  const unknown: string[] = [...converted.unknown];
  if (path.endsWith(".tex") && text.length > MOST_LATEX) unknown.push(`> ${MOST_LATEX / 1000} KB`);
  let markdown = converted.markdown.trim();
  // A formula that does not render would make the whole statement invalid, so it is shown as code.
  for (const { content, markup } of tokensIn(markdown, "math").filter((token) => !renders(token))) {
    markdown = markdown.replaceAll(markup + content + markup, () => `\`${content}\``);
    unknown.push(markup + content + markup);
  }
  kattis.noteAll(unknown, (say, list) => say.latex(path, list));
  return { ...converted, markdown };
}

function renders({ content, markup }: { content: string; markup: string }): boolean {
  try {
    return Boolean(mathMl(content, markup === "$$"));
  } catch {
    return false;
  }
}

/** Adds the statement's images to `files`. One that cannot be shown leaves its name in the text. */
async function withImages(kattis: Package, text: string, folder: string, files: Statement["files"]): Promise<string> {
  const addresses = new Map<string, string>();
  for (const [, , bracketed, name = bracketed ?? ""] of text.matchAll(IMAGE)) {
    const stem = posix.join(folder, name);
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
  return text.replace(IMAGE, (_, alt: string, bracketed?: string, plain = "") => {
    const address = addresses.get(bracketed ?? plain);
    return address ? `![${alt}](<${address}>)` : `(${bracketed ?? plain})`;
  });
}

/** Most licences of these problems ask that they keep their credit. */
function credit({ meta }: Package): string {
  const names = (value: unknown): string[] =>
    [value].flat().map((one) => textOf(settingsOf(one).name ?? one).replace(/\s*<.*>$/, ""));
  const authors = settingsOf(meta.credits).authors ?? meta.credits ?? meta.author;
  const parts = [authors, meta.source, meta.rights_owner, meta.license].flatMap(names);
  const line = [...new Set(parts)].filter((part) => part !== "" && part !== "unknown").join(" · ");
  return line && `\n\n---\n\n${line}`;
}
