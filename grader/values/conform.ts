import { brief } from "./constraints.ts";
import { type Layout, outerClass } from "./layout.ts";
import { classOfTable } from "./nodes.ts";
import { keyOf } from "./order.ts";
import { readNodes, type StructureFault } from "./read-nodes.ts";
import { fromNested, nestedTree } from "./tree.ts";
import {
  collect,
  type FunctionType,
  itemType,
  layoutOf,
  levelType,
  optionType,
  type TupleType,
  type Type,
  tableType,
  type VariantType,
} from "./type.ts";
import {
  type Entry,
  fromFloat,
  fromInteger,
  hasTag,
  itemsOf,
  kindOf,
  MAX_NODES,
  toNumeric,
  untag,
  type Value,
  type ValueKind,
} from "./value.ts";

/** Whether a language tells a tuple from a list. `plain` has arrays for linked lists and trees too, as reference.ts does. */
export type Dialect = "tuples" | "arrays" | "plain";

/** Where an answer, or a part of it, is not of the declared type. */
export interface TypeMismatch {
  /** Indices from the whole answer down to the part; empty for the answer itself. */
  path: number[];
  expected: ValueKind;
  actual: ValueKind;
  /** The program's own name for a type that Juiz has no kind for. */
  actualName?: string;
  /** Likewise for the declared type. */
  expectedName?: string;
  /** The part is made of the right nodes, but they are no list or tree. */
  fault?: StructureFault;
}

export type Conformed = { value: Value; mismatch?: undefined } | { mismatch: TypeMismatch };

/** Turns what a program answered into a plain value of the declared type, or says why it is not one. */
export function conform(type: Type, tagged: Value, dialect: Dialect): Conformed {
  if (hasTag(tagged, "$plain")) return conform(type, tagged.$plain, "plain");
  if (type.kind === "function") return conform(tableType(type), tagged, dialect);
  const layout = layoutOf(type);
  if (layout) return conformStructure(type, layout, tagged, dialect);
  if (type.kind === "any")
    return type.leaf ? conform(levelType(type.leaf, Array.isArray(tagged)), tagged, dialect) : { value: untag(tagged) };
  if (type.kind === "optional") return tagged === null ? { value: null } : conform(type.of, tagged, dialect);
  if (type.kind === "variant") return conformVariant(type, tagged, dialect);
  if (type.kind === "tuple" && type.fields) return conformRecord(type, type.fields, tagged, dialect);
  const actual = kindOf(tagged);
  const expected =
    type.kind === "list" && type.eitherForm && (actual === "list" || actual === "tuple")
      ? actual
      : expectedKind(type, dialect);
  if (expected === "float" && (actual === "float" || actual === "int")) {
    return { value: fromFloat(Number(toNumeric(tagged))) };
  }
  if (expected !== actual) {
    const named = actual === "other" ? { actualName: otherName(tagged) } : {};
    const lazy = type.kind === "list" && type.take !== undefined ? { expectedName: "generator" } : {};
    return { mismatch: { path: [], expected, actual, ...named, ...lazy } };
  }
  if (typeof tagged !== "object" || tagged === null || actual === "int") return { value: untag(tagged) };
  return conformItems(type, tagged, dialect);
}

function otherName(tagged: Value): string | undefined {
  if (hasTag(tagged, "$nodes")) return classOfTable(tagged);
  if (hasTag(tagged, "$seen")) return tagged.className;
  return hasTag(tagged, "$other") ? tagged.$other : undefined;
}

function conformStructure(type: Type, layout: Layout, tagged: Value, dialect: Dialect): Conformed {
  const read = dialect === "plain" ? { value: plainStructure(tagged, layout) } : readStructure(tagged, layout);
  if (read.value === undefined || read.fault) {
    const expectedName = dialect === "plain" ? undefined : outerClass(layout);
    const actual = { actual: kindOf(tagged), actualName: otherName(tagged), fault: read.fault };
    return { mismatch: { path: [], expected: "list", expectedName, ...actual } };
  }
  const conformed = conformItems(type, read.value, dialect);
  if (conformed.mismatch || !hasTag(read.value, "$tree")) return conformed;
  return { value: { $tree: itemsOf(conformed.value), shape: read.value.shape } };
}

/** A program's linked list or tree, with tagged items. It has no value if the program gave something else. */
export function readStructure(tagged: Value, layout: Layout): { value?: Value; fault?: StructureFault } {
  if (hasTag(tagged, "$linked") || (hasTag(tagged, "$tree") && tagged.layout)) return { value: tagged };
  const table = tagged === null ? { $nodes: [] } : tagged;
  if (!hasTag(table, "$nodes")) return {};
  const [first] = table.$nodes;
  if (table.root) return readNodes(table, { ...layout, container: undefined });
  return (first ? first[0] === outerClass(layout) : !layout.container) ? readNodes(table, layout) : {};
}

/** A runner flattens what lies too deep in a nested tree, so those parts are put back first. */
function plainStructure(tagged: Value, layout: Layout): Value | undefined {
  if (layout.form === "list") return Array.isArray(tagged) ? tagged : undefined;
  const restored = (part: Value): unknown => {
    if (hasTag(part, "$tree")) return nestedTree(part, layout);
    return Array.isArray(part) ? part.map(restored) : part;
  };
  return fromNested(restored(tagged), layout, MAX_NODES) as Value | undefined;
}

function conformVariant(type: VariantType, tagged: Value, dialect: Dialect): Conformed {
  const [name = null, payload = null] = itemsOf(tagged);
  const conformed = conform(optionType(type, tagged), payload, dialect);
  return conformed.mismatch ? conformed : { value: [untag(name), conformed.value] };
}

function conformRecord(type: TupleType, fields: string[], tagged: Value, dialect: Dialect): Conformed {
  const entries = new Map(hasTag(tagged, "$dict") ? tagged.$dict : hasTag(tagged, "$seen") ? tagged.$seen : []);
  // An object of a subclass may show more than its parent does.
  const isWhole = type.object?.use === "seen" ? hasTag(tagged, "$seen") : entries.size === fields.length;
  if (isWhole && fields.every((field) => entries.has(field))) {
    return conformItems(
      type,
      fields.map((field) => entries.get(field) ?? null),
      dialect,
    );
  }
  const shape = (keys: Iterable<Value>): string => `{${[...keys].slice(0, 20).map(brief).join(", ")}}`;
  const actualName = hasTag(tagged, "$dict") ? shape(entries.keys()) : otherName(tagged);
  return {
    mismatch: {
      path: [],
      expected: "dict",
      expectedName: type.className ?? shape(fields),
      actual: actualName ? "other" : kindOf(tagged),
      actualName,
    },
  };
}

function conformItems(type: Type, tagged: Value, dialect: Dialect): Conformed {
  const items: Value[] = [];
  for (const [index, item] of taggedItems(type, tagged, dialect).entries()) {
    const conformed = conform(itemType(type, index), item, dialect);
    if (conformed.mismatch) return { mismatch: { ...conformed.mismatch, path: [index, ...conformed.mismatch.path] } };
    items.push(conformed.value);
  }
  if ((type.kind === "set" || type.kind === "dict") && repeatsATuple(type.kind, items)) {
    const actualName = type.kind === "set" ? "multiset" : "multimap";
    return { mismatch: { path: [], expected: type.kind, actual: "other", actualName } };
  }
  return { value: collect(type, items) };
}

/**
 * Whether a set or a dict has one tuple twice. JavaScript keeps equal arrays apart, and from a reference that is an
 * answer no Python program can give.
 */
function repeatsATuple(kind: "set" | "dict", items: Value[]): boolean {
  const tuples = (kind === "set" ? items : items.map((entry) => itemsOf(entry)[0])).filter(Array.isArray);
  return new Set(tuples.map(keyOf)).size < tuples.length;
}

function taggedItems(type: Type, tagged: Value, dialect: Dialect): Value[] {
  if (type.kind !== "dict" || !hasTag(tagged, "$dict")) return itemsOf(tagged);
  return tagged.$dict.map(([key, value]) => {
    const entry = [tagged.textKeys ? keyFromText(type.keys, key) : key, value];
    return dialect === "tuples" ? { $tuple: entry } : entry;
  });
}

/**
 * Reads a key back as its declared type. A JavaScript object turns every key into text, through no fault of the
 * student's.
 */
function keyFromText(type: Type, key: Value): Value {
  if (typeof key !== "string") return key;
  if ((type.kind === "int" || type.kind === "bigint") && /^(0|-?[1-9]\d{0,999})$/.test(key)) {
    return fromInteger(BigInt(key));
  }
  if (type.kind === "float" && String(Number(key)) === key) return fromFloat(Number(key));
  if (type.kind === "bool" && (key === "true" || key === "false")) return key === "true";
  return key;
}

function expectedKind(type: Exclude<Type, { kind: "optional" | "variant" | "function" }>, dialect: Dialect): ValueKind {
  const tuple = dialect === "tuples" ? "tuple" : "list";
  switch (type.kind) {
    case "bigint":
      return "int";
    case "tuple":
      return tuple;
    case "list":
    case "grid":
      return type.asTuple ? tuple : "list";
    case "any":
    case "tree":
      return "other";
    case "int":
    case "float":
    case "bool":
    case "str":
    case "set":
    case "dict":
    case "none":
      return type.kind;
  }
}

/** The inverse of `conform`: makes a plain value describe itself. */
export function tag(type: Type, value: Value): Value {
  if (value === null) return null;
  switch (type.kind) {
    case "any":
      return type.leaf ? tag(levelType(type.leaf, Array.isArray(value)), value) : value;
    case "optional":
      return tag(type.of, value);
    case "bigint":
      return typeof value === "number" ? { $int: String(value) } : value;
    case "float":
      return Number.isInteger(value) ? { $float: String(value) } : value;
    case "dict":
      return { $dict: itemsOf(value).map((entry) => itemsOf(tag(itemType(type, 0), entry)) as [Value, Value]) };
    case "set":
      return { $set: tagItems(type, value) };
    case "tuple": {
      const items = tagItems(type, value);
      if (!type.fields) return { $tuple: items };
      const entries = type.fields.map((field, index): Entry => [field, items[index] ?? null]);
      const { className = "", object } = type;
      if (!object) return { $dict: entries, record: className };
      return object.use === "made" ? { $new: entries, className } : { $seen: entries, className };
    }
    case "variant":
      return [itemsOf(value)[0] ?? null, tag(optionType(type, value), itemsOf(value)[1] ?? null)];
    case "tree":
      return { $tree: tagItems(type, value), shape: hasTag(value, "$tree") ? value.shape : "", layout: type.layout };
    case "function":
      return tagFunction(type, value);
    case "list":
    case "grid":
      if (type.kind === "list" && type.layout) return { $linked: tagItems(type, value), layout: type.layout };
      return type.asTuple ? { $tuple: tagItems(type, value) } : tagItems(type, value);
    case "int":
    case "bool":
    case "str":
    case "none":
      return value;
  }
}

function tagFunction(type: FunctionType, value: Value): Value {
  const [rows = [], otherwise = null] = tagItems(type, value);
  const flat = ([args = [], result = null]: Value[]): Value[] => [...itemsOf(args), result];
  return { $function: itemsOf(rows).map((row) => flat(itemsOf(row))), otherwise };
}

function tagItems(type: Type, value: Value): Value[] {
  return itemsOf(value).map((item, index) => tag(itemType(type, index), item));
}
