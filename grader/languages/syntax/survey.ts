import { type Neighbour, Neighbours, type TopLevel } from "./neighbours.ts";
import { type Binding, Scope } from "./scope.ts";
import { childrenOf, lineOf, type Node } from "./tree.ts";

/** A mention of something that the student did not define. */
export interface Use {
  /** Such as `sorted`, `math.sqrt` or `.sort`. */
  path: string;
  line: number;
  /** The id of the node that mentions it. */
  node: number;
  /** Its first part does not name something that holds the rest, as in `string.h`. */
  whole?: boolean;
}

export interface Member {
  object: Node | null;
  name: Node | null;
  /** In place of the text of `name`. */
  text?: string;
}

/** Notes what a node defines or imports. It may return the scope of the node's children. */
export type Visit = (node: Node, scope: Scope, survey: Survey) => unknown;

/** How one language defines and mentions names. */
export interface NameReader {
  /** The types of node that are a name on its own. */
  names: string[];
  /** What to note at each type of node. A node of any other type defines nothing. */
  visits: Record<string, Visit>;
  /** The parts of an expression that takes a member of something; undefined for any other node. */
  member(node: Node): Member | undefined;
  /** The module that an expression loads. */
  loads?(node: Node): string | undefined;
  /** Other ways to write the same thing. */
  spellings(path: string): string[];
}

// Both bound the work on a file that is nothing but aliases of aliases.
const MAX_DEPTH = 12;
const MAX_PATHS = 16;

/** Finds every use in a syntax tree: first what each scope defines, then what each mention means. */
export class Survey {
  /** The methods and fields that the student defines. */
  readonly members = new Set<string>();
  /** Modules whose every name was imported. */
  readonly opened = new Set<string>();
  /** After `run`: the scope of each node that is no definition, by its id. */
  readonly scopes = new Map<number, Scope>();
  private readonly uses: Use[] = [];
  private readonly unsure: [path: string, at: Node, scope: Scope][] = [];
  private readonly skipped = new Set<number>();
  private readonly moved = new Map<number, Scope>();
  private readonly meanings = new Map<number, string[]>();
  private readonly file = new Scope("file");
  private readonly neighbours: Neighbours;

  /** `others` are the program's other files. */
  constructor(
    private readonly reader: NameReader,
    others: Neighbour[] = [],
  ) {
    this.neighbours = new Neighbours(others);
    for (const member of others.flatMap(({ members }) => members)) this.members.add(member);
  }

  run(root: Node): Use[] {
    const mentions: [Node, Scope][] = [];
    const pending: [Node, Scope][] = [[root, this.file]];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [node, around] = next;
      if (this.skipped.has(node.id)) continue;
      const scope = this.moved.get(node.id) ?? around;
      const visit = Object.hasOwn(this.reader.visits, node.type) ? this.reader.visits[node.type] : undefined;
      const inner = visit?.(node, scope, this);
      if (this.skipped.has(node.id)) continue;
      this.skip(this.reader.member(node)?.name);
      mentions.push([node, scope]);
      this.scopes.set(node.id, scope);
      // A bare name is passed over where the parser was lost, because it may well be a definition.
      const children = childrenOf(node).filter(({ type }) => !node.isError || !this.reader.names.includes(type));
      for (const child of children.reverse()) pending.push([child, inner instanceof Scope ? inner : scope]);
    }
    for (const [node, scope] of mentions) this.mention(node, scope);
    for (const [path, at, scope] of this.unsure) this.settle(path, at, scope);
    return this.uses;
  }

  /** After `run`: what the file offers to others. */
  topLevel(): TopLevel {
    return {
      names: [...this.file.bindings].map(([name, bindings]) => [name, this.meaningOf(bindings, 0)]),
      opened: [...this.opened],
      members: [...this.members],
    };
  }

  /** Nothing in this node is a use. */
  skip(node: Node | null | undefined): void {
    if (node) this.skipped.add(node.id);
  }

  /** This node is read in another scope than its siblings. */
  move(node: Node | null | undefined, scope: Scope): void {
    if (node) this.moved.set(node.id, scope);
  }

  define(name: Node | null | undefined, scope: Scope, binding: Binding = {}): void {
    if (!name) return;
    this.skip(name);
    scope.bind(nameOf(name), { ...binding, at: name.startIndex });
  }

  defineMember(name: Node | null | undefined): void {
    if (name) this.members.add(nameOf(name));
  }

  use(path: string, at: Node, whole?: boolean): void {
    const line = lineOf(at);
    const paths = whole ? [path] : [path, ...this.neighbours.follow(path)];
    // The program's own `p.Stack` is not the library's `Stack` under another spelling.
    const spellings = (one: string): string[] => (this.neighbours.owns(one) ? [] : this.reader.spellings(one));
    for (const spelling of paths.flatMap((one) => [one, ...spellings(one)]))
      this.uses.push({ path: spelling, line, node: at.id, whole });
  }

  /** A use, unless the student turns out to define its first part. */
  useUnlessOwn(path: string, at: Node, scope: Scope): void {
    this.unsure.push([path, at, scope]);
  }

  /** `name` is taken from a module, and so counts under its own name too, unless that module is the program's own. */
  useImported(module: string, name: Node): string {
    const path = `${module}.${nameOf(name)}`;
    this.use(path, name);
    if (!this.neighbours.defines(module, nameOf(name))) this.use(nameOf(name), name);
    return path;
  }

  private settle(path: string, at: Node, scope: Scope): void {
    const [first = "", ...rest] = path.split(".");
    const [binding] = scope.lookUp(first, at.startIndex);
    const isOwn = first
      ? binding
        ? !binding.path
        : this.neighbours.defines("", first)
      : this.members.has(rest.join("."));
    if (!isOwn) this.use([binding?.path ?? first, ...rest].join("."), at);
  }

  private mention(node: Node, scope: Scope): void {
    const member = this.reader.member(node);
    for (const path of this.meaning(node, scope, 0)) this.use(path, member?.name ?? node);
    if (!member?.name) return;
    const name = member.text ?? nameOf(member.name);
    if (!this.members.has(name)) this.use(`.${name}`, member.name);
  }

  /** The things from outside the program that an expression may stand for. */
  private meaning(node: Node | null, scope: Scope, depth: number): string[] {
    if (!node || depth > MAX_DEPTH) return [];
    const known = this.meanings.get(node.id);
    if (known) return known;
    this.meanings.set(node.id, []);
    const paths = [...new Set(this.workOut(node, scope, depth + 1))].slice(0, MAX_PATHS);
    this.meanings.set(node.id, paths);
    return paths;
  }

  private workOut(node: Node, scope: Scope, depth: number): string[] {
    if (node.type === "parenthesized_expression" || node.type === "await_expression")
      return this.meaning(node.firstNamedChild, scope, depth);
    const member = this.reader.member(node);
    if (member?.name) {
      const name = member.text ?? nameOf(member.name);
      return this.meaning(member.object, scope, depth).map((path) => `${path}.${name}`);
    }
    if (!this.reader.names.includes(node.type)) return [this.reader.loads?.(node) ?? []].flat();
    const name = nameOf(node);
    const bindings = scope.lookUp(name, node.startIndex);
    return bindings.length > 0 ? this.meaningOf(bindings, depth) : this.meaningOfFree(name);
  }

  /** A name that the file does not define is another file's, if one offers it, and else the library's. */
  private meaningOfFree(name: string): string[] {
    if (this.neighbours.defines("", name)) return [];
    const opened = [...this.opened];
    const own = opened.filter((module) => this.neighbours.defines(module, name));
    const inModule = (module: string): string => `${module}.${name}`;
    return own.length > 0 ? own.map(inModule) : [name, ...opened.map(inModule)];
  }

  private meaningOf(bindings: Binding[], depth: number): string[] {
    return bindings.slice(0, MAX_PATHS).flatMap(({ path, value }) => {
      if (!value) return path ?? [];
      return this.meaning(value.node, value.scope, depth).map((from) => (path ? `${from}.${path}` : from));
    });
  }
}

export function nameOf(node: Node): string {
  return dotted(node.text.normalize("NFKC").replace(/\s+/g, ""));
}

/** Every language's separator as a dot, so that `std::sort` and `fs/promises` compare like `math.sqrt`. */
export function dotted(name: string): string {
  return name.replace(/^node:/, "").replace(/::|\//g, ".");
}

/** The same visit for several types of node. */
export function each(types: string, visit: Visit): Record<string, Visit> {
  return Object.fromEntries(types.split(" ").map((type) => [type, visit]));
}

export const block: Visit = (_, scope) => new Scope("block", scope);
export const ignore: Visit = (node, _, survey) => survey.skip(node);
