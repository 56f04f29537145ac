import type { Message, TransformOptions } from "esbuild";
import { buildErrors, type Compiled, lineFinder } from "../../problem/bundle.ts";
import type { SyntaxFault } from "../language.ts";

const OPTIONS: TransformOptions = {
  target: "node20",
  sourcemap: "external",
  sourcesContent: false,
  sourcefile: "submission",
  charset: "utf8",
  logLevel: "silent",
  // For the usual test of whether the file is being run or imported.
  define: { "import.meta.url": '"file:///submission.js"' },
  supported: { "dynamic-import": false, "import-meta": false },
};

/** A student's ES module, CommonJS module or plain script, as the body of a CommonJS function. */
export async function compile(source: string, loader: "js" | "ts"): Promise<Compiled | { syntax: SyntaxFault }> {
  const script = await transform(source, { loader, format: "cjs" });
  if (!Array.isArray(script)) return script;
  const awaits = script.some(({ text }) => text.startsWith("Top-level await"));
  const module = awaits ? await transform(source, { loader, format: "esm" }) : script;
  if (!Array.isArray(module)) return { ...module, code: withoutModuleSyntax(module.code), awaits: true };
  return { syntax: { line: module[0]?.location?.line, message: `SyntaxError: ${module[0]?.text}` } };
}

async function transform(source: string, options: TransformOptions): Promise<Compiled | Message[]> {
  const esbuild = await import("esbuild");
  try {
    const { code, map } = await esbuild.transform(source, { ...OPTIONS, ...options });
    return { code: code.replace(/^#!/, "//"), locate: lineFinder(map, "submission") };
  } catch (error) {
    return buildErrors(error);
  }
}

/**
 * esbuild will not turn top-level `await` into CommonJS. Its ES output is regular, though: imports start a line and
 * all exports end the file. They are rewritten here without moving any line.
 */
function withoutModuleSyntax(code: string): string {
  const imports = /^import (?:([^"{*]+?)(?:, )?)?(?:\* as (\S+)|(\{[^}]*\}))?(?: from )?("[^"]+");$/gm;
  const rewritten = code.replace(imports, (_, whole?: string, namespace?: string, named?: string, from?: string) => {
    const bindings = [whole, namespace, named?.replaceAll(" as ", ": ")].filter(Boolean);
    return bindings.map((binding) => `const ${binding} = require(${from});`).join(" ");
  });
  return rewritten.replace(/^export \{([^}]*)\};\s*$(?![\s\S])/m, (_, list: string) => {
    return `module.exports = {${list.replace(/(\S+) as ([^\s,]+)/g, "$2: $1")}};\n`;
  });
}
