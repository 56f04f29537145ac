// Reads what problem.yaml asks of a class's structure: its parent, its interfaces, and who may reach its members.

import * as z from "zod";
import { identifierSchema } from "../../problem/schema.ts";
import type { ClassSignature, ClassStructure, HiddenMember, Method } from "../../problem/signature.ts";
import type { YamlNode } from "../../problem/yaml/node.ts";
import { entriesOf, textOf } from "../../problem/yaml/node.ts";
import { child, listOf, unexpected } from "../../problem/yaml-tree.ts";

const TYPE_NAME = /^[\p{L}_][\p{L}\d_]*(<[\p{L}\d_<>, ]+>)?$/u;
const names = z.array(identifierSchema);

export const structureKeys = {
  extends: identifierSchema.optional().describe("The class that it must inherit from"),
  implements: z
    .array(z.string().regex(TYPE_NAME, "a name such as Shape or Comparable<Money>"))
    .optional()
    .describe("The interfaces that it must implement in Java"),
  private: z
    .union([names, z.literal("all")], { error: "a list of names, or all" })
    .optional()
    .describe("The members that it must have, in private; or all, for every attribute that it stores"),
  protected: names.optional().describe("The members that it must have, protected"),
  static: names.optional().describe("The methods and attributes that belong to the class, and need no object"),
  provided: z.boolean().optional().describe("Students are given it, and do not write it"),
};

/** `earlier` are the classes above this one in problem.yaml, and `all` is the map of every class. */
export function readStructure(node: YamlNode, earlier: ClassSignature[], all: YamlNode | undefined): ClassStructure {
  const hidden = (["private", "protected"] as const).flatMap((access) =>
    listOf(child(node, access)).map((name): [YamlNode, HiddenMember] => [name, { name: textOf(name), access }]),
  );
  for (const [index, [name, member]] of hidden.entries()) {
    if (hidden.findIndex(([, other]) => other.name === member.name) < index)
      throw unexpected(name, "each member once among `private` and `protected`", "Remove one.");
  }
  const interfaces = listOf(child(node, "implements")).map(textOf);
  const parent = child(node, "extends");
  return {
    ...(parent && { parent: readParent(parent, earlier, all) }),
    ...(interfaces.length > 0 && { interfaces }),
    ...(hidden.length > 0 && { hidden: hidden.map(([, member]) => member) }),
    ...(textOf(child(node, "private")) === "all" && { hidesFields: true }),
  };
}

function readParent(node: YamlNode, earlier: ClassSignature[], all: YamlNode | undefined): ClassStructure["parent"] {
  const name = textOf(node);
  const known = earlier.find((one) => one.name === name);
  if (!known && child(all, name))
    throw unexpected(node, "a class that is declared above this one", `Move ${name} up, or extend another class.`);
  return { name, params: known?.params };
}

/** The methods and attributes of a class and of each of the problem's classes above it, the nearest first. */
export function memberNodes(
  node: YamlNode,
  all: YamlNode | undefined,
): { name: string; node: YamlNode; owner: YamlNode; isAttribute: boolean }[] {
  const own = ["methods", "attributes"].flatMap((key) =>
    entriesOf(child(node, key)).map(([name, member]) => ({
      name: textOf(name),
      node: member,
      owner: node,
      isAttribute: key === "attributes",
    })),
  );
  const parent = child(all, textOf(child(node, "extends")));
  const inherited = parent ? memberNodes(parent, all) : [];
  return [...own, ...inherited.filter(({ name }) => !own.some((member) => member.name === name))];
}

export function isStaticIn(owner: YamlNode, name: string): boolean {
  return listOf(child(owner, "static")).some((listed) => textOf(listed) === name);
}

export function refuseUnknownStatics(node: YamlNode, methods: Method[]): void {
  const own = methods.filter(({ isInherited }) => !isInherited).map(({ name }) => name);
  const stray = listOf(child(node, "static")).find((name) => !own.includes(textOf(name)));
  if (stray) throw unexpected(stray, "one of the class's own `methods` or `attributes`", "Declare it there too.");
}
