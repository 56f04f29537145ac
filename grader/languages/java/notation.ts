import { singleQuoted } from "../../values/characters.ts";
import { literal, type Notation } from "../../values/literal.ts";
import { ANY, itemType, layoutOf, type Type } from "../../values/type.ts";
import { hasTag, itemsOf, toNumeric, type Value } from "../../values/value.ts";
import { javaName, javaType, type Position } from "./types.ts";

const MOST_IN_MAP_OF = 10;
const FLOATS: Record<string, string> = {
  nan: "Double.NaN",
  inf: "Double.POSITIVE_INFINITY",
  "-inf": "Double.NEGATIVE_INFINITY",
};

const braces = (items: string[]): string => `{${items.join(", ")}}`;
const mapOf = (entries: [string, string][]): string => `Map.of(${entries.flat().join(", ")})`;

export const notation: Notation = {
  none: "null",
  hasCharacters: true,
  bool: String,
  bigint: (digits) => digits,
  float: (text) => FLOATS[text] ?? (/^-?\d+$/.test(text) ? `${text}.0` : text),
  list: braces,
  tuple: braces,
  set: (items) => `Set.of(${items.join(", ")})`,
  dict: mapOf,
  record: (className, fields) =>
    className
      ? `new ${className}(${fields.map(([, value]) => value).join(", ")})`
      : mapOf(fields.map(([name, value]) => [JSON.stringify(name), value])),
  construct: (variable, call) => `var ${variable} = new ${call}`,
  instance: (call) => `new ${call}`,
  argument: (type, value, most) => new Expressions(most).write(type, value, "plain"),
  objects: {
    make(className, args, item) {
      const argument = item === undefined ? "" : `<${item ? javaType(item, "boxed") : ""}>`;
      return `new ${className}${argument}(${args.join(", ")})`;
    },
    declare: (variable, value) => `var ${variable} = ${value}`,
    end: ";",
    children: (nodes) => `new ArrayList<>(${nodes.length > 0 ? `List.of(${nodes.join(", ")})` : ""})`,
    lambda: (params, body) => `${params.length === 1 ? params[0] : `(${params.join(", ")})`} -> ${body}`,
    choose: (test, then, otherwise) => `${test} ? ${then} : ${otherwise}`,
    equals(expression, type, value) {
      if (/^[a-z]+$/.test(javaType(type))) return `${expression} == ${value}`;
      return type.kind === "str" ? `${expression}.equals(${value})` : `Objects.deepEquals(${expression}, ${value})`;
    },
    part: (expression, type, index) =>
      type.kind === "tuple" && type.className ? `${expression}.${javaName(type.fields?.[index] ?? "")}` : undefined,
    operators: { and: " && ", or: " || ", not: "!" },
  },
  kinds: {
    none: "null",
    bool: "boolean",
    int: "int",
    float: "double",
    str: "String",
    list: "array/List",
    tuple: "array/List",
    set: "Set",
    dict: "Map",
  },
};

/** Writes tagged values as expressions of their declared types, with at most so many items in a collection. */
class Expressions {
  constructor(private readonly most: number) {}

  write(type: Type, value: Value, position: Position): string {
    if (value === null) return "null";
    if (type.kind === "optional") return this.write(type.of, value, position);
    const name = javaType(type, position);
    if (toNumeric(value) !== undefined) return this.number(name, value);
    if (type.kind === "str" && type.isChar) return singleQuoted(literal(notation, value));
    if (typeof value !== "object" || hasTag(value, "$code") || layoutOf(type))
      return literal(notation, value, this.most);
    if (hasTag(value, "$dict")) return this.entries(type, value);
    if (hasTag(value, "$set")) return `new HashSet<>(${this.list(type, value, "key")})`;
    if (name.endsWith("[]")) return `new ${name} ${this.initialiser(type, value)}`;
    return position === "key" ? this.list(type, value, "key") : `new ArrayList<>(${this.list(type, value, "boxed")})`;
  }

  private number(name: string, value: Value): string {
    const text = literal(notation, value, this.most);
    if (!/^-?[\d…]+$/.test(text)) return text;
    const size = Math.abs(Number(toNumeric(value)));
    if (name === "BigInteger" || (name === "Object" && size >= 2 ** 63)) return `new BigInteger("${text}")`;
    return /^long$/i.test(name) || (name === "Object" && size >= 2 ** 31) ? `${text}L` : text;
  }

  private initialiser(type: Type, value: Value): string {
    const isNested = javaType(type).endsWith("[][]");
    return braces(
      this.each(itemsOf(value), (item, index) => {
        const text = this.write(itemType(type, index), item, "plain");
        return isNested ? text.replace(/^new \S+ /, "") : text;
      }),
    );
  }

  private list(type: Type, value: Value, position: Position): string {
    const items = this.each(itemsOf(value), (item, index) => this.write(itemType(type, index), item, position));
    // A lone null needs another method, because `asList` would take it for the array of all the items.
    const isLoneNull = items.length === 1 && items[0] === "null";
    return isLoneNull ? "Collections.singletonList(null)" : `Arrays.asList(${items.join(", ")})`;
  }

  private entries(type: Type, { $dict: entries, record }: Extract<Value, { $dict: unknown }>): string {
    const item = (value: Value, index: number): string =>
      this.write(type.kind === "dict" ? type.values : itemType(type, index), value, "boxed");
    if (record) return `new ${record}(${entries.map(([, value], index) => item(value, index)).join(", ")})`;
    const keys = type.kind === "dict" ? type.keys : ANY;
    const pairs = this.each(entries, ([key, value], index) => `${this.write(keys, key, "key")}, ${item(value, index)}`);
    const suitsMapOf = entries.length <= MOST_IN_MAP_OF && !entries.some((entry) => entry.includes(null));
    if (suitsMapOf) return `new HashMap<>(Map.of(${pairs.join(", ")}))`;
    return `new HashMap<>() {{ ${pairs.map((pair) => `put(${pair});`).join(" ")} }}`;
  }

  private each<Item>(items: Item[], write: (item: Item, index: number) => string): string[] {
    return [...items.slice(0, this.most).map(write), ...(items.length > this.most ? ["…"] : [])];
  }
}
