import { ProblemError } from "../problem.ts";
import type { Marks } from "./convert.ts";
import { NO_BREAK_ADVICE, QUOTE_ADVICE } from "./errors.ts";
import { MAX_NESTING, MAX_VALUES, tooManyError } from "./limits.ts";
import { entriesOf, type MapNode, textOf, type YamlNode } from "./node.ts";

/** A node with an anchor, and how much an alias to it adds to the values and to the nesting. */
interface Anchored {
  node: YamlNode;
  size: number;
  height: number;
}

/** Replaces each alias in a tree by the node that it names, spreads `<<`, and checks the keys and the limits. */
export function resolveTree(root: YamlNode, marks: Marks): YamlNode {
  return new Resolver(marks).resolve(root, 0);
}

class Resolver {
  private count = 0;
  private deepest = 0;
  private readonly anchored = new Map<string, Anchored>();

  constructor(private readonly marks: Marks) {}

  resolve(node: YamlNode, depth: number): YamlNode {
    const alias = this.marks.aliases.get(node);
    if (alias !== undefined) return this.follow(node, alias, depth);
    const anchor = this.marks.anchors.get(node);
    if (anchor === undefined) this.visit(node, depth);
    else this.visitAnchored(node, anchor, depth);
    return node;
  }

  /** Shares the named node and does not copy it, so that aliases cost no memory. */
  private follow(alias: YamlNode, name: string, depth: number): YamlNode {
    const target = this.anchored.get(name);
    if (!target) throw new ProblemError(alias, `*${name} names no anchor. ${QUOTE_ADVICE}`);
    this.add(alias, 1 + target.size, depth + 1 + target.height);
    return target.node;
  }

  private visitAnchored(node: YamlNode, name: string, depth: number): void {
    const { count, deepest } = this;
    // Its size is endless until it has been visited, so an alias inside it is refused.
    const anchored = { node, size: Number.POSITIVE_INFINITY, height: 0 };
    this.anchored.set(name, anchored);
    this.deepest = depth;
    this.visit(node, depth);
    anchored.size = this.count - count;
    anchored.height = this.deepest - depth;
    this.deepest = Math.max(this.deepest, deepest);
  }

  private visit(node: YamlNode, depth: number): void {
    this.add(node, 1, depth);
    switch (node.kind) {
      case "scalar":
        // After a key or a dash, or as indentation, a no-break space turns structure into text.
        if (node.bare && /^([\p{L}\d_]+:|-)?\u00a0/u.test(node.text)) throw new ProblemError(node, NO_BREAK_ADVICE);
        return;
      case "list":
        node.items = node.items.map((item) => this.resolve(item, depth + 1));
        return;
      case "map":
        for (const entry of node.entries) {
          entry[0] = this.resolve(entry[0], depth + 1);
          entry[1] = this.resolve(entry[1], depth + 1);
        }
        node.entries = merged(node.entries);
    }
  }

  private add(node: YamlNode, values: number, depth: number): void {
    this.count += values;
    this.deepest = Math.max(this.deepest, depth);
    if (this.count > MAX_VALUES || depth > MAX_NESTING) throw tooManyError(node);
  }
}

/** Refuses repeated keys, and spreads `<<: *anchor`. */
function merged(entries: MapNode["entries"]): MapNode["entries"] {
  const isMerge = ([key, value]: [YamlNode, YamlNode]): boolean => textOf(key) === "<<" && value.kind === "map";
  const own = entries.filter((entry) => !isMerge(entry));
  const seen = new Set<string>();
  for (const [key] of own) {
    if (key.kind !== "scalar") continue;
    if (seen.has(key.text)) throw new ProblemError(key, `the key "${key.text}" is given twice. Remove one.`);
    seen.add(key.text);
  }
  const inherited = entries.filter(isMerge).flatMap(([, value]) => entriesOf(value));
  return [...inherited.filter(([key]) => !seen.has(textOf(key))), ...own];
}
