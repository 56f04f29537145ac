// Code that makes a linked list, a tree or a function, for a call that a student can paste.

import type { Layout } from "./layout.ts";
import { withNodeTables } from "./nodes.ts";
import { foldTree, heightOf, nodesOf, rootOf } from "./tree.ts";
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
import { hasTag, itemsOf, type NodeRow, type Value } from "./value.ts";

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

/** Constructors are nested no deeper than this, so that the code can be read. */
const MOST_NESTED = 12;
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

  /** `write` gives the code of a tagged value that holds no structure. */
  constructor(
    private readonly objects: ObjectNotation,
    private readonly write: (type: Type, value: Value) => string,
  ) {}

  /** The same tagged value with code in place of each structure and function. Any variables are named after `name`. */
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
    const { container } = layout;
    const nested = this.nested(type, layout, value);
    if (!container && nested !== undefined) return nested;
    if (container?.add && (type.kind === "list" || type.sorted)) {
      const items = hasTag(value, "$tree") ? nodesOf(rootOf(value, layout)).map(({ item }) => item) : itemsOf(value);
      this.named(name, this.objects.make(container.name, [], layout.isGeneric && type.of));
      for (const item of items) this.say(`${name}.${container.add}(${this.write(type.of, item)})`);
      return name;
    }
    if (!container || nested === undefined) return this.objectByObject(type, layout, value, name);
    this.named(name, this.objects.make(container.name, [], layout.isGeneric && type.of));
    const { length } = itemsOf(value);
    if (length > 0) this.assign(layout, name, container.first, nested);
    if (length > 0) this.assign(layout, name, container.size, String(length));
    return name;
  }

  /** One expression, if every link goes one way and the constructor takes them all. */
  private nested(type: ListType | TreeType, layout: Layout, value: Value): string | undefined {
    const { form, values, links, circular, sentinels, container } = layout;
    const none = this.write(type.of, null);
    const depth = hasTag(value, "$tree") ? heightOf(value.shape) : itemsOf(value).length;
    if (depth === 0 && !sentinels) return none;
    const isOneWay = !circular && !sentinels && !container?.last && (form !== "list" || links.length === 1);
    const takesAll = [...values, ...links].every((field) => constructorFields(layout).includes(field));
    if (!isOneWay || !takesAll || depth > MOST_NESTED) return undefined;
    const node = (item: Value, next: string[]): string => {
      const own = layout.isSpread ? itemsOf(item).map((entry) => itemsOf(entry)[1] ?? null) : [item];
      const written = [...this.values(type, own), ...(form === "branching" ? [this.objects.children(next)] : next)];
      return this.objects.make(layout.node, inConstructorOrder(layout, written), layout.isGeneric && null);
    };
    if (hasTag(value, "$tree")) return foldTree(rootOf(value, layout), none, node);
    return itemsOf(value).reduceRight<string>((next, item) => node(item, [next]), none);
  }

  /** Makes each object in a variable of its own, and then sets the links. */
  private objectByObject(type: ListType | TreeType, layout: Layout, value: Value, name: string): string {
    const table = withNodeTables(value);
    const rows = hasTag(table, "$nodes") ? table.$nodes : [];
    const variable = (index: Value): string => (index === 0 ? name : `${name}${index}`);
    const { container } = layout;
    const nodes = [...rows.entries()].slice(container ? 1 : 0);
    if (container) this.named(name, this.objects.make(container.name, [], layout.isGeneric && type.of));
    for (const [index, row] of nodes) this.unlinkedNode(type, layout, row, variable(index));
    const link = (holder: string, field: string | undefined, to: Value | undefined): void => {
      if (typeof to === "number") this.assign(layout, holder, field, variable(to));
      else if (Array.isArray(to) && to.length > 0)
        this.assign(layout, holder, field, this.objects.children(to.map(variable)));
    };
    for (const [index, row] of nodes)
      for (const [at, field] of layout.links.entries())
        link(variable(index), field, row[1 + layout.values.length + at]);
    const ends = [container?.first, container?.last].filter(Boolean);
    for (const [at, field] of ends.entries()) link(name, field, rows[0]?.at(at - ends.length));
    this.assign(layout, name, container?.size, String(itemsOf(value).length));
    return name;
  }

  private unlinkedNode(type: ListType | TreeType, layout: Layout, row: NodeRow, variable: string): void {
    const values = this.values(type, row.slice(1, 1 + layout.values.length));
    const nothing = layout.form === "branching" ? this.objects.children([]) : this.write(type.of, null);
    const args = inConstructorOrder(layout, [...values, ...layout.links.map(() => nothing)]);
    this.named(variable, this.objects.make(layout.node, args, layout.isGeneric && type.of));
    for (const [at, field] of layout.values.entries())
      if (!constructorFields(layout).includes(field)) this.assign(layout, variable, field, values[at] ?? "");
  }

  private values(type: ListType | TreeType, own: Value[]): string[] {
    return valueTypes(type).map((part, index) => this.write(part, own[index] ?? null));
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

function constructorFields({ made, values, links }: Layout): string[] {
  return made ?? [...values, ...links];
}

/** `written` has the code of a node's values and then of its links. */
function inConstructorOrder(layout: Layout, written: string[]): string[] {
  const fields = [...layout.values, ...layout.links];
  return constructorFields(layout).map((field) => written[fields.indexOf(field)] ?? "");
}
