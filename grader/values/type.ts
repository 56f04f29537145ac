import type { Interval } from "./interval.ts";
import type { Layout } from "./layout.ts";
import { type Arguments, itemsOf, type Value } from "./value.ts";

/** A declared type with its constraints, which both validate and generate values. */
export type Type =
  | ScalarType
  | ListType
  | SetType
  | TupleType
  | DictType
  | OptionalType
  | GridType
  | VariantType
  | TreeType
  | FunctionType
  | BareType;

export type ScalarType = IntegerType | FloatType | BoolType | TextType;

export interface IntegerType {
  kind: "int" | "bigint";
  /** Present when 32 bits are too few. Read it with `integerBits`. */
  bits?: number;
  range?: Interval;
  oneOf?: Value[];
}

export interface FloatType {
  kind: "float";
  range?: Interval;
  oneOf?: Value[];
  tolerance: number;
}

export interface BoolType {
  kind: "bool";
  oneOf?: Value[];
}

export interface TextType {
  kind: "str";
  length?: Interval;
  chars?: string[];
  /** A `char`, whose length is 1. */
  isChar?: true;
  oneOf?: Value[];
}

/** A list, a linked list, or a tuple of any length. */
export interface ListType {
  kind: "list";
  of: Type;
  length?: Interval;
  sorted?: boolean;
  unique?: boolean;
  /** With `unique`: the position, in each tuple or record, of the part that no two items share. */
  uniqueBy?: number;
  asTuple?: boolean;
  /** An argument is tried as a list and as a tuple, and an answer may be either. */
  eitherForm?: boolean;
  /** An answer's items may come in any order. */
  anyOrder?: boolean;
  /** The answer is a generator, of which this many items are taken. */
  take?: number;
  /** It is a linked list. */
  layout?: Layout;
}

export interface TreeType {
  kind: "tree";
  of: Type;
  size?: Interval;
  /** Its number of levels. */
  height?: Interval;
  /** A search tree, whose items all differ. */
  sorted?: boolean;
  unique?: boolean;
  layout: Layout;
}

/** A function that is passed as an argument. Its plain value is of its `tableType`. */
export interface FunctionType {
  kind: "function";
  params: Type[];
  returns: Type;
}

export interface SetType {
  kind: "set";
  of: Type;
  length?: Interval;
}

/** A tuple of a fixed length, or a record, whose plain value is the same. */
export interface TupleType {
  kind: "tuple";
  items: Type[];
  /** A record's name for each item. */
  fields?: string[];
  /** A tuple's name for each item. Only bounds and the statement use these. */
  names?: string[];
  /** The same items under names that the bounds of later ones may use, as those of parameters do. See links.ts. */
  linked?: Parameter[];
  /** A record is an instance of this class or struct, and otherwise a dict. */
  className?: string;
  /** It is an object of one of the problem's classes: see objects.ts. The fields of a seen one are methods, or `attributes`. */
  object?: { use: "made" } | { use: "seen"; attributes: string[] };
}

/** One of several named shapes, as `[name, payload]`. The steps on an object are made of these. */
export interface VariantType {
  kind: "variant";
  /** `params` names the items of a payload that cases.yaml writes as `args`. */
  options: { name: string; type: Type; params?: string[] }[];
}

export interface DictType {
  kind: "dict";
  keys: Type;
  values: Type;
  length?: Interval;
}

export interface OptionalType {
  kind: "optional";
  of: Type;
}

export interface GridType {
  kind: "grid";
  of: Type;
  rows?: Interval;
  cols?: Interval;
  /** Each row is a string, one character a cell. */
  text?: boolean;
  asTuple?: boolean;
}

/** With `leaf`, `any` is a value of that type, or lists of them nested to any depth. */
export type BareType = { kind: "none" } | { kind: "any"; leaf?: Type };

export interface Parameter {
  name: string;
  type: Type;
  /** An argument that equals it is left out of the call. */
  default?: Value;
  /** Passed by name. */
  keyword?: boolean;
  /** For a changed argument that holds objects: the type by which it is compared afterwards. */
  after?: Type;
}

export const DEFAULT_TOLERANCE = 1e-6;
export const ANY: Type = { kind: "any" };

/** The values that a type is limited to, simplest first, if it lists them. */
export function choicesOf(type: Type): Value[] | undefined {
  if (type.kind === "bool") return type.oneOf ?? [false, true];
  return "oneOf" in type ? type.oneOf : undefined;
}

/** A tuple whose later items may be bounded by its earlier ones. */
export function linkedTuple(linked: Parameter[]): TupleType {
  return { kind: "tuple", items: linked.map(({ type }) => type), linked };
}

export function rowType(grid: GridType): Type {
  return grid.text ? { kind: "str" } : { kind: "list", of: grid.of, asTuple: grid.asTuple };
}

/** How the nodes of a linked list or of a tree are laid out. Other types have none. */
export function layoutOf(type: Type): Layout | undefined {
  return type.kind === "list" || type.kind === "tree" ? type.layout : undefined;
}

/** Whether a type is a linked list or a tree that always has a node. */
export function hasNodes(type: Type): boolean {
  const least = (type.kind === "tree" ? type.size : type.kind === "list" ? type.length : undefined)?.min;
  return least !== undefined && !least.argument && least.constant > 0;
}

/** The type of each of a node's `values`. */
export function valueTypes({ of, layout }: ListType | TreeType): Type[] {
  return layout?.isSpread && of.kind === "tuple" ? of.items : [of];
}

/** A tree's items, as a list with the tree's constraints. */
export function treeItemsType({ of, size, sorted, unique }: TreeType): ListType {
  return { kind: "list", of, length: size, sorted, unique: unique || sorted };
}

/** A function as `[rows, otherwise]`. A row is `[arguments, result]`, and `otherwise` is the result where none fits. */
export function tableType({ params, returns }: FunctionType): TupleType {
  const row: Type = { kind: "tuple", items: [{ kind: "tuple", items: params }, returns] };
  return { kind: "tuple", items: [{ kind: "list", of: row, unique: true, uniqueBy: 0 }, returns] };
}

/** A function's table as the record that cases.yaml has, with that record's type. */
export function tableAsWritten({ params, returns }: FunctionType, table: Value): [Type, Value] {
  const [rows = [], otherwise = null] = itemsOf(table);
  const flat = itemsOf(rows)
    .map(itemsOf)
    .map(([args = [], result = null]) => [...itemsOf(args), result]);
  const when: Type = { kind: "list", of: { kind: "tuple", items: [...params, returns] } };
  return [{ kind: "tuple", fields: ["when", "else"], items: [when, returns] }, [flat, otherwise]];
}

/** The type of each of `itemsOf(value)`; a dict's items are its entries. */
export function itemType(type: Type, index: number): Type {
  switch (type.kind) {
    case "list":
    case "set":
    case "tree":
      return type.of;
    case "function":
      return itemType(tableType(type), index);
    case "tuple":
      return type.items[index] ?? ANY;
    case "dict":
      return { kind: "tuple", items: [type.keys, type.values] };
    case "grid":
      return rowType(type);
    case "str":
      return { kind: "str", oneOf: type.chars };
    case "int":
    case "bigint":
    case "float":
    case "bool":
    case "optional":
    case "variant":
    case "none":
    case "any":
      return ANY;
  }
}

/** The inverse of `itemsOf`. */
export function collect(type: Type, items: Value[]): Value {
  if (type.kind === "str") return items.join("");
  if (type.kind === "set") return { $set: items };
  if (type.kind === "dict") return { $dict: items as [Value, Value][] };
  return items;
}

export function cellsOf(grid: Value): Value[][] {
  return itemsOf(grid).map(itemsOf);
}

export function gridOf(type: GridType, cells: Value[][]): Value {
  return type.text ? cells.map((row) => row.join("")) : cells;
}

export function byName(params: readonly Parameter[], args: readonly Value[]): Arguments {
  return Object.fromEntries(args.map((value, index) => [params[index]?.name, value]));
}

/** Whether the test holds for a type or any type inside it. */
export function someType(type: Type, test: (type: Type) => boolean): boolean {
  if (test(type)) return true;
  if (type.kind === "any") return type.leaf !== undefined && someType(type.leaf, test);
  if (type.kind === "tuple") return type.items.some((item) => someType(item, test));
  if (type.kind === "function") return [...type.params, type.returns].some((part) => someType(part, test));
  if (type.kind === "variant") return type.options.some((option) => someType(option.type, test));
  return type.kind === "dict" ? someType(itemType(type, 0), test) : "of" in type && someType(type.of, test);
}

/** What an `any` with a leaf type is at this level. */
export function levelType(leaf: Type, isList: boolean): Type {
  return isList ? { kind: "list", of: { kind: "any", leaf } } : leaf;
}

/** The type of a variant's payload. */
export function optionType({ options }: VariantType, value: Value): Type {
  return options.find(({ name }) => name === itemsOf(value)[0])?.type ?? ANY;
}
