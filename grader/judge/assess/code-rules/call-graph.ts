// Works out which parts of a program use which, from names alone.

import { parse } from "node:path/posix";
import type { SourceFile } from "../../../languages/sources.ts";
import type { Mention, Outline, Part } from "../../../languages/syntax/outline.ts";
import type { OutlineReader } from "../../../languages/syntax/outline-reader.ts";

export interface CodePart extends Omit<Part, "parent"> {
  file: SourceFile;
  parent?: CodePart;
}

/**
 * Names do not always tell what is called, so each link says how far it can be trusted. A doubt then goes the student's
 * way: only `sure` links prove a recursion that is forbidden, and even `possible` ones lead to what is required.
 */
export const TRUST = { possible: 0, likely: 1, sure: 2 } as const;
export type Trust = (typeof TRUST)[keyof typeof TRUST];

export interface Link {
  to: CodePart;
  trust: Trust;
  /** Absent where the part is used without being named, as a class is by its method. */
  mention?: Mention;
}

const OWN_OBJECT = /^(self|this|cls)$/;
const INFERRED_TYPE = /\b(auto|var)\b/;

export class CallGraph {
  readonly parts: CodePart[] = [];
  private readonly byName = new Map<string, CodePart[]>();
  private readonly children = new Map<CodePart, CodePart[]>();
  private readonly types = new Map<string, string[]>();
  private readonly links = new Map<CodePart, Link[]>();

  constructor(
    outlines: [SourceFile, Outline][],
    private readonly reader: OutlineReader,
  ) {
    for (const [file, { parts, types }] of outlines) {
      const own: CodePart[] = [];
      for (const part of parts) own.push({ ...part, file, parent: own[part.parent ?? -1] });
      for (const part of own) this.add(part);
      for (const [name, type] of types) append(this.types, name, type);
    }
  }

  /** The parts with this name that code anywhere can reach. */
  named(name: string): CodePart[] {
    return this.byName.get(name) ?? [];
  }

  /** The methods of a class, those written outside it included. */
  methodsOf(className: string): CodePart[] {
    return this.parts.filter(({ owner }) => owner === className);
  }

  linksFrom(part: CodePart): Link[] {
    const links = this.links.get(part) ?? this.findLinks(part);
    this.links.set(part, links);
    return links;
  }

  /** The roots, and all that links of this trust or more lead to, nearest first. */
  reachedFrom(roots: CodePart[], least: Trust): CodePart[] {
    const reached = new Set(roots);
    for (const part of reached) for (const { to, trust } of this.linksFrom(part)) if (trust >= least) reached.add(to);
    return [...reached];
  }

  /** The shortest chain of mentions by which a function leads back to itself; undefined if none does. */
  cycleThrough(start: CodePart, least: Trust): Link[] | undefined {
    if (start.kind !== "function" && !start.constructs.some(([name]) => name === "lambda")) return undefined;
    const chains = new Map<CodePart, [from: CodePart, link: Link] | undefined>([[start, undefined]]);
    for (const from of chains.keys()) {
      for (const link of this.linksFrom(from)) {
        if (link.trust < least || link.to.kind === "class" || !(link.mention || link.to.isExpression)) continue;
        if (link.mention?.isHolder && link.to.kind === "function") continue;
        if (link.to === start) return [...chainTo(from, chains), link];
        if (!chains.has(link.to)) chains.set(link.to, [from, link]);
      }
    }
    return undefined;
  }

  private add(part: CodePart): void {
    this.parts.push(part);
    if (part.parent) append(this.children, part.parent, part);
    if (part.kind === "statement" || part.isLocal) return;
    const stays = (other: CodePart): boolean => !this.reader.redefines || !replaces(part, other);
    this.byName.set(part.name, [...this.named(part.name).filter(stays), part]);
  }

  private findLinks(part: CodePart): Link[] {
    const inner = (this.children.get(part) ?? []).filter(({ isExpression }) => isExpression);
    const owners = this.named(part.owner ?? "").filter(({ kind }) => kind === "class");
    const methods = part.kind === "class" ? this.methodsOf(part.name) : [];
    return [
      ...part.mentions.flatMap((mention) => this.resolve(mention, part).map((link) => ({ ...link, mention }))),
      ...[...inner, ...owners].map((to) => ({ to, trust: TRUST.likely })),
      ...methods.filter((to) => to.isImplicit || to.isConstructor).map((to) => ({ to, trust: TRUST.possible })),
    ];
  }

  private resolve(mention: Mention, from: CodePart): Link[] {
    const found = mention.receiver === undefined ? this.byBareName(mention, from) : this.byMember(mention, from);
    const constructors = found
      .filter(({ to }) => to.kind === "class" && mention.isCall)
      .flatMap(({ to, trust }) => this.methodsOf(to.name).map((method) => ({ to: method, trust })))
      .filter(({ to }) => to.isConstructor);
    const named = [...found.filter(({ to }) => !to.isConstructor || !this.reader.hasOverloads), ...constructors];
    const fitting = named.filter(({ to }) => this.accepts(to, mention));
    // Where no overload seems to fit, a declaration elsewhere may give defaults.
    const links =
      fitting.length > 0 || !mention.isCall ? fitting : named.map(({ to }) => ({ to, trust: TRUST.possible }));
    const isAmbiguous = links.filter(({ to }) => to.kind === "function").length > 1;
    const itself = mention.passesItself ? [{ to: from, trust: TRUST.likely }] : [];
    return [...links.map((link) => (isAmbiguous || !mention.isCall ? doubted(link) : link)), ...itself];
  }

  private accepts({ kind, arity }: CodePart, { isCall, argumentCount }: Mention): boolean {
    if (kind === "function" && !isCall && this.reader.keepsFunctionsApart) return false;
    if (!arity || argumentCount === undefined || !this.reader.hasOverloads) return true;
    return argumentCount <= arity[1] && argumentCount >= arity[0];
  }

  private byBareName({ name, locals }: Mention, from: CodePart): Link[] {
    const sure = (parts: CodePart[]): Link[] => parts.map((to) => ({ to, trust: TRUST.sure }));
    if (locals) return sure(this.parts.filter(({ file, at }) => file === from.file && locals.includes(at)));
    const named = this.named(name).filter(
      ({ owner, isConstructor }) => owner === undefined || (this.reader.hasOverloads && !isConstructor),
    );
    const home = ownerAround(from);
    const choices = [
      named.filter(({ owner }) => owner !== undefined && owner === home),
      named.filter(({ owner, file }) => owner === undefined && file === from.file && !this.reader.hasOverloads),
      named.filter(({ owner }) => owner === undefined),
    ];
    const nearest = choices.find((parts) => parts.length > 0);
    return nearest ? sure(nearest) : sure(named).map(doubted);
  }

  private byMember({ name, receiver = "", isCall }: Mention, from: CodePart): Link[] {
    return this.named(name).flatMap((to) => {
      const trust =
        to.owner === undefined ? this.trustInModule(receiver, to, from) : this.trustInObject(receiver, to, from);
      // A member that is only read is a field, or a method that is passed on. Only C++ and Java declare which.
      const isField = !isCall && this.reader.hasOverloads;
      return trust === undefined || isField ? [] : [{ to, trust }];
    });
  }

  /** How likely `receiver.name` is to mean something at the top of a file: one of a module, or of a namespace. */
  private trustInModule(receiver: string, to: CodePart, from: CodePart): Trust | undefined {
    if (receiver === parse(to.file.name).name && to.file !== from.file) return TRUST.sure;
    if (to.kind === "class" || receiver === "exports") return TRUST.likely;
    return to.file !== from.file || (this.reader.hasOverloads && receiver !== "std") ? TRUST.possible : undefined;
  }

  /** How likely `receiver.name` is to mean this method. Undefined if it cannot. */
  private trustInObject(receiver: string, to: CodePart, from: CodePart): Trust | undefined {
    if (OWN_OBJECT.test(receiver)) return to.owner === ownerAround(from) ? TRUST.sure : TRUST.likely;
    if (receiver === "super") return to.owner === ownerAround(from) ? undefined : TRUST.likely;
    if (receiver !== "" && receiver === to.owner) return TRUST.sure;
    if (to.isStatic) return this.isOwnClass(receiver) ? TRUST.possible : undefined;
    const types = this.types.get(receiver)?.map((type) => type.match(/[\p{L}\d_$]+/gu) ?? []);
    if (!types)
      return /^(std|\p{Lu}\p{Ll}.*)$/u.test(receiver) && !this.isOwnClass(receiver) ? undefined : TRUST.likely;
    if (types.every((words) => words.find((word) => word !== "struct") === to.owner)) return TRUST.sure;
    if (types.flat().some((word) => this.isOwnClass(word) || INFERRED_TYPE.test(word))) return TRUST.likely;
    return undefined;
  }

  private isOwnClass(name: string): boolean {
    return this.named(name).some(({ kind }) => kind === "class");
  }
}

function doubted(link: Link): Link {
  return link.trust === TRUST.sure ? { ...link, trust: TRUST.likely } : link;
}

/** Whether a definition at the top of a file takes the place of an earlier one. One under an `if` may not. */
function replaces(later: CodePart, earlier: CodePart): boolean {
  const isPlain = ({ kind, owner, parent, line }: CodePart): boolean =>
    kind === "function" && owner === undefined && parent?.line === line;
  return later.file === earlier.file && isPlain(later) && isPlain(earlier);
}

function ownerAround(part: CodePart | undefined): string | undefined {
  return part && (part.kind === "class" ? part.name : (part.owner ?? ownerAround(part.parent)));
}

function chainTo(last: CodePart, chains: Map<CodePart, [CodePart, Link] | undefined>): Link[] {
  const chain: Link[] = [];
  for (let step = chains.get(last); step; step = chains.get(step[0])) chain.push(step[1]);
  return chain.reverse();
}

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  list.push(item);
}
