// Runs the benchmarks in test/bench/, which Node 20 cannot load as TypeScript.
import { build } from "esbuild";

await build({
  entryPoints: { "juiz-bench": "test/bench/main.ts" },
  outdir: "node_modules/.cache",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
  logLevel: "warning",
});
await import("../node_modules/.cache/juiz-bench.mjs");
