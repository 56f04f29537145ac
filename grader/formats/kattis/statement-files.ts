// Finds a package's statements, in each of the forms and places that Kattis and DOMjudge allow.
import { posix } from "node:path";
import { LANGS, type Lang } from "../../messages/lang.ts";
import type { Package } from "./package.ts";

export const STATEMENT_FILE = /^(?:(?:problem_)?statement\/)?problem(?:\.([\w-]+))?\.(md|tex|html|txt|pdf)$/i;

/** The files that make the statement in one language. At least one is there. */
export interface StatementFiles {
  text?: string;
  pdf?: string;
}

/** Gives the language that a statement's name states. One that states none is in English. */
export const languageCodeOf = (path = ""): string => STATEMENT_FILE.exec(path)?.[1] ?? "en";

/** Gives a file's form, such as `tex`, whatever the letter case of its extension. */
export const formOf = (path = ""): string => posix.extname(path).slice(1).toLowerCase();

/** Chooses the files for each of Juiz's languages, and notes those that are left out. */
export function chooseStatements(kattis: Package): Map<Lang, StatementFiles> {
  const all = kattis.paths.filter((path) => STATEMENT_FILE.test(path)).sort((a, b) => rankOf(a) - rankOf(b));
  const texts = all.filter((path) => formOf(path) !== "pdf");
  const pdfs = all.filter((path) => formOf(path) === "pdf");
  // A problem.pdf was printed from the text beside it, so it is in English only where that text is.
  const unlabelled = pdfs.find((path) => !hasLabel(path));
  const labelled = pdfs.filter((path) => hasLabel(path));
  const chosen = new Map<Lang, StatementFiles>();
  for (const lang of LANGS) {
    const files = { text: inLanguage(texts, lang), pdf: inLanguage(labelled, lang) };
    if (files.text || files.pdf) chosen.set(lang, files);
  }
  const foreign = texts[0] ?? (unlabelled ? undefined : labelled[0]);
  if (foreign && ![...chosen.values()].some(({ text, pdf }) => text || (pdf && !texts[0]))) {
    kattis.note((say) => say.foreign(foreign));
    chosen.set("en", { ...chosen.get("en"), [texts[0] ? "text" : "pdf"]: foreign });
  }
  if (unlabelled && chosen.size === 0) chosen.set("en", {});
  const [first] = chosen.values();
  if (first) first.pdf ??= unlabelled;
  else kattis.note((say) => say.noStatement);
  const used = [...chosen.values()].flatMap(({ text, pdf }) => [text, pdf]);
  const leftOut = all.filter((path) => !used.includes(path));
  kattis.noteAll(leftOut, (say, list) => say.statements(list));
  return chosen;
}

const hasLabel = (path: string): boolean => STATEMENT_FILE.exec(path)?.[1] !== undefined;

/** Ranks a statement's source before what may have been made from it, and its own folder before the top. */
function rankOf(path: string): number {
  const form = ["md", "tex"].includes(formOf(path)) ? 0 : formOf(path) === "html" ? 1 : 2;
  return 2 * form + Number(!path.includes("/"));
}

function inLanguage(paths: string[], lang: Lang): string | undefined {
  return (
    paths.find((path) => languageCodeOf(path) === lang) ??
    paths.find((path) => languageCodeOf(path).startsWith(`${lang}-`))
  );
}
