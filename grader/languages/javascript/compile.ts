import type { Message, TransformOptions } from "esbuild";
import type { SourceFile, Sources } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { buildErrors, bundle, type Compiled, lineFinder } from "./bundle.ts";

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

/** A problem's own script is bundled with what it imports. One with a top-level `await` cannot be, and stands alone. */
export async function compileSources(
  sources: Sources,
  loader: "js" | "ts",
): Promise<Compiled | { syntax: SyntaxFault }> {
  const bundled = sources.folder === undefined ? undefined : await bundle(sources);
  const standsAlone = !bundled || ("syntax" in bundled && bundled.syntax.message.startsWith("Top-level await"));
  return standsAlone ? compile(sources.entry, loader) : bundled;
}

/** A student's ES module, CommonJS module or plain script, as the body of a CommonJS function. */
export async function compile(
  source: Pick<SourceFile, "name" | "text">,
  loader: "js" | "ts",
): Promise<Compiled | { syntax: SyntaxFault }> {
  const script = await transform(source, { loader, format: "cjs" });
  if (!Array.isArray(script)) return script;
  const awaits = script.some(({ text }) => text.startsWith("Top-level await"));
  const module = awaits ? await transform(source, { loader, format: "esm" }) : script;
  if (!Array.isArray(module)) return { ...module, code: withoutModuleSyntax(module.code), awaits: true };
  return { syntax: { line: module[0]?.location?.line, message: `SyntaxError: ${module[0]?.text}` } };
}

async function transform(
  { name, text }: Pick<SourceFile, "name" | "text">,
  options: TransformOptions,
): Promise<Compiled | Message[]> {
  const esbuild = await import("esbuild");
  try {
    const { code, map } = await esbuild.transform(text, { ...OPTIONS, ...options });
    return { code: code.replace(/^#!/, "//"), locate: lineFinder(map, () => name) };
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
