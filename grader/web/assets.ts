import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import type { Context } from "hono";
import { installed } from "../support/install.ts";
import { sha256 } from "../support/text.ts";

interface Asset {
  plain: Buffer;
  zipped: Buffer;
  hash: string;
}

const TYPES: Record<string, string> = { ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

let assets: Map<string, Asset> | undefined;

/** What the build made of web/styles and web/browser. */
function built(): Map<string, Asset> {
  assets ??= new Map(
    readdirSync(installed("dist/web")).map((name) => {
      const plain = readFileSync(installed("dist/web", name));
      return [name, { plain, zipped: gzipSync(plain), hash: sha256(plain).slice(0, 12) }];
    }),
  );
  return assets;
}

/** It changes with the file, so a browser can keep that for good. */
export function assetUrl(name: string): string {
  return `/assets/${name}?v=${built().get(name)?.hash}`;
}

export function serveAsset(context: Context): Response | Promise<Response> {
  const name = context.req.param("name") ?? "";
  const asset = built().get(name);
  if (!asset) return context.notFound();
  const zips = /\bgzip\b/.test(context.req.header("accept-encoding") ?? "");
  return context.body(new Uint8Array(zips ? asset.zipped : asset.plain), 200, {
    "Content-Type": `${TYPES[extname(name)]}; charset=utf-8`,
    "Cache-Control": "public, max-age=31536000, immutable",
    Vary: "Accept-Encoding",
    ...(zips && { "Content-Encoding": "gzip" }),
  });
}
