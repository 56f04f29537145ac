// Copies the course's own nodes to and from a table of objects: see ../../protocol.ts.

import type { NodeClass } from "../../../values/layout.ts";
import { fromNative, type Structures, toNative } from "../../../values/native.ts";
import { fromNested, NESTABLE_HEIGHT } from "../../../values/tree.ts";
import { MAX_NODES, type NodeRow, type Nodes, type Value } from "../../../values/value.ts";

import type { FindClass } from "./load.ts";

type Holder = Record<string, unknown>;

/** A class of nodes or containers, with the keys that each of its fields may have. */
interface Described {
  name: string;
  fields: Field[];
  /** How many of the fields hold values. The others are links. */
  values: number;
}

/** For a student's code, whose linked lists and trees are objects. The work is on their clock, so it is kept light. */
export class ObjectStructures implements Structures {
  private readonly given = new Set<unknown>();
  private readonly classes = new Map<string, Described>();
  private isInTable = false;

  constructor(
    classes: Record<string, NodeClass>,
    private readonly findClass: FindClass,
  ) {
    for (const [name, { values, links }] of Object.entries(classes))
      this.classes.set(name, { name, fields: [...values, ...links].map(fieldNamed), values: values.length });
  }

  /** Later rows are made first, so that a constructor can be passed the nodes that follow its own. */
  make({ $nodes: rows }: Nodes): unknown {
    const kinds = new Map([...this.classes.keys()].map((name) => [name, this.findClass(name)]));
    const objects = new Array<Holder | null>(rows.length).fill(null);
    const linked = (link: Value): unknown =>
      Array.isArray(link) ? link.map(linked) : link === null ? null : objects[link as number];
    const contentsOf = (row: NodeRow): unknown[] => {
      const values = this.classes.get(row[0])?.values ?? 0;
      return row.slice(1).map((cell, at) => (at < values ? toNative(cell) : linked(cell)));
    };
    const made = rows.map((): unknown[] => []);
    for (let index = rows.length - 1; index >= 0; index--) {
      const row = rows[index] as NodeRow;
      made[index] = contentsOf(row);
      objects[index] = blank(kinds.get(row[0]), made[index] ?? []);
    }
    rows.forEach((row, index) => {
      const { fields, values } = this.classes.get(row[0]) as Described;
      const holder = objects[index] as Holder;
      for (let at = 0; at < fields.length; at++)
        write(holder, fields[at] as Field, at < values ? made[index]?.[at] : linked(row[1 + at] ?? null));
      this.given.add(holder);
    });
    return objects[0] ?? null;
  }

  read(start: object): Value | undefined {
    const described = this.classOf(start);
    if (!described || this.isInTable) return described && { $other: described.name };
    this.isInTable = true;
    try {
      return this.table(start, described);
    } finally {
      this.isInTable = false;
    }
  }

  /** Gives each object one row, so that a cycle comes to an end, and uses no recursion, so that no depth matters. */
  private table(start: object, first: Described): Nodes {
    const indexes = new Map<unknown, number>([[start, 0]]);
    const found: [Holder, Described][] = [[start as Holder, first]];
    const link = (held: unknown): Value => {
      if (held === null || held === undefined) return null;
      const known = indexes.get(held);
      if (known !== undefined) return known;
      const described = this.classOf(held);
      if (!described) return { $other: String(Object(held).constructor?.name) };
      indexes.set(held, found.length);
      return found.push([held as Holder, described]) - 1;
    };
    const table = { $nodes: [] as NodeRow[], given: [] as number[] };
    for (const [holder, { name, fields, values }] of found) {
      const row: NodeRow = [name];
      for (const field of fields) {
        const held = read(holder, field);
        row.push(row.length <= values ? fromNative(held) : Array.isArray(held) ? held.map(link) : link(held));
      }
      if (this.given.has(holder)) table.given.push(table.$nodes.length);
      table.$nodes.push(row);
    }
    return table;
  }

  /** An object literal with a node's fields is as good as an instance. A link that was never set counts as null. */
  private classOf(held: unknown): Described | undefined {
    if (typeof held !== "object" || held === null || Array.isArray(held)) return undefined;
    const name = String(held.constructor?.name);
    // The bundler renames a class by adding an underscore or a number.
    const named = this.classes.get(name) ?? this.classes.get(name.replace(/^_|\d+$/g, ""));
    if (named) return named;
    for (const one of this.classes.values())
      if (one.fields.every(({ keys }) => keys.some((key) => key in held))) return one;
    return undefined;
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
function blank(kind: unknown, contents: unknown[]): Holder {
  if (typeof kind !== "function") return {};
  try {
    return Reflect.construct(kind, contents.slice(0, kind.length));
  } catch {
    return Object.create(kind.prototype);
  }
}

interface Field {
  name: string;
  /** As a private one, as the problem names it, in camel case, and as its getter. */
  keys: string[];
  setter: string;
}

function fieldNamed(name: string): Field {
  const camel = name.replace(/(?<=[^_])_+([^_])/g, (_, letter: string) => letter.toUpperCase());
  const capital = `${camel[0]?.toUpperCase()}${camel.slice(1)}`;
  return { name, keys: [`_${camel}`, name, camel, `get${capital}`], setter: `set${capital}` };
}

function keyOf(holder: Holder, { name, keys }: Field): string {
  for (const key of keys) if (key in holder) return key;
  return name;
}

function read(holder: Holder, field: Field): unknown {
  const held = holder[keyOf(holder, field)];
  return typeof held === "function" ? held.call(holder) : held;
}

/** A `#private` field can be reached only through its class's own setter, or else its constructor. */
function write(holder: Holder, field: Field, value: unknown): void {
  if (Object.is(read(holder, field), value)) return;
  const key = keyOf(holder, field);
  const setter = holder[field.setter];
  if (typeof holder[key] !== "function") Reflect.set(holder, key, value);
  else if (typeof setter === "function") setter.call(holder, value);
  if (!Object.is(read(holder, field), value))
    throw new TypeError(`The field ${field.name} of ${holder.constructor.name} cannot be set. Give it a setter.`);
}
