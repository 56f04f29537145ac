import { basename } from "node:path";
import type { CaseTrial } from "../../judge/answer-key/case-trials.ts";
import { programRun } from "../../kinds/program/inputs.ts";
import { inLang, type Lang } from "../../messages/lang.ts";
import { mooshak } from "../../messages/mooshak.ts";
import type { Problem } from "../../problem/problem.ts";
import { checkStatement } from "../../statement/assets.ts";
import { statementMarkdown } from "../../statement/markdown.ts";
import { mathMl } from "../../statement/maths.ts";
import { EXAMPLES_CLASS } from "../html-to-markdown.ts";

/** Gives the statement's page and its images. The page is ASCII, because Mooshak may serve it in any encoding. */
export function statementPage(
  problem: Problem,
  examples: CaseTrial[],
  lang: Lang,
): { html: string; images: Map<string, Buffer> } {
  const found = checkStatement(problem);
  const images = new Map<string, Buffer>();
  const markdown = statementMarkdown();
  const { escapeHtml } = markdown.utils;
  markdown.renderer.rules.math = (tokens, at) => mathMl(tokens[at]?.content ?? "", tokens[at]?.markup === "$$");
  markdown.renderer.rules.image = (tokens, at) => {
    let address = String(tokens[at]?.attrGet("src"));
    const image = found.get(address);
    if (image) {
      // Each image gets a plain name of its own, because Mooshak keeps them all in one folder.
      address = basename(image.path).replace(/[^\w.-]/g, "_");
      while (images.get(address)?.equals(image.bytes) === false) address = `_${address}`;
      images.set(address, image.bytes);
    }
    return `<img src="${escapeHtml(address)}" alt="${escapeHtml(tokens[at]?.content ?? "")}">`;
  };
  const say = mooshak[problem.statement[lang] ? lang : lang === "en" ? "pt" : "en"];
  const sample = (heading: string, text: string): string =>
    text === "" ? "" : `<h3>${heading}</h3>\n<pre>\n${escapeHtml(text)}</pre>\n`;
  const shown = examples.map(({ input, expected }) => {
    const { text, args } = programRun(input);
    const samples =
      sample(say.args, args.join(" ")) + sample(say.input, text) + sample(say.output, expected.prints ?? "");
    return `<div class="${EXAMPLES_CLASS}">\n<h2>${say.example}</h2>\n${samples}</div>\n`;
  });
  const body = `<h1>${escapeHtml(inLang(problem.title, lang))}</h1>\n${markdown.render(inLang(problem.statement, lang))}`;
  const html = `<html>\n<body>\n${body}${shown.join("")}</body>\n</html>\n`;
  return { html: html.replace(/\P{ASCII}/gu, (char) => `&#${char.codePointAt(0)};`), images };
}
