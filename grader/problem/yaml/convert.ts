import { type CST, isAlias, isCollection, isMap, isNode, isScalar, isSeq, type LineCounter, type Pair } from "yaml";
import type { MapNode, YamlNode } from "./node.ts";

/** The names that YAML's `&name` and `*name` gave to nodes. An alias is an empty scalar until it is resolved. */
export interface Marks {
  anchors: Map<YamlNode, string>;
  aliases: Map<YamlNode, string>;
}

/** Turns the library's nodes into ours, and joins a collection to the batches that were taken from it. */
export class Converter {
  readonly marks: Marks = { anchors: new Map(), aliases: new Map() };
  private readonly earlierItems = new WeakMap<CST.Token, YamlNode[]>();
  private readonly earlierEntries = new WeakMap<CST.Token, MapNode["entries"]>();

  constructor(
    private readonly file: string,
    private readonly source: string,
    private readonly lines: LineCounter,
  ) {}

  /** `parentStart` places a value that was left out, such as that of `{ a }`. */
  convert(node: unknown, parentStart: number): YamlNode {
    const converted = this.build(node, parentStart);
    if (isAlias(node)) this.marks.aliases.set(converted, node.source);
    else if (isNode(node) && node.anchor) this.marks.anchors.set(converted, node.anchor);
    return converted;
  }

  /** Converts all of a batch but its last item, and keeps them for the collection that they came from. */
  keepBatch(collection: CST.Token, batch: unknown): void {
    if (!isCollection(batch)) return;
    batch.items.pop();
    if (isSeq(batch)) this.earlierItems.set(collection, this.items(batch.items, collection.offset, collection));
    if (isMap(batch)) this.earlierEntries.set(collection, this.entries(batch.items, collection.offset, collection));
  }

  /** Each node is one literal, because V8 makes an object with spread keys several times as large. */
  private build(node: unknown, parentStart: number): YamlNode {
    const { file, source } = this;
    const { range, srcToken } = isNode(node) ? node : {};
    const start = range?.[0] ?? parentStart;
    const end = range?.[1] ?? start;
    const { line } = this.lines.linePos(start);
    if (isSeq(node))
      return { kind: "list", file, line, source, start, end, items: this.items(node.items, start, srcToken) };
    if (isMap(node))
      return { kind: "map", file, line, source, start, end, entries: this.entries(node.items, start, srcToken) };
    if (!isScalar(node)) return { kind: "scalar", file, line, source, start, end, text: "", bare: true, value: null };
    const { source: text = "", value } = node;
    return { kind: "scalar", file, line, source, start, end, text, bare: node.type === "PLAIN", value };
  }

  private items(nodes: unknown[], start: number, token?: CST.Token): YamlNode[] {
    const items = nodes.map((node) => this.convert(node, start));
    return appended(token && this.earlierItems.get(token), items);
  }

  private entries(pairs: Pair[], start: number, token?: CST.Token): MapNode["entries"] {
    const entries: MapNode["entries"] = pairs.map(({ key, value }) => [
      this.convert(key, start),
      this.convert(value, start),
    ]);
    return appended(token && this.earlierEntries.get(token), entries);
  }
}

function appended<Item>(earlier: Item[] | undefined, later: Item[]): Item[] {
  if (!earlier) return later;
  for (const item of later) earlier.push(item);
  return earlier;
}
