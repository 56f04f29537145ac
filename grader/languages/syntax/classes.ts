// The classes that a file declares, with what they inherit from and who may reach each member.

import type { Access } from "../../problem/signature.ts";
import { childrenOf, lineOf, type Node, walk } from "./tree.ts";

/** How one language writes its classes. */
export interface ClassReader {
  /** The types of node that declare a class or an interface. */
  types: string[];
  /** Undefined for a node that only mentions the class. */
  outline(node: Node): ClassOutline | undefined;
  /** The name that a node gives to a class which has another, and then that other name. */
  alias?(node: Node): [string, string] | undefined;
}

export interface ClassOutline {
  name: string;
  line: number;
  /** Its direct parents and interfaces, without packages or type arguments. One that is computed is `UNKNOWN_PARENT`. */
  parents: string[];
  members: MemberOutline[];
}

export interface MemberOutline {
  /** As it is written, with any `__` or `#` before it. */
  name: string;
  line: number;
  access: Access;
  /** It holds a value. A method, a getter and a setter do not. */
  isField: boolean;
  isStatic: boolean;
}

export const UNKNOWN_PARENT = "?";

/** Every class of a file, at any depth, in the order of the text. */
export function classesOf(root: Node, { classes: reader }: { classes?: ClassReader }, _input: null): ClassOutline[] {
  if (!reader) return [];
  const classes: ClassOutline[] = [];
  const aliases = new Map<string, string>();
  walk(root, ({ nodeType, currentNode }) => {
    const outline = reader.types.includes(nodeType) ? reader.outline(currentNode) : undefined;
    if (outline) classes.push(outline);
    const alias = reader.alias?.(currentNode);
    if (alias) aliases.set(...alias);
    return true;
  });
  const withOriginal = (parent: string): string[] => [parent, aliases.get(parent) ?? parent];
  return classes.map((one) => ({ ...one, parents: [...new Set(one.parents.flatMap(withOriginal))] }));
}

export function memberAt(name: Node, access: Access, isField: boolean, isStatic: boolean): MemberOutline {
  return { name: name.text, line: lineOf(name), access, isField, isStatic };
}

/** `Shape` for `geometry.Shape<T>`, `geometry::Shape` or `Shape[T]`. */
export function parentName({ text }: Node): string {
  const [bare = ""] = text.split(/[<[]/);
  const last = bare.split(/[.:]/).at(-1)?.trim() ?? "";
  return /^[\p{L}\d_$]+$/u.test(last) ? last : UNKNOWN_PARENT;
}

/** The nodes of these types under a node, but for those inside a class of its own, whose types are `classTypes`. */
export function outsideInnerClasses(node: Node, wanted: string[], classTypes: string[]): Node[] {
  const found: Node[] = [];
  for (const part of childrenOf(node)) {
    walk(part, ({ nodeType, currentNode }) => {
      if (wanted.includes(nodeType)) found.push(currentNode);
      return !classTypes.includes(nodeType);
    });
  }
  return found;
}

/** Adds the fields that methods assign, but for one that is a member already, whose assignment may call a setter. */
export function withAssignedFields(members: MemberOutline[], assigned: MemberOutline[]): MemberOutline[] {
  const declared = new Set(members.filter(({ isField, isStatic }) => !isField || !isStatic).map(({ name }) => name));
  return [...members, ...assigned.filter(({ name }) => !declared.has(name))];
}
