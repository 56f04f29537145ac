// What an interactive package has besides any other: its sample dialogues.

import type { Translated } from "../../messages/lang.ts";
import { type Package, wordsOf } from "./package.ts";

const ENDING = ".interaction";
const HEADINGS = {
  en: "Sample dialogue, with < before the judge's lines and > before yours:",
  pt: "Exemplo de diálogo, com < antes das linhas do juiz e > antes das tuas:",
};

export function isInteractive({ meta }: Package): boolean {
  return [meta.type, meta.validation].flatMap(wordsOf).includes("interactive");
}

/** Adds the samples that have no input to the statement, because they can be shown but not run. */
export async function withLoneSamples(kattis: Package, statement: Translated): Promise<Translated> {
  const lone = kattis
    .under("data/sample")
    .filter((name) => name.endsWith(ENDING) && !kattis.has(`data/sample/${name.slice(0, -ENDING.length)}.in`));
  if (lone.length === 0) return statement;
  kattis.noteAll(lone, (say, list) => say.loneSamples(list));
  const texts = await Promise.all(lone.map((name) => kattis.text(`data/sample/${name}`)));
  const blocks = texts.map((text) => text.trimEnd().replace(/^/gm, "    "));
  const extended = (lang: keyof Translated): string | undefined =>
    statement[lang] && `${statement[lang]}${blocks.map((block) => `\n${HEADINGS[lang]}\n\n${block}\n`).join("")}`;
  return { en: extended("en"), pt: extended("pt") };
}
