// Bundles Juiz into dist/. With --types it also writes the declarations that the package ships.
import { execFile, execFileSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { licenceNotices } from "./licences.mjs";
import { sourceStamp } from "./stamp.mjs";

/**
 * Leaves out the step in which jschardet guesses a text's human language, which Juiz never reads. That step unpacks
 * 23 MB of models even for plain UTF-8, and would add a tenth of a second to every command.
 */
const withoutLanguageGuessing = {
  name: "without-language-guessing",
  setup: (build) =>
    build.onLoad({ filter: /jschardet[\\/]build[\\/]pipeline[\\/]language\.js$/ }, () => ({
      contents: "export const fillLanguages = (_bytes, results) => results;",
    })),
};

/** The libraries' tables for legacy encodings: 1.5 MB that few commands need. */
const TABLES = ["node_modules/jschardet/build/models/*.bin.js", "node_modules/iconv-lite/encodings/tables/*.json"];

/** Has a bundle in dist/ read each of TABLES from dist/tables/, when it first needs it. */
const withTablesApart = {
  name: "with-tables-apart",
  setup(build) {
    const builtFrom = (path) => `./tables/${parse(path).name}.cjs`;
    build.onResolve({ filter: /^\.\/tables\/.*\.(json|cjs)$/ }, ({ path }) => ({
      path: builtFrom(path),
      external: true,
    }));
    build.onLoad({ filter: /jschardet[\\/]build[\\/]models[\\/]\w+\.bin\.js$/ }, ({ path }) => ({
      contents: `export const readBytes = () => require("${builtFrom(path)}").readBytes();`,
    }));
  },
};

const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  logLevel: "warning",
  plugins: [withoutLanguageGuessing],
};

const EXTERNAL = ["bullmq", "esbuild", "libsql", "pg"];

const forBrowsers = { entryNames: "[name]", bundle: true, minify: true, target: "es2022", logLevel: "warning" };

const metafiles = [];

async function build(options) {
  metafiles.push((await esbuild.build({ ...options, metafile: true })).metafile);
}

/** ASCII is read with no decoding. esbuild leaves other characters in regular expressions and tagged templates. */
function inAscii(code) {
  const raw = /String\.raw`[^`]*[^\0-\x7f]|\\[^\0-\x7f]/.exec(code);
  if (raw) throw new Error(`Write the last character of ${raw[0]} as an escape.`);
  return code.replace(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

rmSync("dist/chunks", { recursive: true, force: true });

// One bundle starts in half the time of the modules that it holds. The parts that few commands need load lazily.
await build({
  ...common,
  entryPoints: {
    demo: "grader/cli/demo.ts",
    index: "grader/index.ts",
    "similarity-thread": "grader/service/downloads/similarity-thread.ts",
    "staff-thread": "grader/web/staff-thread.ts",
  },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  format: "esm",
  splitting: true,
  minifyWhitespace: true,
  minifySyntax: true,
  external: EXTERNAL,
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});

await build({
  ...common,
  entryPoints: TABLES,
  entryNames: "[name]",
  outdir: "dist/tables",
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  minify: true,
});

// Each bundle of the command is one script, because V8 can keep the compiled code of a script and not of a module. See cli/start.ts.
for (const [name, entry] of Object.entries({ command: "main.ts", judge: "main-judge.ts" })) {
  rmSync(`dist/${name}.cache`, { force: true });
  await build({
    ...common,
    entryPoints: [`grader/cli/${entry}`],
    outfile: `dist/${name}.cjs`,
    format: "cjs",
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: "external",
    plugins: [...common.plugins, withTablesApart],
    external: EXTERNAL,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "commandUrl" },
    banner: { js: '(function (require, commandUrl) {"use strict";' },
    footer: { js: "})" },
  });
  writeFileSync(`dist/${name}.cjs`, inAscii(readFileSync(`dist/${name}.cjs`, "utf8")));
}
await build({ ...common, entryPoints: ["grader/cli/start.ts"], outfile: "dist/juiz.js", format: "esm" });
chmodSync("dist/juiz.js", 0o755);

// Its arbitraries must be those of the user's own fast-check.
await build({
  ...common,
  entryPoints: ["reference/index.ts"],
  outfile: "dist/reference.js",
  format: "esm",
  packages: "external",
});

// It is bundled again with a problem's stress.ts, so that the two share one fast-check.
await build({
  ...common,
  entryPoints: ["grader/stress/stress-host.ts"],
  outfile: "dist/stress-host.js",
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

// Has esbuild bundle a problem's script inside the sandbox.
await build({
  ...common,
  entryPoints: ["grader/languages/javascript/bundler/main.ts"],
  outfile: "dist/bundler.cjs",
  format: "cjs",
  minify: true,
});

// Parses code inside the sandbox. It holds the syntax of every language whose folder has a syntax/index.ts.
const syntaxFiles = readdirSync("grader/languages")
  .map((folder) => `./grader/languages/${folder}/syntax/index.ts`)
  .filter(existsSync);
await build({
  ...common,
  stdin: {
    contents: `
      import { serve } from "./grader/languages/syntax/parser/serve.ts";
      serve([${syntaxFiles.map((file) => `...Object.values(require("${file}"))`)}]);`,
    resolveDir: ".",
  },
  outfile: "dist/parser.cjs",
  format: "cjs",
  minify: true,
});

// What the HTML pages carry inside them.
await build({
  entryPoints: [
    "styles/page.css",
    "styles/statement.css",
    "styles/class-report.css",
    "browser/class-report.ts",
    "browser/stepper.ts",
  ].map((file) => `grader/report/html/${file}`),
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
  // A page's scripts then share one copy of each part, and so one clock and one queue of drafts.
  splitting: true,
});

writeFileSync("dist/THIRD-PARTY-LICENCES.txt", licenceNotices(metafiles));

if (process.argv.includes("--types")) {
  rmSync("dist/types", { recursive: true, force: true });
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", "dist/types"];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
}

writeFileSync("dist/stamp", sourceStamp());

// The rest only saves time later, so a machine on which it fails loses nothing else.
const scratch = mkdtempSync(join(tmpdir(), "juiz-build-"));
const solution = "problems/count-neighbours/solutions/right.py";
cpSync(solution, join(scratch, "class/sample/count-neighbours.py"));
const rehearsals = [
  ["judge", "count-neighbours", solution],
  ["grade", join(scratch, "class"), "--problems", "problems/count-neighbours", "--out", join(scratch, "out")],
];
const env = { ...process.env, GITHUB_STEP_SUMMARY: "", JUIZ_KEEP_COMPILED: "1" };
await Promise.allSettled(
  rehearsals.map((args) => promisify(execFile)(process.execPath, ["dist/juiz.js", ...args], { env })),
);
rmSync(scratch, { recursive: true });
spawnSync(process.env.JUIZ_PYTHON || "python3", ["-m", "compileall", "grader/sandbox/host", "grader/languages/python"]);
