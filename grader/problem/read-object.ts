// Reads a type that names one of the problem's classes, and a value of such a type.

import { type ObjectType, STEPS } from "../values/objects.ts";
import type { Type, VariantType } from "../values/type.ts";
import type { Value } from "../values/value.ts";
import type { YamlNode } from "./yaml/node.ts";
import { entriesOf, textOf } from "./yaml/node.ts";
import { child, unexpected } from "./yaml-tree.ts";

type ReadValue = (type: Type, node: YamlNode) => Value;

const declarations = new WeakMap<Type, YamlNode>();

/** An object's type with no fields yet. They depend on its class and on its use, so kinds/class/objects.ts adds them. */
export function namedObject(node: YamlNode): Type {
  const className = textOf(child(node, "class") ?? node);
  const type: Type = { kind: "tuple", items: [], fields: [], className, object: { use: "made" } };
  declarations.set(type, node);
  return type;
}

/** Where the type is written. */
export function declarationOf(type: ObjectType): YamlNode {
  return declarations.get(type) as YamlNode;
}

/** A map with a value for each field. Its `steps` may be left out, and so may the key of a lone field. */
export function readObject(type: ObjectType, node: YamlNode, read: ReadValue): Value {
  const { fields, items, className } = type;
  const [only] = items;
  if (node.kind !== "map" && only && items.length === 1) return [read(only, node)];
  const isLacking = (field: string): boolean => field !== STEPS && !child(node, field);
  if (node.kind !== "map" || fields.some(isLacking) || entriesOf(node).some(([key]) => !fields.includes(textOf(key))))
    throw unexpected(node, `a ${className}, as a map with just the keys ${fields.join(", ") || "of none: {}"}`);
  return items.map((item, index) => {
    const given = child(node, fields[index] ?? "");
    return given ? read(item, given) : [];
  });
}

/** `{ call: NAME, args: {…} }`, for a step that makes an object ready. */
export function readStep({ options }: VariantType, node: YamlNode, read: ReadValue): Value {
  const option = options.find(({ name }) => name === textOf(child(node, "call")));
  if (!option?.params || entriesOf(node).some(([key]) => !["call", "args"].includes(textOf(key))))
    throw unexpected(
      node,
      `a step with \`args\` and with one of these as its \`call\`: ${options.map(({ name }) => name).join(", ")}`,
    );
  const args = child(node, "args");
  const record = { ...option.type, fields: option.params } as Type;
  return [option.name, option.params.length === 0 && !args ? [] : read(record, args ?? node)];
}
