import type { Language } from "../../languages/language.ts";
import { inLang, type Lang } from "../../messages/lang.ts";
import { statements } from "../../messages/statements.ts";
import type { Problem } from "../../problem/problem.ts";
import { checkStatement, type Image } from "../../statement/assets.ts";
import { statementMarkdown } from "../../statement/markdown.ts";
import { mathMl } from "../../statement/maths.ts";
import { type Example, statementBlocks, writtenLangs } from "../../statement/statement.ts";
import { escapeControls } from "../../support/text.ts";
import { blocksHtml } from "./blocks.ts";
import { Html, html } from "./html.ts";
import { asset, page } from "./page.ts";

const STYLE = "statement.css";

/** One language's statement without its title, for a page whose policy allows `img-src data:`. */
export function statementFragment(
  problem: Problem,
  examples: Example[],
  language: Language,
  lang: Lang,
): { html: Html; css: string } {
  const images = checkStatement(problem);
  const parts = statementBlocks(problem, examples, language, lang).map((block) =>
    block.kind === "markdown" ? proseHtml(block.text, images) : blocksHtml([block]),
  );
  return { html: html`<div class="statement">${parts}</div>`, css: asset(STYLE).text.markup };
}

/** A page that needs no other file. On paper, each language starts a sheet. */
export function statementPage(problem: Problem, examples: Example[], language: Language, first: Lang): string {
  const langs = writtenLangs(problem, first);
  const sheets = langs.map((lang) => {
    const other = langs.find((one) => one !== lang);
    return html`<article class="sheet" id="${lang}" lang="${lang === "pt" ? "pt-PT" : lang}">
      <header><h1>${inLang(problem.title, lang)}</h1>
      ${other && html`<a href="#${other}" lang="${other}">${statements[lang].otherLanguage}</a>`}</header>
      ${statementFragment(problem, examples, language, lang).html}</article>`;
  });
  const lang = langs[0] ?? first;
  return page({ title: inLang(problem.title, lang), lang, style: STYLE, images: true }, html`<main>${sheets}</main>`);
}

function proseHtml(text: string, images: Map<string, Image>): Html {
  const markdown = statementMarkdown();
  markdown.renderer.rules.math = (tokens, at) => mathMl(tokens[at]?.content ?? "", tokens[at]?.markup === "$$");
  const tokens = markdown.parse(escapeControls(text), {});
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    const image = token.type === "image" && images.get(String(token.attrGet("src")));
    if (image) token.attrSet("src", `data:${image.mediaType};base64,${image.bytes.toString("base64")}`);
    // The instructor's headings rank with the generated ones.
    if (token.type.startsWith("heading_")) token.tag = token.tag <= "h3" ? "h3" : "h4";
    // A column's alignment becomes a class. It comes as an inline style, which the page's policy refuses.
    const style = token.attrGet("style");
    if (style) token.attrs = [["class", String(style).replace("text-align:", "to-")]];
  }
  return new Html(markdown.renderer.render(tokens, markdown.options, {}));
}
