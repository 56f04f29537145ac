// Makes the objects of a problem's classes, and reads what they show: see ../../protocol.ts.

import type { ShownMember } from "../../../problem/calls.ts";
import { camelCase } from "../../../problem/signature.ts";
import { type Instances, toNative } from "../../../values/native.ts";
import { STEPS } from "../../../values/objects.ts";
import { type Entry, itemsOf, type Value } from "../../../values/value.ts";
import type { FindClass } from "./load.ts";

export type Holder = Record<string, unknown>;

/** The key of a member, which may be in camel case or as the problem has it. */
export function keyOf(holder: Holder, { name, camelName }: Pick<ShownMember, "name" | "camelName">): string {
  return name in holder && !(camelName in holder) ? name : camelName;
}

export function callMethod(holder: Holder, key: string, args: unknown[], receiver = "obj"): unknown {
  const method = holder[key];
  if (typeof method !== "function") throw new TypeError(`${receiver}.${key} is not a function`);
  return Reflect.apply(method, holder, args);
}

export class ClassInstances implements Instances {
  private readonly kinds: Map<string, unknown>;

  /** `shown` has the members by which an object is compared, by its class's name. */
  constructor(
    private readonly shown: Record<string, ShownMember[]>,
    findClass: FindClass,
  ) {
    this.kinds = new Map(Object.keys(shown).map((name) => [name, findClass(name)]));
  }

  make(className: string, entries: Entry[]): unknown {
    const kind = this.kinds.get(className);
    if (typeof kind !== "function") throw new ReferenceError(`${className} is not defined`);
    const args = entries.filter(([name]) => name !== STEPS).map(([, value]) => toNative(value));
    const made: Holder = Reflect.construct(kind, args);
    for (const step of itemsOf(entries.find(([name]) => name === STEPS)?.[1] ?? null)) {
      const [name, values = null] = itemsOf(step);
      const key = keyOf(made, { name: String(name), camelName: camelCase(String(name)) });
      callMethod(made, key, itemsOf(values).map(toNative), className);
    }
    return made;
  }

  read(native: object, inner: (item: unknown) => Value): Value | undefined {
    const names = [...this.kinds].flatMap(([name, kind]) =>
      typeof kind === "function" && native instanceof kind ? name : [],
    );
    if (names.length === 0) return undefined;
    const members = new Map(names.flatMap((name) => this.shown[name] ?? []).map((member) => [member.name, member]));
    const $seen = [...members].map(([name, member]): Entry => [name, shownBy(native as Holder, member, inner)]);
    const exact = names.find((name) => this.kinds.get(name) === native.constructor);
    return { $seen, className: exact ?? String(native.constructor?.name).slice(0, 100) };
  }
}

/** A member that throws gives the error's name. */
function shownBy(holder: Holder, member: ShownMember, inner: (item: unknown) => Value): Value {
  try {
    const key = keyOf(holder, member);
    return inner(member.isAttribute ? holder[key] : callMethod(holder, key, []));
  } catch (error) {
    return { $other: String(Object(error).name).slice(0, 100) };
  }
}
