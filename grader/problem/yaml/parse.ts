// The library needs over a kilobyte for each value that it holds. So a long list or map is taken from its parser in
// batches, and each batch becomes our own small nodes before the next is read. A short file has no batches.
import { Composer, CST, type Document, Lexer, LineCounter, Parser, type YAMLError, YAMLParseError } from "yaml";
import type { Place } from "../problem.ts";
import { Converter } from "./convert.ts";
import { syntaxError } from "./errors.ts";
import { MAX_NESTING, refuseTooManyValues, tooManyError } from "./limits.ts";
import type { YamlNode } from "./node.ts";
import { resolveTree } from "./resolve.ts";

type Collection = CST.BlockMap | CST.BlockSequence | CST.FlowCollection;

/** The parser may still change a collection's last two items. */
const OPEN_ITEMS = 2;
const LONG_FILE = 100_000;
/** The library's test for repeated keys would take 007 and 7 for one key, so `resolveTree` compares their text. */
const OPTIONS = { uniqueKeys: false, keepSourceTokens: true };

/** Reads a file's YAML, or throws a `ProblemError` at its first fault. `batchSize` counts the library's lexemes. */
export function parseYaml(file: string, source: string, batchSize = 5000): YamlNode {
  refuseTooManyValues(file, source);
  return new Reader(file, source).read(batchSize);
}

class Reader {
  private readonly lines = new LineCounter();
  private readonly parser = new Parser(this.lines.addNewLine);
  private readonly converter: Converter;
  /** What the parser has finished at the top of the file: directives, documents and errors. */
  private readonly tokens: CST.Token[] = [];
  private readonly faults: YAMLError[] = [];

  constructor(
    private readonly file: string,
    private readonly source: string,
  ) {
    this.lines.addNewLine(0);
    this.converter = new Converter(file, source, this.lines);
  }

  read(batchSize: number): YamlNode {
    let count = 0;
    let previous = "";
    for (const lexeme of new Lexer().lex(this.source)) {
      const isKept = previous === CST.SCALAR || this.source.length < LONG_FILE;
      for (const token of this.parser.next(isKept ? lexeme : singleQuoted(lexeme))) this.tokens.push(token);
      previous = lexeme;
      if (++count % batchSize === 0 && !this.takeBatches()) break;
    }
    const [document, second] = this.compose([...this.tokens, ...this.parser.end()]);
    this.record(document.errors[0] ?? (second && secondDocumentError(second)) ?? unknownTag(document));
    const [fault] = this.faults.sort((a, b) => a.pos[0] - b.pos[0]);
    if (fault) throw syntaxError(this.placeAt(fault.pos[0]), this.source, fault);
    return resolveTree(this.converter.convert(document.contents, 0), this.converter.marks);
  }

  /** Shortens every open collection. Gives false after a fault, because the rest would only add more errors. */
  private takeBatches(): boolean {
    const [document, ...open] = this.parser.stack;
    if (this.tokens.some(({ type }) => type === "error")) return false;
    if (document?.type !== "document") return true;
    if (this.tokens.some(({ type }) => type === "document")) return false;
    const tooDeep = open[MAX_NESTING + 1];
    if (tooDeep) throw tooManyError(this.placeAt(tooDeep.offset));
    for (const token of open) if ("items" in token) this.takeBatch(token, document);
    return this.faults.length === 0 && !open.some(endsInTwoCommas);
  }

  /**
   * Converts a collection's finished items and removes them from the parser. The last of them stays, and is converted
   * later, so that the library checks each item beside the one before it.
   */
  private takeBatch(collection: Collection, document: CST.Document): void {
    const last = collection.items.length - OPEN_ITEMS - 1;
    const kept = collection.items[last];
    if (last < 1 || !kept || !holdsValue(kept)) return;
    const [batch] = this.compose(this.asFile(closed(collection, last + 1), document));
    // The library lets a comment stand alone in a map only if another ends the map, which a batch cannot know.
    this.record(batch.errors.find(({ code }) => code !== "IMPOSSIBLE") ?? unknownTag(batch));
    if (this.faults.length > 0) return;
    this.converter.keepBatch(collection, batch.contents);
    collection.items.splice(0, last);
    kept.start = startAsFirst(kept);
  }

  /** Gives the tokens of a file that holds only this collection, under the directives of the real one. */
  private asFile(collection: Collection, { offset, start }: CST.Document): CST.Token[] {
    const parser = new Parser();
    const opening = start.filter(({ type }) => type !== "anchor" && type !== "tag");
    parser.stack = [{ type: "document", offset, start: opening }, collection];
    return [...this.tokens.filter(({ type }) => type === "directive"), ...parser.end()];
  }

  private compose(tokens: CST.Token[]): [first: Document.Parsed, second?: Document.Parsed] {
    const [first, second] = new Composer(OPTIONS).compose(tokens, true, this.source.length);
    return [first as Document.Parsed, second];
  }

  private record(fault: YAMLError | undefined): void {
    if (fault) this.faults.push(fault);
  }

  private placeAt(offset: number): Place {
    return { file: this.file, line: this.lines.linePos(offset).line };
  }
}

/** Trades double quotes for single ones if the text means the same, because they cost the library 40 bytes a letter. */
function singleQuoted(lexeme: string): string {
  return /^"[^"'\\\r\n]*"$/.test(lexeme) ? `'${lexeme.slice(1, -1)}'` : lexeme;
}

/** Finds a fault that no batch would, because a run of commas never finishes an item. */
function endsInTwoCommas(token: CST.Token): boolean {
  const latest = token.type === "flow-collection" ? (token.items.at(-1)?.start.slice(-10) ?? []) : [];
  return latest.filter(({ type }) => type === "comma").length > 1;
}

/** Tells an item from the comments and blank lines that the parser also lists as one. */
function holdsValue({ start, sep, value }: CST.CollectionItem): boolean {
  return Boolean(sep ?? value) || start.some(({ type }) => type === "seq-item-ind");
}

/** Gives an item's opening tokens with spaces for its comma. It always has one, from which its key is measured. */
function startAsFirst({ start, key }: CST.CollectionItem): CST.SourceToken[] {
  if (start.length === 0 && key) return [{ type: "space", offset: key.offset, indent: 0, source: "" }];
  return start.map((token) => (token.type === "comma" ? { ...token, type: "space", source: " " } : token));
}

/** Copies a collection with only its first items, and with the bracket that would close it. */
function closed(collection: Collection, count: number): Collection {
  const items = collection.items.slice(0, count);
  if (collection.type !== "flow-collection") return { ...collection, items } as Collection;
  const { start } = collection;
  const end: CST.SourceToken =
    start.source === "["
      ? { ...start, type: "flow-seq-end", source: "]" }
      : { ...start, type: "flow-map-end", source: "}" };
  return { ...collection, items, end: [end] };
}

function unknownTag({ warnings }: Document): YAMLError | undefined {
  return warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
}

function secondDocumentError({ range: [start, end] }: Document.Parsed): YAMLError {
  return new YAMLParseError([start, end], "MULTIPLE_DOCS", "a second document starts here; remove the ---");
}
