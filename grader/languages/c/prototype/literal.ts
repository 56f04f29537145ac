// Tagged values as C writes them in an initialiser.

import { withNodeTables } from "../../../values/nodes.ts";
import { hasTag, itemsOf, type Value } from "../../../values/value.ts";
import type { Form, NodesForm, StructForm } from "./form.ts";
import { hasMaker, makerName } from "./node-maker.ts";

/** How much of a value is written. `write` gives the literal of a number, a text, or whatever is not of its type. */
export interface Writing {
  write(value: Value): string;
  /** Longer collections are cut short with an ellipsis. */
  most: number;
}

export function braces(items: Value[], one: (item: Value, index: number) => string, { most }: Writing): string {
  return `{${[...items.slice(0, most).map(one), ...(items.length > most ? ["…"] : [])].join(", ")}}`;
}

const ESCAPES: Record<string, string> = { "\0": "\\0", "\n": "\\n", "\t": "\\t", "'": "\\'", "\\": "\\\\" };

export function characterLiteral(char: string): string {
  const code = char.charCodeAt(0);
  return `'${ESCAPES[char] ?? (code < 32 || code > 126 ? `\\${code.toString(8).padStart(3, "0")}` : char)}'`;
}

/** A linked list or a tree inside the value is left to `write`, which draws it in a line. */
export function initialiser(form: Form, value: Value, writing: Writing): string {
  if (form.kind === "bool" && form.isNumber && typeof value === "boolean") return String(Number(value));
  if (form.kind === "char" && typeof value === "string") return characterLiteral(value);
  if (form.kind === "enum" && typeof value === "string" && form.constants.includes(value)) return value;
  if (form.kind === "items" && Array.isArray(value))
    return braces(value, (item) => initialiser(form.of, item, writing), writing);
  if (form.kind === "pointer" && value !== null) return initialiser(form.to, value, writing);
  if (form.kind !== "struct" || !hasTag(value, "$dict")) return writing.write(value);
  const fields = form.fields.map(
    ({ name, form: one }, at) => `.${name} = ${initialiser(one, value.$dict[at]?.[1] ?? null, writing)}`,
  );
  return `{${fields.join(", ")}}`;
}

/** Writes arguments, and collects the declarations that must stand before the call. */
export class ArgumentWriter {
  readonly declarations: string[] = [];
  private readonly names: Set<string>;

  constructor(
    readonly writing: Writing,
    taken: string[],
  ) {
    this.names = new Set(taken);
  }

  /** Like `initialiser`, with what a pointer leads to in a variable named after `owner`. */
  value(form: Form, value: Value, owner: string): string {
    if (form.kind === "nodes") return this.nodes(form, value, owner);
    if (form.kind === "struct")
      return this.struct(
        form,
        itemsOf(value).map((entry) => itemsOf(entry)[1] ?? null),
        {},
        owner,
      );
    if (form.kind === "items") return braces(itemsOf(value), (item) => this.value(form.of, item, owner), this.writing);
    if (form.kind !== "pointer" || value === null) return initialiser(form, value, this.writing);
    const name = this.newName(`${owner}_value`);
    const type = form.to.kind === "struct" ? form.to.name : "int";
    this.declarations.push(`${type} ${name} = ${this.value(form.to, value, owner)};`);
    return `&${name}`;
  }

  /** Nodes as calls to the function of node-maker.ts, where each is made from those that it leads to. */
  nodes(form: NodesForm, value: Value, name: string): string {
    if (itemsOf(value).length > this.writing.most) return this.writing.write(value);
    if (!hasMaker(form)) return this.nodeArray(form, value, this.newName(`${name}_nodes`));
    const table = withNodeTables(value);
    const rows = hasTag(table, "$nodes") ? table.$nodes : [];
    const { fields } = form.node;
    const made = (row: Value): string => {
      const [, ...cells] = rows[row === null ? -1 : Number(row)] ?? [];
      const written = cells.map((cell, at) => (fields[at] ? this.passed(fields[at].form, cell, name) : made(cell)));
      return cells.length > 0 ? `${makerName(form)}(${written.join(", ")})` : "NULL";
    };
    return made(0);
  }

  private passed(form: Form, value: Value, owner: string): string {
    return (form.kind === "struct" ? `(${form.name})` : "") + this.value(form, value, owner);
  }

  /** The nodes are the items of an array, in which each link is the address of another item. */
  private nodeArray({ layout, node, container }: NodesForm, value: Value, name: string): string {
    const table = withNodeTables(value);
    const rows = hasTag(table, "$nodes") ? table.$nodes : [];
    const nodes = rows.slice(container ? 1 : 0);
    const written = (form: StructForm, links: string[], [, ...cells]: Value[]): string => {
      const targets = cells
        .slice(form.fields.length)
        .map((row) => (row === null ? "NULL" : `&${name}[${Number(row) - (container ? 1 : 0)}]`));
      return this.struct(form, cells, Object.fromEntries(links.map((link, at) => [link, targets[at] ?? ""])), name);
    };
    const items = braces(nodes, (row) => written(node, layout.links, itemsOf(row)), this.writing);
    if (nodes.length > 0) this.declarations.push(`${node.name} ${name}[] = ${items};`);
    if (!container) return nodes.length > 0 ? name : "NULL";
    const holder = this.newName(`${name}_holder`);
    const ends = [layout.container?.first, layout.container?.last].flatMap((field) => field ?? []);
    this.declarations.push(`${container.name} ${holder} = ${written(container, ends, rows[0] ?? [])};`);
    return `&${holder}`;
  }

  private struct(
    { fields, isInOrder }: StructForm,
    values: Value[],
    links: Record<string, string>,
    owner: string,
  ): string {
    const own = fields.map(({ name, form }, at) => [
      name,
      values[at] === null && form.kind !== "text" ? "0" : this.value(form, values[at] ?? null, owner),
    ]);
    return `{${[...own, ...Object.entries(links)].map(([name, text]) => (isInOrder ? text : `.${name} = ${text}`)).join(", ")}}`;
  }

  private newName(wanted: string): string {
    let name = wanted;
    for (let number = 2; this.names.has(name); number++) name = `${wanted}${number}`;
    this.names.add(name);
    return name;
  }
}
