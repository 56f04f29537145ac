import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import type { Node } from "../tree.ts";

interface Memory {
  buffer: ArrayBuffer;
}

/** Node has this global, but its types do not. */
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => Memory };

const PAGE_BYTES = 2 ** 16;
/** The sizes that tree-sitter was built for: 32 MB at first, and at most 2 GB. */
const MEMORY_PAGES = { initial: 512, maximum: 32_768 };
const EMPTY_PAGE = Buffer.alloc(PAGE_BYTES);

/**
 * tree-sitter with one grammar. All of its state is in one WebAssembly memory, which is put back after each file to
 * what it was before the first. So nothing of one student's file, nor any damage that it did, reaches the next.
 */
export class CleanParser {
  private readonly original: Buffer;

  private constructor(
    private readonly parser: TreeSitter.Parser,
    private readonly memory: Memory,
  ) {
    const bytes = Buffer.from(memory.buffer);
    this.original = Buffer.from(bytes.subarray(0, usedBytes(bytes)));
  }

  /** `script` is the path of tree-sitter's own. */
  static async load(script: string, grammar: string): Promise<CleanParser> {
    const { Language, Parser } = newCopyOf(script);
    const wasmMemory = new WebAssembly.Memory(MEMORY_PAGES);
    await Parser.init({ wasmMemory } as never);
    const language = await Language.load(readFileSync(join(dirname(script), `tree-sitter-${grammar}.wasm`)));
    return new CleanParser(new Parser().setLanguage(language), wasmMemory);
  }

  /** The tree lasts until `reset`. */
  parse(source: string): Node {
    const tree = this.parser.parse(source);
    if (!tree) throw new Error("the parser gave no tree");
    return tree.rootNode;
  }

  /** False if the memory has grown, which cannot be undone. */
  reset(): boolean {
    const bytes = Buffer.from(this.memory.buffer);
    if (bytes.length !== MEMORY_PAGES.initial * PAGE_BYTES) return false;
    bytes.fill(0, this.original.length, usedBytes(bytes));
    this.original.copy(bytes);
    return true;
  }
}

/** The end of the last page that is not all zeros. */
function usedBytes(bytes: Buffer): number {
  let end = bytes.length;
  while (end > 0 && EMPTY_PAGE.compare(bytes, end - PAGE_BYTES, end) === 0) end -= PAGE_BYTES;
  return end;
}

/** Loads the script anew, because each copy of it can have only one memory. */
function newCopyOf(script: string): typeof TreeSitter {
  const load = createRequire(script);
  delete load.cache[script];
  return load(script);
}
