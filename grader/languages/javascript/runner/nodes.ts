// Copies the course's own nodes to and from a table of objects: see ../../protocol.ts.

import type { NodeClass } from "../../../values/layout.ts";
import { fromNative, type Structures, toNative } from "../../../values/native.ts";
import { fromNested, NESTABLE_HEIGHT } from "../../../values/tree.ts";
import { MAX_NODES, type NodeRow, type Nodes, type Value } from "../../../values/value.ts";

import type { FindClass } from "./load.ts";

type Holder = Record<string, unknown>;

/** For a student's code, whose linked lists and trees are objects. */
export class ObjectStructures implements Structures {
  private readonly given = new Set<unknown>();
  private isInTable = false;

  constructor(
    private readonly classes: Record<string, NodeClass>,
    private readonly findClass: FindClass,
  ) {}

  /** Later rows are made first, so that a constructor can be passed the nodes that follow its own. */
  make({ $nodes: rows }: Nodes): unknown {
    const kinds = new Map(Object.keys(this.classes).map((name) => [name, this.findClass(name)]));
    const objects = new Array<Holder | null>(rows.length).fill(null);
    const items = rows.map(([name, ...cells]) => cells.slice(0, this.classes[name]?.values.length).map(toNative));
    const linked = (link: Value): unknown =>
      Array.isArray(link) ? link.map(linked) : link === null ? null : objects[link as number];
    const fieldsAt = (index: number): unknown[] => {
      const own = items[index] ?? [];
      return [...own, ...(rows[index] ?? []).slice(1 + own.length).map(linked)];
    };
    for (const [index, [name]] of [...rows.entries()].reverse())
      objects[index] = blank(kinds.get(name), fieldsAt(index));
    for (const [index, [name]] of rows.entries()) {
      const { values = [], links = [] } = this.classes[name] ?? {};
      const contents = fieldsAt(index);
      for (const [at, field] of [...values, ...links].entries()) write(objects[index] as Holder, field, contents[at]);
      this.given.add(objects[index]);
    }
    return objects[0] ?? null;
  }

  /** Gives each object one row, so that a cycle comes to an end, and uses no recursion, so that no depth matters. */
  read(start: object): Value | undefined {
    const name = this.classOf(start);
    if (name === undefined) return undefined;
    if (this.isInTable) return { $other: name };
    const indexes = new Map<unknown, number>([[start, 0]]);
    const link = (held: unknown): Value => {
      if (held === null || held === undefined) return null;
      if (this.classOf(held) === undefined) return { $other: String(Object(held).constructor?.name) };
      if (!indexes.has(held)) indexes.set(held, indexes.size);
      return indexes.get(held) ?? null;
    };
    const rows: NodeRow[] = [];
    this.isInTable = true;
    try {
      for (const held of indexes.keys()) {
        const own = this.classOf(held) ?? name;
        const { values = [], links = [] } = this.classes[own] ?? {};
        const linksHeld = links.map((field) => read(held as Holder, field));
        rows.push([
          own,
          ...values.map((field) => fromNative(read(held as Holder, field))),
          ...linksHeld.map((one) => (Array.isArray(one) ? one.map(link) : link(one))),
        ]);
      }
    } finally {
      this.isInTable = false;
    }
    return { $nodes: rows, given: [...indexes].flatMap(([held, index]) => (this.given.has(held) ? index : [])) };
  }

  /** An object literal with a node's fields is as good as an instance. A link that was never set counts as null. */
  private classOf(held: unknown): string | undefined {
    if (typeof held !== "object" || held === null || Array.isArray(held)) return undefined;
    const named = held.constructor?.name?.replace(/^_|\d+$/g, "");
    const names = Object.keys(this.classes);
    const hasFields = (name: string): boolean => {
      const { values = [], links = [] } = this.classes[name] ?? {};
      return [...values, ...links].every((field) => spellings(field).some((key) => key in held));
    };
    return names.find((name) => name === named) ?? names.find(hasFields);
  }
}

/** For reference.ts, whose linked lists and trees are arrays. A tree is flattened where it gets too deep to send. */
export const arrayStructures: Structures = {
  read(native, depth) {
    if (depth <= NESTABLE_HEIGHT || !Array.isArray(native)) return undefined;
    const tree = fromNested(native, { form: native.length === 3 ? "binary" : "branching" }, MAX_NODES);
    return tree && { ...tree, $tree: tree.$tree.map((item) => fromNative(item)) };
  },
};

/** The constructor is run if it can be, because it may set fields that the problem does not name. */
function blank(kind: unknown, fields: unknown[]): Holder {
  if (typeof kind !== "function") return {};
  try {
    return Reflect.construct(kind, fields.slice(0, kind.length));
  } catch {
    return Object.create(kind.prototype);
  }
}

const spelt = new Map<string, string[]>();

/** A field's own name, in camel case, as a private one, and that of its getter. */
function spellings(field: string): string[] {
  const camel = field.replace(/(?<=[^_])_+([^_])/g, (_, letter: string) => letter.toUpperCase());
  if (!spelt.has(field))
    spelt.set(field, [`_${camel}`, field, camel, `get${camel[0]?.toUpperCase()}${camel.slice(1)}`]);
  return spelt.get(field) ?? [];
}

function keyOf(holder: Holder, field: string): string {
  const names = spellings(field);
  return names.find((key) => key in holder) ?? field;
}

function read(holder: Holder, field: string): unknown {
  const held = holder[keyOf(holder, field)];
  return typeof held === "function" ? held.call(holder) : held;
}

/** A `#private` field can be reached only through its class's own setter, or else its constructor. */
function write(holder: Holder, field: string, value: unknown): void {
  const key = keyOf(holder, field);
  const setter = holder[key.replace(/^get/, "set")];
  if (key === spellings(field).at(-1) && typeof setter === "function") setter.call(holder, value);
  else if (typeof holder[key] !== "function") Reflect.set(holder, key, value);
  if (!Object.is(read(holder, field), value))
    throw new TypeError(`The field ${field} of ${holder.constructor.name} cannot be set. Give it a setter.`);
}
