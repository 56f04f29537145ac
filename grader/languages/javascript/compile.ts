import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { SourceFile, Sources } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";
import { bundle } from "./bundle.ts";
import { type Compiled, lineFinder } from "./compiled.ts";
import { type EsbuildOptions, runEsbuild } from "./esbuild.ts";
import type { LinkedFile } from "./runner/modules.ts";

type Loader = "js" | "ts" | "json";
type Compilation = Compiled | { syntax: SyntaxFault };

const OPTIONS: EsbuildOptions = {
  target: "node20",
  sourcesContent: false,
  sourcefile: "submission",
  charset: "utf8",
  // For the usual test of whether the file is being run or imported.
  define: { "import.meta.url": '"file:///submission.js"' },
  supported: { "dynamic-import": false, "import-meta": false },
};
const IMPORTED_OPTIONS: EsbuildOptions = { ...OPTIONS, define: { "import.meta.url": '"file:///imported.js"' } };

/** The runner puts a few lines of its own after each file, and they must not be taken for the next file's. */
const LINES_BETWEEN_FILES = 10;

/**
 * A problem's own script is bundled with what it imports from disk, unless it has a top-level `await`, which cannot be
 * bundled. Any other sources can import only each other. `loader` is for the entry.
 */
export async function compileSources(sources: Sources, loader: "js" | "ts", sandbox: Sandbox): Promise<Compilation> {
  const bundled = sources.folder === undefined ? undefined : await bundle(sources, sandbox);
  if (bundled && !("syntax" in bundled && isTopLevelAwait(bundled.syntax))) return bundled;
  const entry = await compile(sources.entry, loader, sandbox);
  return "syntax" in entry || sources.others.length === 0 ? entry : link(entry, sources, sandbox);
}

/** A student's ES module, CommonJS module or plain script, as the body of a CommonJS function. */
export async function compile(
  source: Pick<SourceFile, "name" | "text">,
  loader: Loader,
  sandbox: Sandbox,
): Promise<Compilation> {
  const script = await translate(source, { ...OPTIONS, loader, format: "cjs" }, sandbox);
  if (!Array.isArray(script)) return script;
  if (!script.some(isTopLevelAwait)) return firstFault(script);
  const module = await translate(source, { ...OPTIONS, loader, format: "esm" }, sandbox);
  if (Array.isArray(module)) return firstFault(module);
  return { ...module, code: withoutModuleSyntax(module.code), awaits: true };
}

/**
 * Translates each of the other files alone, for the runner to require. Bundling them would rename what two files both
 * declare, and the runner finds by name the functions that the entry does not export.
 */
async function link(entry: Compiled, sources: Sources, sandbox: Sandbox): Promise<Compilation> {
  const files: LinkedFile[] = [];
  const parts = [{ ...entry, lineOffset: 0 }];
  let lineOffset = linesTaken(entry);
  for (const source of sources.others) {
    const loader = loaderOf(source.name);
    if (!loader) continue;
    const compiled = await translate(source, { ...IMPORTED_OPTIONS, loader, format: "cjs" }, sandbox);
    if (Array.isArray(compiled)) return firstFault(compiled, source.name);
    files.push({ name: source.name, code: compiled.code, lineOffset });
    parts.push({ ...compiled, lineOffset });
    lineOffset += linesTaken(compiled);
  }
  const locate: Compiled["locate"] = (line, column) => {
    const part = parts.findLast((one) => one.lineOffset < line);
    return part?.locate(line - part.lineOffset, column);
  };
  return { ...entry, linked: { entry: sources.entry.name, files }, locate };
}

function linesTaken({ code }: Compiled): number {
  return code.split(/[\n\u2028\u2029]/).length + LINES_BETWEEN_FILES;
}

/** Undefined for a file that cannot be imported. */
function loaderOf(name: string): Loader | undefined {
  return /\.[mc]?(js|ts|json)$/i.exec(name)?.[1]?.toLowerCase() as Loader | undefined;
}

async function translate(
  { name, text }: Pick<SourceFile, "name" | "text">,
  options: EsbuildOptions,
  sandbox: Sandbox,
): Promise<Compiled | SyntaxFault[]> {
  const result = await runEsbuild(sandbox, { options, input: { text } });
  if ("faults" in result) return result.faults;
  return { code: result.code.replace(/^#!/, "//"), locate: lineFinder(result.map, () => name) };
}

function isTopLevelAwait({ message }: SyntaxFault): boolean {
  return message.startsWith("Top-level await");
}

function firstFault(faults: SyntaxFault[], file?: string): { syntax: SyntaxFault } {
  const { line, message, limit } = faults[0] as SyntaxFault;
  return { syntax: limit ? { file, message, limit } : { file, line, message: `SyntaxError: ${message}` } };
}

/**
 * Rewrites imports and exports as CommonJS without moving any line, which esbuild will not do beside a top-level
 * `await`. Its ES output is regular: imports start a line and all exports end the file. No pattern reads past the start
 * of the next statement, so that the time stays in line with the size.
 */
function withoutModuleSyntax(code: string): string {
  const imports = /^import (?:([^"{*\s,]+)(?:, )?)?(?:\* as (\S+)|(\{[^{}]*\}))?(?: from )?("[^"\n]+");$/gm;
  const rewritten = code.replace(imports, (_, whole?: string, namespace?: string, named?: string, from?: string) => {
    const bindings = [whole, namespace, named?.replaceAll(" as ", ": ")].filter(Boolean);
    return bindings.map((binding) => `const ${binding} = require(${from});`).join(" ");
  });
  return rewritten.replace(/^export \{([^{}]*)\};\s*$(?![\s\S])/m, (_, list: string) => {
    return `module.exports = {${list.replace(/(?<!\S)(\S+) as ([^\s,]+)/g, "$2: $1")}};\n`;
  });
}
