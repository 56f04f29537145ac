import { flatten, type TreeNode } from "../values/tree.ts";
import type { TreeType } from "../values/type.ts";
import type { Value } from "../values/value.ts";
import { isNone } from "./read-scalar.ts";
import type { YamlNode } from "./yaml/node.ts";
import { unexpected } from "./yaml-tree.ts";

/** Reads a tree of cases.yaml. A node without children may be written `[value]`. */
export function readTree({ layout }: TreeType, yaml: YamlNode, readItem: (node: YamlNode) => Value): Value {
  const isBinary = layout.form === "binary";
  const form = isBinary ? "[value, left, right]" : "[value, [child, child]]";
  const read = (node: YamlNode): TreeNode<Value> | null => {
    if (isNone(node) && (isBinary || node === yaml)) return null;
    const [item, ...rest] = node.kind === "list" ? node.items : [];
    const [inner] = rest;
    const children = isBinary || !inner ? rest : rest.length === 1 && inner.kind === "list" ? inner.items : undefined;
    if (!item || !children || (isBinary && children.length !== 0 && children.length !== 2))
      throw unexpected(node, `a tree as ${form}`, "Write [value] for a leaf, and null for no tree.");
    return { item: readItem(item), children: isBinary && !inner ? [null, null] : children.map(read) };
  };
  return flatten(read(yaml), layout);
}
