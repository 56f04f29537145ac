// Divides a file into its functions, classes and other parts, and lists what each of them uses and mentions.

import type { Construct } from "../../problem/constructs.ts";
import { deadChildren, isIdle } from "./dead-code.ts";
import { keywordsIn } from "./keywords.ts";
import type { CallSite, Definition, PartKind } from "./outline-reader.ts";
import { nameOf, Survey } from "./survey.ts";
import type { Syntax } from "./syntax.ts";
import { allChildrenOf, childrenOf, lineOf, type Node } from "./tree.ts";

export interface Outline {
  parts: Part[];
  /** Each variable, field or method that is declared with a type, and that type as it is written. */
  types: [name: string, type: string][];
  /** The parser was lost somewhere, so that a part may be missing. */
  hasErrors: boolean;
}

/** What a part holds leaves out the parts inside it, and code that can never run. */
export interface Part extends Omit<Definition, "kind" | "name"> {
  kind: PartKind;
  /** Empty for a statement. */
  name: string;
  line: number;
  /** Where its name stands in the file, by which a mention of a local function finds it. */
  at: number;
  /** The index of the part that it stands in. */
  parent?: number;
  /** Only the function that it stands in can name it. */
  isLocal?: boolean;
  /** It runs only when the file is the program. */
  isMainGuard?: boolean;
  /** For a function: its lines with more than brackets and comments on them, those of its inner parts included. */
  codeLines: number;
  constructs: FirstLines;
  keywords: FirstLines;
  /** What it mentions that the file does not define. */
  uses: { path: string; line: number; whole?: boolean }[];
  mentions: Mention[];
}

type FirstLines = [name: string, line: number][];

/** A name in the code that may stand for one of the program's own parts. */
export interface Mention {
  /** For something imported under another name, its own. */
  name: string;
  line: number;
  isCall: boolean;
  argumentCount?: number;
  /** The last name before the dot, or the module that it stands for. Empty where that is no name. */
  receiver?: string;
  /** For a name that is defined inside a function: where each of its definitions stands. */
  locals?: number[];
  /** It calls what it also passes, which is how a function with no name calls itself. */
  passesItself?: boolean;
  /** Only a member of it is taken, as in `f.count`. */
  isHolder?: boolean;
}

/** Matches the library's functions and methods that call the function which they are given. */
const CALLS_ARGUMENT = /^(map|filter|reduce|forEach|flatMap|some|every|for_each|transform)$/;
/** Matches the members by which a function is called. */
const CALLING_MEMBER = /^(call|apply|bind|__\w+__)$/;

export function outlineOf(root: Node, syntax: Syntax): Outline {
  return new Outliner(root, syntax).outline();
}

/** A node with the part that it stands in, which is absent at the top of the file. */
type Placed = [node: Node, part: number | undefined, isLive: boolean];

class Outliner {
  private readonly parts: Part[] = [];
  private readonly types = new Map<string, [string, string]>();
  /** By the id of each node that can run. */
  private readonly partOf = new Map<number, Part>();
  /** The ids of the names that were taken as part of a call. */
  private readonly called = new Set<number>();
  /** What the node around a name has shown of it, by the name's id. */
  private readonly roles = new Map<number, Partial<Mention>>();
  /** By the id of a name that is given another name: that other name. */
  private readonly aliases = new Map<number, string>();
  private readonly aliased: [mention: Mention, alias: string][] = [];
  private readonly survey: Survey;

  constructor(
    private readonly root: Node,
    private readonly syntax: Syntax,
  ) {
    this.survey = new Survey(syntax.names);
  }

  outline(): Outline {
    const uses = this.survey.run(this.root);
    const pending = childrenOf(this.root).map((node): Placed => [node, undefined, true]);
    pending.reverse();
    for (let next = pending.pop(); next; next = pending.pop())
      for (const child of this.visit(next)) pending.push(child);
    for (const [word, node] of keywordsIn(this.root, this.syntax.keywords))
      noteFirst(this.partOf.get(node.id)?.keywords, word, lineOf(node));
    for (const { node, ...use } of uses) {
      const part = this.partOf.get(node);
      part?.uses.push(use);
      for (const [name, test] of Object.entries(this.syntax.outline.constructs))
        if (test.uses?.test(use.path)) noteFirst(part?.constructs, name, use.line);
    }
    this.followAliases();
    return { parts: this.parts, types: [...this.types.values()], hasErrors: this.root.hasError };
  }

  /** A function is called if an alias of it is. */
  private followAliases(): void {
    const calls = this.parts.flatMap(({ mentions }) =>
      mentions.filter((one) => one.isCall && one.receiver === undefined),
    );
    const called = new Set(calls.map(({ name }) => name));
    for (const [mention, alias] of this.aliased) mention.isCall ||= called.has(alias);
  }

  /** Notes what the node itself holds, and returns its children, last first. */
  private visit([node, around, wasLive]: Placed): Placed[] {
    const outer = around ?? this.addStatement(node);
    const index = (node.isNamed ? this.addDefinition(node, outer) : undefined) ?? outer;
    // A function that stands after a `return` can still be called in JavaScript.
    const isLive = (wasLive && !isIdle(node, this.syntax.outline)) || index !== outer;
    const part = this.parts[index] as Part;
    if (isLive) this.partOf.set(node.id, part);
    if (isLive && node.isNamed) this.note(node, part);
    const dead = new Set(deadChildren(node, this.syntax.outline).map(({ id }) => id));
    return allChildrenOf(node)
      .map((child): Placed => [child, index, isLive && !dead.has(child.id)])
      .reverse();
  }

  private addStatement(node: Node): number {
    return this.add(node, {
      kind: "statement",
      name: "",
      at: -1,
      isMainGuard: this.syntax.outline.isMainGuard?.(node),
    });
  }

  private addDefinition(node: Node, parent: number): number | undefined {
    const around = this.parts[parent] as Part;
    const definition = this.syntax.outline.definitionAt(node, around.kind);
    if (!definition?.name) return undefined;
    const { name, owner = around.kind === "class" ? around.name : undefined, ...rest } = definition;
    return this.add(node, {
      ...rest,
      name: nameOf(name),
      at: name.startIndex,
      line: lineOf(name),
      parent,
      owner: definition.kind === "class" ? undefined : owner,
      isLocal: around.kind === "function" && owner === undefined && definition.kind === "function",
      codeLines: definition.kind === "function" ? this.codeLines(node, name) : 0,
    });
  }

  private add(node: Node, part: Partial<Part> & Pick<Part, "kind" | "name" | "at">): number {
    const empty = { line: lineOf(node), codeLines: 0, constructs: [], keywords: [], uses: [], mentions: [] };
    return this.parts.push({ ...empty, ...part }) - 1;
  }

  private note(node: Node, part: Part): void {
    const reader = this.syntax.outline;
    for (const [name, { types, holds }] of Object.entries(reader.constructs))
      if (types?.includes(node.type) && (holds?.(node) ?? true)) noteFirst(part.constructs, name, lineOf(node));
    const typed = reader.typedAt?.(node);
    for (const name of typed?.names ?? [])
      if (name && typed?.type) this.types.set(`${name.text} ${typed.type.text}`, [nameOf(name), typed.type.text]);
    const words = reader.wordsAt?.(node) ?? [];
    for (const name of words) part.mentions.push({ name, line: lineOf(node), isCall: true });
    if (words.some((word) => word === "for" || word === "while"))
      noteFirst(part.constructs, "loop" satisfies Construct, lineOf(node));
    for (const word of words)
      if (this.syntax.keywords.reserved.includes(word)) noteFirst(part.keywords, word, lineOf(node));
    const alias = reader.aliasAt?.(node);
    if (alias?.name && alias.value) this.aliases.set(alias.value.id, nameOf(alias.name));
    const mention = this.mentionAt(node);
    if (!mention) return;
    part.mentions.push(Object.assign(mention, this.roles.get(node.id)));
    const otherName = this.aliases.get(node.id);
    if (otherName) this.aliased.push([mention, otherName]);
  }

  private mentionAt(node: Node): Mention | undefined {
    const { names, outline } = this.syntax;
    const call = outline.callAt(node);
    if (call?.name) return this.callMention(call.name, call);
    const member = names.member(node);
    if (member?.object?.childCount === 0 && member.name && !CALLING_MEMBER.test(member.name.text))
      this.roles.set(member.object.id, { isHolder: true });
    if (member?.name && !this.called.has(member.name.id)) {
      this.called.add(member.name.id);
      const receiver = this.receiverName(member.object);
      return { name: member.text ?? nameOf(member.name), line: lineOf(member.name), isCall: false, receiver };
    }
    if (!names.names.includes(node.type) || this.called.has(node.id)) return undefined;
    // Where the parser was lost, any name may be a call.
    if (node.parent?.isError) return { name: nameOf(node), line: lineOf(node), isCall: false };
    return this.survey.scopes.has(node.id) ? { ...this.meaningOf(node), line: lineOf(node), isCall: false } : undefined;
  }

  private callMention(name: Node, { receiver, args }: CallSite): Mention {
    this.called.add(name.id);
    for (const { id, type } of CALLS_ARGUMENT.test(name.text) ? (args ?? []) : [])
      if (this.syntax.names.names.includes(type)) this.roles.set(id, { isCall: true });
    const call = { name: nameOf(name), line: lineOf(name), isCall: true, argumentCount: args?.length };
    if (receiver) return { ...call, receiver: this.receiverName(receiver) };
    if (this.syntax.outline.keepsFunctionsApart) return call;
    return { ...call, ...this.meaningOf(name), passesItself: args?.some(({ text }) => text === name.text) };
  }

  private meaningOf(node: Node): Pick<Mention, "name" | "locals"> {
    const name = nameOf(node);
    const bindings = this.survey.scopes.get(node.id)?.lookUp(name, node.startIndex) ?? [];
    if (bindings.length > 0 && bindings.every(({ path }) => path))
      return { name: bindings[0]?.path?.split(".").at(-1) ?? name };
    return bindings.some(({ isLocal }) => isLocal) ? { name, locals: bindings.map(({ at = -1 }) => at) } : { name };
  }

  private receiverName(receiver: Node | null): string {
    if (!receiver) return "";
    if (this.syntax.names.names.includes(receiver.type)) return this.meaningOf(receiver).name;
    const last = this.syntax.outline.callAt(receiver)?.name ?? this.syntax.names.member(receiver)?.name ?? receiver;
    return last.endIndex - last.startIndex < 100 && /^[\p{L}\d_$]+$/u.test(last.text) ? nameOf(last) : "";
  }

  /** Counts from the line of the function's name, so that an annotation above it is free. */
  private codeLines(definition: Node, name: Node): number {
    const rows = new Set<number>();
    const pending = [definition];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (node.type.endsWith("comment") || this.syntax.outline.isDocumentation?.(node)) continue;
      if (node.childCount > 0) for (const child of allChildrenOf(node)) pending.push(child);
      else if (/[^()[\]{};,\s]/.test(node.text)) rows.add(lineOf(node));
    }
    return [...rows].filter((row) => row >= lineOf(name)).length;
  }
}

function noteFirst(lines: FirstLines | undefined, name: string, line: number): void {
  if (!lines?.some(([other]) => other === name)) lines?.push([name, line]);
}
