// Code that makes a linked list, a tree or a function, for a call that a student can paste.

import { constructorFields, type Layout } from "./layout.ts";
import { withNodeTables } from "./nodes.ts";
import { foldTree, nodesOf, rootOf } from "./tree.ts";
import {
  type FunctionType,
  itemType,
  type ListType,
  layoutOf,
  someType,
  type TreeType,
  type Type,
  valueTypes,
} from "./type.ts";
import { hasTag, itemsOf, type Value } from "./value.ts";

/** How a language writes objects and functions. Every part that these are given is code already. */
export interface ObjectNotation {
  /** `item` is given for a generic class: its type, or null where the language can infer that. */
  make(className: string, args: string[], item?: Type | null): string;
  /** A statement that gives a new variable its value. */
  declare(variable: string, value: string): string;
  /** What ends a statement that has a line of its own. */
  end: string;
  /** A list of nodes that can be changed. */
  children(nodes: string[]): string;
  lambda(params: string[], body: string): string;
  choose(test: string, then: string, otherwise: string): string;
  equals(expression: string, type: Type, value: string): string;
  /** The field of a record, or the item of a tuple, where those are compared part by part. */
  part(expression: string, type: Type, index: number): string | undefined;
  operators: { and: string; or: string; not: string };
}

/** A longer expression is put in a variable before it is nested in another, so that the code can be read. */
const MOST_NESTED_LENGTH = 48;
const MOST_NODES = 40;

/** Whether a type holds a linked list, a tree or a function. */
export function needsConstruction(type: Type): boolean {
  return someType(type, (part) => part.kind === "function" || layoutOf(part) !== undefined);
}

export class Construction {
  /** The statements that must come before the call. */
  readonly setup: string[] = [];
  /** A structure was too large to get code. */
  isCut = false;

  /** `write` gives the code of a tagged value that holds no structure. `nodeName` gives an unused name each time. */
  constructor(
    private readonly objects: ObjectNotation,
    private readonly write: (type: Type, value: Value) => string,
    private readonly nodeName: () => string,
  ) {}

  /** The same tagged value with code in place of each structure and function. A container is named after `name`. */
  coded(type: Type, value: Value, name: string): Value {
    if (type.kind === "optional") return this.coded(type.of, value, name);
    if (type.kind === "function" && hasTag(value, "$function"))
      return { $code: this.lambda(type, value.$function, value.otherwise) };
    if (hasTag(value, "$linked") || hasTag(value, "$tree")) {
      const isTooLarge = itemsOf(value).length > MOST_NODES;
      this.isCut ||= isTooLarge;
      if ((type.kind !== "list" && type.kind !== "tree") || !value.layout || isTooLarge) return value;
      return { $code: this.structure(type, value.layout, value, name) };
    }
    const inner = (item: Value, index: number): Value => this.coded(itemType(type, index), item, `${name}_${index}`);
    if (Array.isArray(value)) return value.map(inner);
    if (hasTag(value, "$tuple")) return { $tuple: value.$tuple.map(inner) };
    if (!hasTag(value, "$dict")) return value;
    const held = (item: Value, index: number): Value =>
      type.kind === "dict" ? this.coded(type.values, item, `${name}_${index}`) : inner(item, index);
    return { ...value, $dict: value.$dict.map(([key, item], index) => [key, held(item, index)]) };
  }

  /** Puts an expression in a variable, unless it is that variable already. */
  named(name: string, expression: string): string {
    if (expression !== name) this.say(this.objects.declare(name, expression));
    return name;
  }

  private say(statement: string): void {
    this.setup.push(statement);
  }

  private structure(type: ListType | TreeType, layout: Layout, value: Value, name: string): string {
    const { form, links, circular, sentinels, container } = layout;
    const { length } = itemsOf(value);
    if (container) this.named(name, this.objects.make(container.name, [], layout.isGeneric && type.of));
    if (length === 0 && container) return name;
    if (length === 0) return this.write(type.of, null);
    if (container?.add && (type.kind === "list" || type.sorted)) {
      const items = hasTag(value, "$tree") ? nodesOf(rootOf(value, layout)).map(({ item }) => item) : itemsOf(value);
      for (const item of items) this.say(`${name}.${container.add}(${this.write(type.of, item)})`);
      return name;
    }
    const isOneWay = !circular && !sentinels && !container?.last && (form !== "list" || links.length === 1);
    if (!isOneWay) return this.objectByObject(type, layout, value, name);
    const first = this.nested(type, layout, value);
    if (!container) return first;
    this.assign(layout, name, container.first, first);
    this.assign(layout, name, container.size, String(length));
    return name;
  }

  /** Makes nodes whose links all go one way, from the last to the first, and gives the code of the first. */
  private nested(type: ListType | TreeType, layout: Layout, value: Value): string {
    const none = this.write(type.of, null);
    const short = (code: string): string =>
      code.length > MOST_NESTED_LENGTH ? this.named(this.nodeName(), code) : code;
    const node = (item: Value, below: string[]): string => {
      const own = layout.isSpread ? itemsOf(item).map((entry) => itemsOf(entry)[1] ?? null) : [item];
      const next = below.map(short);
      return this.node(type, layout, own, layout.form === "branching" ? [this.objects.children(next)] : next);
    };
    if (hasTag(value, "$tree")) return foldTree(rootOf(value, layout), none, node);
    return itemsOf(value).reduceRight<string>((next, item) => node(item, [next]), none);
  }

  /** A node gets a variable if it has a field to set that its constructor does not take. */
  private node(type: ListType | TreeType, layout: Layout, own: Value[], links: string[], item: Type | null = null) {
    const fields = [...layout.values, ...layout.links];
    const written = [...valueTypes(type).map((part, index) => this.write(part, own[index] ?? null)), ...links];
    const taken = constructorFields(layout);
    const args = taken.map((field) => written[fields.indexOf(field)] ?? "");
    const isSet = (index: number): boolean => index < own.length || written[index] !== this.noLink(type, layout);
    const others = [...fields.entries()].filter(([index, field]) => !taken.includes(field) && isSet(index));
    const made = this.objects.make(layout.node, args, layout.isGeneric && (others.length > 0 ? type.of : item));
    if (others.length === 0) return made;
    const variable = this.named(this.nodeName(), made);
    for (const [index, field] of others) this.assign(layout, variable, field, written[index] ?? "");
    return variable;
  }

  private noLink(type: ListType | TreeType, { form }: Layout): string {
    return form === "branching" ? this.objects.children([]) : this.write(type.of, null);
  }

  /** Makes each node of a list in a variable of its own, and then sets the links. Any container is `name` already. */
  private objectByObject(type: ListType | TreeType, layout: Layout, value: Value, name: string): string {
    const { container, values, links } = layout;
    const table = withNodeTables(value);
    const rows = hasTag(table, "$nodes") ? table.$nodes : [];
    const unlinked = links.map(() => this.noLink(type, layout));
    const variables = rows.map((row, index) => {
      if (container && index === 0) return name;
      const made = this.node(type, layout, row.slice(1, 1 + values.length), unlinked, type.of);
      return made.includes("(") ? this.named(this.nodeName(), made) : made;
    });
    const ends = [container?.first, container?.last].filter(Boolean);
    for (const [index, row] of rows.entries()) {
      const fields = container && index === 0 ? ends : links;
      for (const [at, to] of row.slice(-fields.length).entries())
        if (typeof to === "number") this.assign(layout, variables[index] ?? "", fields[at], variables[to] ?? "");
    }
    this.assign(layout, name, container?.size, String(itemsOf(value).length));
    return variables[0] ?? name;
  }

  private assign({ setters }: Layout, holder: string, field: string | undefined, value: string): void {
    if (field === undefined) return;
    const setter = `set${field[0]?.toUpperCase()}${field.slice(1)}`;
    this.say(setters ? `${holder}.${setter}(${value})` : `${holder}.${field} = ${value}`);
  }

  /** Rows with the same result share one test, and those with the usual result need none. */
  private lambda({ params, returns }: FunctionType, rows: Value[][], otherwise: Value): string {
    const { lambda, choose, operators } = this.objects;
    const names = params.map((_, index) => (params.length <= 3 ? ("xyz"[index] as string) : `x${index + 1}`));
    const usual = this.write(returns, otherwise);
    const tests = new Map<string, string[]>();
    for (const row of rows) {
      const result = this.write(returns, row.at(-1) ?? null);
      const parts = params.flatMap((param, index) => this.tests(names[index] ?? "", param, row[index] ?? null));
      if (result !== usual) tests.set(result, [...(tests.get(result) ?? []), parts.join(operators.and)]);
    }
    const branches = [...tests].map(([result, any]) => ({ result, test: any.join(operators.or) }));
    const [only] = branches;
    if (only && returns.kind === "bool") return lambda(names, otherwise ? `${operators.not}(${only.test})` : only.test);
    return lambda(
      names,
      branches.reduceRight((rest, { result, test }) => choose(test, result, rest), usual),
    );
  }

  private tests(expression: string, type: Type, value: Value): string[] {
    if (type.kind !== "tuple" || this.objects.part(expression, type, 0) === undefined)
      return [this.objects.equals(expression, type, this.write(type, value))];
    return itemsOf(value).flatMap((item, index) =>
      this.tests(
        this.objects.part(expression, type, index) ?? "",
        itemType(type, index),
        type.fields ? (itemsOf(item)[1] ?? null) : item,
      ),
    );
  }
}
