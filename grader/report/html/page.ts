import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Lang } from "../../messages/lang.ts";
import { installed } from "../../support/install.ts";
import { type Content, Html, html } from "./html.ts";

/** `style` and `script` name files that the build writes to dist/pages. */
export interface PageOptions {
  title: string;
  lang: Lang;
  style: string;
  script?: string;
  /** It has images inlined as data URIs. */
  images?: boolean;
}

export const PAGE_END = "</body></html>\n";

export function page(shell: PageOptions, body: Content): string {
  return pageStart(shell) + html`${body}`.markup + PAGE_END;
}

/** A page up to its body. It carries its style and script, and its policy lets nothing else load or run. */
export function pageStart({ title, lang, style, script, images }: PageOptions): string {
  const css = asset(style);
  const js = script === undefined ? undefined : asset(script);
  const policy = [
    "default-src 'none'",
    `style-src ${css.hash}`,
    ...(js ? [`script-src ${js.hash}`] : []),
    ...(images ? ["img-src data:"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html`<!doctype html><html lang="${lang === "pt" ? "pt-PT" : lang}"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${new Html(policy.join("; "))}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${css.text}</style>${js && html`<script>${js.text}</script>`}</head><body>`.markup;
}

interface Asset {
  text: Html;
  hash: string;
}

const assets = new Map<string, Asset>();

export function asset(name: string): Asset {
  const known = assets.get(name);
  if (known) return known;
  const text = readFileSync(installed("dist", "pages", name), "utf8");
  const read = { text: new Html(text), hash: `'sha256-${createHash("sha256").update(text).digest("base64")}'` };
  assets.set(name, read);
  return read;
}
