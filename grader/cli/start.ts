#!/usr/bin/env node
// Becomes dist/juiz.js. It runs the bundle of main.ts or of main-judge.ts from the code that V8 compiled for it during
// the build, and V8 compiles it afresh if that was done by another version.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

const bundle = process.argv[2] === "judge" ? "judge" : "command";
const url = new URL(`${bundle}.cjs`, import.meta.url);
const cache = fileURLToPath(new URL(`${bundle}.cache`, url));
const script = new Script(readFileSync(url, "latin1"), {
  filename: fileURLToPath(url),
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});

// The build sets this for one run of each bundle, so that its cache has the functions which such a run calls.
if (process.env.JUIZ_KEEP_COMPILED) {
  process.on("exit", () => {
    writeFileSync(`${cache}.new`, script.createCachedData());
    renameSync(`${cache}.new`, cache);
  });
}

script.runInThisContext()(createRequire(url), url.href);
