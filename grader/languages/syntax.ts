import { createRequire } from "node:module";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";

export type Node = TreeSitter.Node;

const GRAMMARS = new Map([
  ["python", "python"],
  ["javascript", "javascript"],
  ["typescript", "typescript"],
  ["c", "cpp"],
  ["cpp", "cpp"],
  ["java", "java"],
]);

// Recovering from errors can take time that grows with the square of a file's size.
const MOST_PARSE_MS = 5000;

export class ParseTooSlow extends Error {}

// The package finds its WebAssembly beside its own script, so it is loaded from disk and not bundled.
const fromDisk = createRequire(import.meta.url);
const parsers = new Map<string, Promise<TreeSitter.Parser>>();
let runtime: Promise<typeof TreeSitter> | undefined;

/**
 * Lends `use` the syntax tree, which is freed when it returns. Undefined for a language with no grammar.
 * Syntax errors are nodes in the tree; only a file that takes seconds to parse rejects, with `ParseTooSlow`.
 */
export async function withSyntaxTree<T>(
  languageId: string,
  source: string,
  use: (root: Node) => T,
): Promise<T | undefined> {
  const grammar = GRAMMARS.get(languageId);
  if (!grammar) return undefined;
  const loading = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, loading);
  const tree = parse(await loading, source);
  try {
    return use(tree.rootNode);
  } finally {
    tree.delete();
  }
}

/** Visits nodes in the order of the text, at any depth. Where `enter` returns false, neither the children nor `leave` follow. */
export function walk(root: Node, enter: (at: TreeSitter.TreeCursor) => boolean, leave: () => void = () => {}): void {
  const cursor = root.walk();
  try {
    for (;;) {
      if (enter(cursor)) {
        if (cursor.gotoFirstChild()) continue;
        leave();
      }
      while (!cursor.gotoNextSibling()) {
        if (!cursor.gotoParent()) return;
        leave();
      }
    }
  } finally {
    cursor.delete();
  }
}

function parse(parser: TreeSitter.Parser, source: string): TreeSitter.Tree {
  const deadline = performance.now() + MOST_PARSE_MS;
  const tree = parser.parse(source, null, { progressCallback: () => performance.now() > deadline });
  if (tree) return tree;
  // Otherwise the next file would resume this parse.
  parser.reset();
  throw new ParseTooSlow(`Parsing took more than ${MOST_PARSE_MS} ms`);
}

async function loadParser(grammar: string): Promise<TreeSitter.Parser> {
  runtime ??= loadRuntime();
  const { Language, Parser } = await runtime;
  const language = await Language.load(fromDisk.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`));
  return new Parser().setLanguage(language);
}

async function loadRuntime(): Promise<typeof TreeSitter> {
  const treeSitter: typeof TreeSitter = fromDisk("@vscode/tree-sitter-wasm");
  await treeSitter.Parser.init();
  return treeSitter;
}
