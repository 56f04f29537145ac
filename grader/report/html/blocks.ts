import MarkdownIt from "markdown-it";
import type { Block, Download } from "../../statement/blocks.ts";
import { escapeControls } from "../../support/text.ts";
import { type CodeLine, markTyped } from "../../values/dialogue.ts";
import { gridsHtml } from "./grids.ts";
import { Html, html } from "./html.ts";

// It escapes raw HTML and refuses script links. An image would have to be loaded from somewhere.
const markdown = new MarkdownIt().disable("image");

const LONG_LINE = 200;

/** A statement or feedback. Its headings are of the third level. */
export function blocksHtml(blocks: Block[]): Html {
  return html`${blocks.map(blockHtml)}`;
}

function blockHtml(block: Block): Html {
  switch (block.kind) {
    case "heading":
      return html`<h3>${block.text}</h3>`;
    case "text":
      return html`<p>${block.text}${block.download && downloadHtml(block.download)}</p>`;
    case "markdown":
      return new Html(markdown.render(escapeControls(block.text)));
    case "note":
      return html`<p class="note ${block.tone}"><strong>${block.label}:</strong> ${block.text}</p>`;
    case "list":
      return html`<ul>${block.items.map((item) => html`<li>${item}</li>`)}</ul>`;
    case "code":
      return html`<pre><code>${block.lines.map(lineHtml)}</code></pre>`;
    case "grids":
      return gridsHtml(block.columns, block.caption);
  }
}

/** The file is in the link itself, so that a page which was saved or packed still offers it. */
function downloadHtml({ name, label, base64 }: Download): Html {
  return html` <a download="${name}" href="data:application/octet-stream;base64,${base64}">${label}</a>`;
}

/** A long call scrolls on one line, so that what is said about it stays in sight. */
function lineHtml(line: CodeLine): Html {
  if (typeof line !== "string") return html`${line.printed}<kbd>${markTyped(line.typed)}</kbd>${"\n"}`;
  return line.length > LONG_LINE ? html`<span class="long">${line}</span>` : html`${`${line}\n`}`;
}
