// The keys of `linked` and `tree` that name the course's own classes and their fields.

import type { Container, Layout } from "../values/layout.ts";
import { layoutOf, someType, type Type } from "../values/type.ts";
import type { YamlNode } from "./yaml/node.ts";
import { textOf } from "./yaml/node.ts";
import { child, isTrue, listOf, unexpected } from "./yaml-tree.ts";

const USUAL_FIELDS = { linked: ["value", "next"], tree: ["value", "left", "right"] };
const FIELD_FORMS = {
  linked: "[value, next], or [value, next, previous] for a doubly linked list",
  tree: "[value, left, right], or [value, children] for any number of children",
};

export function readLayout(node: YamlNode, kind: "linked" | "tree", item: Type): Layout {
  if (someType(item, (part) => layoutOf(part) !== undefined))
    throw unexpected(child(node, "of") ?? node, "items that hold no linked list or tree", "Use a list inside.");
  const stated = child(node, "fields");
  const fields = stated ? listOf(stated).map(textOf) : USUAL_FIELDS[kind];
  const own = item.kind === "tuple" && !item.className ? item.fields : undefined;
  const isSpread = own?.every((field, index) => fields[index] === field);
  const values = isSpread && own ? own : fields.slice(0, 1);
  const links = fields.slice(values.length);
  if (links.length < 1 || links.length > 2 || new Set(fields).size < fields.length)
    throw unexpected(stated ?? node, `the names of a node's fields in this order: ${FIELD_FORMS[kind]}`);
  const flag = (key: "circular" | "sentinels" | "fresh" | "setters") =>
    isTrue(child(node, key)) && { [key]: true as const };
  const made = child(node, "new");
  const stray = listOf(made).find((field) => !fields.includes(textOf(field)));
  if (stray) throw unexpected(stray, `one of the node's fields: ${fields.join(", ")}`);
  const holder = child(node, "container");
  const names = [textOf(child(node, "node")) || "Node", textOf(child(holder, "class"))];
  const layout: Layout = {
    form: kind === "linked" ? "list" : links.length === 2 ? "binary" : "branching",
    node: withoutParameter(names[0]),
    values,
    links,
    ...(isSpread && { isSpread }),
    ...(names.some((name) => name.includes("<")) && { isGeneric: true }),
    ...flag("circular"),
    ...flag("sentinels"),
    ...flag("fresh"),
    ...flag("setters"),
    ...(made && { made: listOf(made).map(textOf) }),
    ...(holder && { container: readContainer(holder) }),
  };
  checkLayout(layout, node);
  return layout;
}

function withoutParameter(name = ""): string {
  return name.replace(/<.*/, "");
}

function readContainer(node: YamlNode): Container {
  const field = (key: string): string | undefined => textOf(child(node, key)) || undefined;
  return {
    name: withoutParameter(field("class")),
    first: field("first") ?? field("root"),
    last: field("last"),
    size: field("size"),
    add: field("add"),
  };
}

function checkLayout({ form, node: name, container, circular, sentinels }: Layout, node: YamlNode): void {
  const holder = child(node, "container") ?? node;
  if (container && !container.first && !(circular && container.last && !sentinels)) {
    const key = form === "list" ? "first" : "root";
    throw unexpected(holder, `a container with \`${key}\``, "Name the field that leads to the nodes.");
  }
  if (container?.name === name)
    throw unexpected(holder, "a container whose class is not the node's", "Leave it out if a node is what is passed.");
  if (sentinels && !container)
    throw unexpected(child(node, "sentinels") ?? node, "`sentinels` only with a `container`", "Add one.");
}
