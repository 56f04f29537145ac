import type { Context } from "hono";
import { type Content, html } from "../report/html/html.ts";
import { assetUrl } from "./assets.ts";
import { langOf } from "./call.ts";
import type { Site } from "./route.ts";
import { csrfToken } from "./session.ts";

export interface Page {
  title: string;
  body: Content;
  /** Files that the build writes to dist/web, beside site.js and site.css. */
  scripts?: string[];
  styles?: string[];
}

export function framed({ title, body, scripts = [], styles = [] }: Page, context: Context, site: Site): string {
  const lang = langOf(context);
  return html`<!doctype html><html lang="${lang === "pt" ? "pt-PT" : lang}"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="csrf-token" content="${csrfToken(context, site)}">
    <title>${title} · Juiz</title>
    ${["site.css", ...styles].map((name) => html`<link rel="stylesheet" href="${assetUrl(name)}">`)}
    ${["site.js", ...scripts].map((name) => html`<script type="module" src="${assetUrl(name)}"></script>`)}
    </head><body><main>${body}</main></body></html>`.markup;
}
