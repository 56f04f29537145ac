// Converts one file of a statement to Markdown, whichever form it has.
import { posix } from "node:path";
import { tokensIn } from "../../statement/markdown.ts";
import { mathMl } from "../../statement/maths.ts";
import { pageToMarkdown } from "../html-page.ts";
import { fenced } from "../markdown-code.ts";
import { latexToMarkdown } from "./latex.ts";
import { expandMacros, MOST_LATEX, type ReadInput } from "./latex-macros.ts";
import type { Package } from "./package.ts";
import { formOf } from "./statement-files.ts";

interface Converted {
  markdown: string;
  title?: string;
  /** What the instructor should check, because it was not understood. */
  unknown?: string[];
}

const MOST_INPUT_FILES = 100;

/** Gives a statement as Markdown whose formulas all render, and notes what was not understood. */
export async function convertStatement(kattis: Package, path: string): Promise<Converted> {
  const { title, unknown = [], ...converted } = await convert(kattis, path);
  let markdown = converted.markdown.trim();
  // A formula that does not render would make the whole statement invalid, so it is shown as code.
  for (const { content, markup } of tokensIn(markdown, "math").filter((token) => !renders(token))) {
    markdown = markdown.replaceAll(markup + content + markup, () => `\`${content}\``);
    unknown.push(markup + content + markup);
  }
  kattis.noteAll(unknown, (say, list) => say.latex(path, list));
  return { markdown, title };
}

async function convert(kattis: Package, path: string): Promise<Converted> {
  if (formOf(path) === "tex") return convertLatex(kattis, path);
  if (formOf(path) === "html") return convertHtml(kattis, path);
  const text = await kattis.text(path);
  if (formOf(path) === "txt") return { markdown: fenced(text) };
  return { markdown: kattis.withConstants(text).replace(/\{\{(nextsample|remainingsamples)\}\}/g, "") };
}

async function convertLatex(kattis: Package, path: string): Promise<Converted> {
  const text = await kattis.text(path);
  const { latex, endless } = expandMacros(text.slice(0, MOST_LATEX), await inputsOf(kattis, path, text));
  if (endless) kattis.note((say) => say.endlessMacro(path, endless));
  const constant = (whole: string, name: string): string => kattis.constant(name) ?? whole;
  const converted = latexToMarkdown(latex.replace(/\\constant\{([\w.]+)\}/g, constant));
  if (text.length > MOST_LATEX) converted.unknown.push(`> ${MOST_LATEX / 1000} KB`);
  return converted;
}

/** Reads the package's LaTeX files ahead, because expanding macros cannot wait for a file. */
async function inputsOf(kattis: Package, path: string, text: string): Promise<ReadInput> {
  const texts = new Map<string, string>();
  const paths = /\\(input|include)\b/.test(text) ? kattis.paths.filter((one) => one.endsWith(".tex")) : [];
  for (const one of paths.slice(0, MOST_INPUT_FILES)) {
    const bytes = await kattis.read(one).catch(() => undefined);
    if (bytes && bytes.length <= MOST_LATEX) texts.set(one, await kattis.text(one));
  }
  return (name) => texts.get(posix.join(posix.dirname(path), name.replace(/(\.tex)?$/, ".tex")));
}

async function convertHtml(kattis: Package, path: string): Promise<Converted> {
  // A link to one of the package's files is dropped, because it could hand out a test or a solution.
  const markdown = pageToMarkdown(await kattis.read(path), (given, isImage) =>
    isImage || /^(https?|mailto):/i.test(given) ? given : undefined,
  );
  if (markdown === undefined) kattis.note((say) => say.pageTooLarge(path));
  return { markdown: markdown ?? "" };
}

function renders({ content, markup }: { content: string; markup: string }): boolean {
  try {
    return Boolean(mathMl(content, markup === "$$"));
  } catch {
    return false;
  }
}
