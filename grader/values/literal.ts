import type { ObjectNotation } from "./construction.ts";
import { classOfTable } from "./nodes.ts";
import { linkedText, treeText } from "./structure-text.ts";
import type { Type } from "./type.ts";
import { type Entry, kindOf, untag, type Value, type ValueKind } from "./value.ts";

/** How a programming language writes values. Collections receive their items already written. */
export interface Notation {
  none: string;
  /** What a link holds where it leads to no node. Default: `none`. */
  noNode?: string;
  bool(value: boolean): string;
  bigint(digits: string): string;
  float(text: string): string;
  list(items: string[]): string;
  tuple(items: string[]): string;
  set(items: string[]): string;
  dict(entries: [string, string][]): string;
  /** `className` is empty for a record of no class. */
  record(className: string, fields: [string, string][]): string;
  /** A `char` has a form of its own, between single quotes. */
  hasCharacters?: true;
  /** An argument passed by name; absent where the language has none. */
  keyword?(name: string, value: string): string;
  /** Where an argument cannot be written without its type. `most` is as in `literal`. */
  argument?(type: Type, value: Value, most: number): string;
  /** A statement that makes an object and names it. */
  construct(variable: string, call: string): string;
  /** An expression that makes an object. Default: the call of its constructor. */
  instance?(call: string): string;
  /** Absent where `Language.callCode` writes linked lists, trees and functions itself. */
  objects?: ObjectNotation;
  /** What the language calls each kind of value. */
  kinds: Record<Exclude<ValueKind, "other">, string>;
}

/** Source code for a tagged value. With `most`, longer collections and texts are cut short with an ellipsis. */
export function literal(notation: Notation, value: Value, most = Number.POSITIVE_INFINITY): string {
  const one = (item: Value): string => literal(notation, item, most);
  const many = (items: Value[]): string[] => [...items.slice(0, most).map(one), ...(items.length > most ? ["…"] : [])];
  if (value === null) return notation.none;
  if (typeof value === "boolean") return notation.bool(value);
  if (typeof value === "number") return kindOf(value) === "int" ? String(value) : notation.float(String(value));
  if (typeof value === "string") return quote(clip(value, most * 5));
  if (Array.isArray(value)) return notation.list(many(value));
  if ("$int" in value) return notation.bigint(clip(value.$int, most * 5));
  if ("$float" in value) return notation.float(value.$float);
  if ("$tuple" in value) return notation.tuple(many(value.$tuple));
  if ("$set" in value) return notation.set(many(value.$set));
  if ("$other" in value) return `<${value.$other}>`;
  if ("$code" in value) return value.$code;
  if ("$new" in value) return `${value.className}(${value.$new.map(([, item]) => one(item)).join(", ")})`;
  if ("$seen" in value) {
    const shown = value.$seen.map(([name, item]) => (name === "__str__" ? one(item) : `${name}: ${one(item)}`));
    return `<${value.className} ${shown.join(", ")}>`;
  }
  if ("$nodes" in value) return `<${classOfTable(value)}>`;
  if ("$plain" in value) return one(value.$plain);
  if ("$linked" in value) return linkedText(value, many(value.$linked), notation.noNode ?? notation.none);
  if ("$function" in value) return one(untag(value));
  if ("$tree" in value) return treeText(value, most, notation.noNode ?? notation.none, one);
  if (value.record !== undefined)
    return notation.record(
      value.record,
      value.$dict.map(([key, item]) => [String(key), one(item)]),
    );
  const entries = value.$dict.slice(0, most).map(([key, item]: Entry): [string, string] => [one(key), one(item)]);
  return notation.dict(value.$dict.length > most ? [...entries, ["…", "…"]] : entries);
}

/** `literal`, as it is passed to a parameter of this type. */
export function argumentLiteral(notation: Notation, type: Type | undefined, value: Value, most: number): string {
  return (type && notation.argument?.(type, value, most)) ?? literal(notation, value, most);
}

/** `literal`, or with a type `argumentLiteral`, cut down until it fits in about `room` characters. */
export function fittedLiteral(notation: Notation, value: Value, room: number, type?: Type): string {
  for (const most of [room, 12, 4]) {
    const text = argumentLiteral(notation, type, value, most);
    if (text.length <= room) return text;
  }
  return clip(argumentLiteral(notation, type, value, 2), room);
}

export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** Quotes with JSON's escapes, which every language reads. Invisible characters and combining accents get one too, so that they show. */
function quote(text: string): string {
  return JSON.stringify(text).replace(
    /[\u0300-\u036f]|[\u007f-\u00a0\u00ad\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g,
    (char) => {
      return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
    },
  );
}

/** How many UTF-16 units two texts share at their start. It never ends inside a character. */
export function commonStart(first: string, second: string): number {
  let at = 0;
  while (at < first.length && first[at] === second[at]) at++;
  return /[\ud800-\udbff]/.test(first[at - 1] ?? "") ? at - 1 : at;
}

/** Two texts cut to about `room` characters each, around their first difference. */
export function contrasted(first: string, second: string, room: number): [string, string] {
  const fits = Math.max(first.length, second.length) <= room;
  const start = fits ? 0 : Math.max(0, commonStart(first, second) - Math.floor(room / 2));
  const cut = (text: string): string =>
    (start > 0 ? "…" : "") + clip(text.slice(start).replace(/^[\udc00-\udfff]/, ""), room);
  return [cut(first), cut(second)];
}
