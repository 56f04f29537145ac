// An input with its right answer, as the text of an item of cases.yaml.

import type { CaseField } from "../../kinds/kind.ts";
import { kindOfTask } from "../../kinds/kinds.ts";
import type { Task, Trial } from "../../problem/task.ts";
import { stepType } from "../../values/objects.ts";
import { foldTree, rootOf } from "../../values/tree.ts";
import { ANY, itemType, type Type, tableAsWritten } from "../../values/type.ts";
import { hasTag, itemsOf, type Value } from "../../values/value.ts";
import { escaped } from "../edit/splice.ts";

/** A key with its value in flow style, or with a list of such values. */
export type Field = [key: string, value: string | string[]];

export interface NewCase extends Trial {
  /** False leaves the answer to the reference. */
  statesAnswer: boolean;
}

/** The fields of a case. Its task is named only where the problem has several. */
export function caseFields({ input, expected, statesAnswer }: NewCase, tasks: Task[]): Field[] {
  const fields = kindOfTask(input.task).read.write({ input, expected: statesAnswer ? expected : {} });
  return asText(fields.filter(([key]) => key !== "call" || tasks.length > 1));
}

function asText(fields: CaseField[]): Field[] {
  return fields.map(([key, value]) => {
    if ("name" in value) return [key, value.name];
    if ("fields" in value) return [key, flowMap(asText(value.fields))];
    return [
      key,
      "items" in value ? value.items.map((item) => flowMap(asText(item))) : valueText(value.type, value.value),
    ];
  });
}

export function flowMap(fields: Field[]): string {
  const entries = fields.map(([key, value]) => `${key}: ${Array.isArray(value) ? `[${value.join(", ")}]` : value}`);
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}

export function blockMap(fields: Field[]): string[] {
  return fields.flatMap(([key, value]) => {
    if (!Array.isArray(value)) return [`${key}: ${value}`];
    return value.length > 0 ? [`${key}:`, ...value.map((item) => `  - ${item}`)] : [`${key}: []`];
  });
}

function valueText(type: Type, value: Value): string {
  if (typeof value === "string") return quoted(value);
  if (value === null || typeof value !== "object") return String(value);
  if (type.kind === "optional") return valueText(type.of, value);
  if (type.kind === "variant") return valueText(stepType(type, value), value);
  if (type.kind === "tree" && hasTag(value, "$tree"))
    return foldTree(rootOf(value, type.layout), "null", (item, children) => {
      const below = type.layout.form === "binary" ? children : [`[${children.join(", ")}]`];
      const isLeaf = children.every((child) => child === "null");
      return `[${[valueText(type.of, item), ...(isLeaf ? [] : below)].join(", ")}]`;
    });
  if (type.kind === "function") return valueText(...tableAsWritten(type, value));
  if (hasTag(value, "$int")) return value.$int;
  if (hasTag(value, "$float")) return value.$float.replace(/inf|nan/, ".$&");
  if (hasTag(value, "$dict")) {
    const [keys, values] = type.kind === "dict" ? [type.keys, type.values] : [ANY, ANY];
    return flowMap(value.$dict.map(([key, item]) => [valueText(keys, key), valueText(values, item)]));
  }
  const items = itemsOf(value).map((item, index) => valueText(itemType(type, index), item));
  if (type.kind === "tuple" && type.fields) return flowMap(type.fields.map((field, at) => [field, items[at] ?? ""]));
  return `[${items.join(", ")}]`;
}

/** Quotes a text as JSON does, which YAML reads too. What an editor would hide or change is escaped as well. */
function quoted(text: string): string {
  return escaped(JSON.stringify(text), /(?! )[\p{C}\p{Z}]/gu);
}
