// Bundles Juiz into dist/. With --types it also writes the declarations that the package ships.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { sourceStamp } from "./stamp.mjs";

const common = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };

const forBrowsers = { entryNames: "[name]", bundle: true, minify: true, target: "es2022", logLevel: "warning" };

rmSync("dist/chunks", { recursive: true, force: true });

// One bundle starts in half the time of the modules that it holds. The parts that few commands need load lazily.
await build({
  ...common,
  entryPoints: {
    juiz: "grader/cli/main.ts",
    demo: "grader/cli/demo.ts",
    index: "grader/index.ts",
    "similarity-thread": "grader/service/downloads/similarity-thread.ts",
  },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  format: "esm",
  splitting: true,
  minifyWhitespace: true,
  minifySyntax: true,
  external: ["esbuild", "libsql"],
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
chmodSync("dist/juiz.js", 0o755);

// Its arbitraries must be those of the user's own fast-check.
await build({
  ...common,
  entryPoints: ["reference/index.ts"],
  outfile: "dist/reference.js",
  format: "esm",
  packages: "external",
});

await build({
  ...common,
  entryPoints: ["grader/languages/javascript/runner/main.ts"],
  outfile: "dist/node-runner.cjs",
  format: "cjs",
  minify: true,
  // As a function, so that none of its names is a global that a student's code could meet.
  banner: { js: "((require) => {" },
  footer: { js: "})(require);" },
});

// What the HTML pages carry inside them.
await build({
  entryPoints: ["styles/page.css", "styles/statement.css", "styles/class-report.css", "browser/class-report.ts"].map(
    (file) => `grader/report/html/${file}`,
  ),
  outdir: "dist/pages",
  ...forBrowsers,
});

// What the web judge serves. The files directly in these folders are entry points; shared parts go in subfolders.
rmSync("dist/web", { recursive: true, force: true });
await build({
  ...forBrowsers,
  entryPoints: ["grader/web/styles/*.css", "grader/web/browser/*.ts"],
  outdir: "dist/web",
  format: "esm",
});

if (process.argv.includes("--types")) {
  rmSync("dist/types", { recursive: true, force: true });
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", "dist/types"];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
}

writeFileSync("dist/stamp", sourceStamp());
