// Writes the objects, linked lists, trees and functions among a call's arguments as code to paste.

import type { Signature } from "../problem/signature.ts";
import { Construction, needsConstruction } from "../values/construction.ts";
import { argumentLiteral, type Notation } from "../values/literal.ts";
import { holdsObject, isObject, type ObjectType, STEPS } from "../values/objects.ts";
import { itemType, optionType, type Parameter, type Type } from "../values/type.ts";
import { type Entry, hasTag, itemsOf, type Value } from "../values/value.ts";

const MOST_ITEMS = 100;

/** One piece of code, in which every variable has a name of its own. */
export class ObjectCode {
  /** A linked list or a tree was too large to write, so the code cannot be pasted. */
  isCut = false;
  private readonly lines: string[] = [];
  private readonly names = new Set(["obj", "got", "out"]);

  constructor(
    private readonly notation: Notation,
    private readonly memberName: (name: string) => string = String,
  ) {}

  /** The statements that must come before the arguments that were written since this was last asked. */
  takeLines(): string[] {
    return this.lines.splice(0);
  }

  /**
   * A call's tagged argument with each object as an expression, which `literal` writes as it is. An object that gets
   * steps is put in a variable first, and so is one that the call changes, so that it can be looked at afterwards.
   */
  passed({ name, params, changes, owner }: Signature, index: number, tagged: Value): Value {
    const param = params[index];
    if (param && needsConstruction(param.type)) {
      this.names.add(this.memberName(name));
      return this.structures(param, tagged, changes.includes(param.name) || (owner !== undefined && index === 0));
    }
    return param ? this.argument(param.type, tagged, changes.includes(param.name) ? param.name : undefined) : tagged;
  }

  /** The same for a value of this type. With `named`, the value itself is put in a variable if it is an object. */
  argument(type: Type, tagged: Value, named?: string): Value {
    if (tagged === null || !holdsObject(type)) return tagged;
    if (type.kind === "optional") return this.argument(type.of, tagged, named);
    if (isObject(type) && hasTag(tagged, "$new")) return { $code: this.object(type, tagged.$new, named) };
    if (hasTag(tagged, "$dict")) return { ...tagged, $dict: this.entries(type, tagged.$dict) };
    const items = itemsOf(tagged).map((item, index) => this.argument(itemType(type, index), item));
    if (hasTag(tagged, "$set")) return { $set: items };
    return hasTag(tagged, "$tuple") ? { $tuple: items } : items;
  }

  /** An argument with code for its linked lists, trees and functions. With `isKept`, it is put in a variable. */
  structures({ name, type }: Parameter, tagged: Value, isKept: boolean): Value {
    const { objects, none, noNode = none } = this.notation;
    if (!objects) return tagged;
    const write = (part: Type, value: Value): string =>
      value === null ? noNode : argumentLiteral(this.notation, part, this.argument(part, value), MOST_ITEMS);
    const construction = new Construction(objects, write, () => this.freshName("node"));
    const variable = this.freshName(name);
    const coded = construction.coded(type, tagged, variable);
    const isNamed = isKept && hasTag(coded, "$code") && coded.$code !== noNode;
    const value = isNamed ? { $code: construction.named(variable, coded.$code) } : coded;
    this.lines.push(...construction.setup);
    this.isCut ||= construction.isCut;
    return value;
  }

  private entries(type: Type, entries: Entry[]): Entry[] {
    return entries.map(([key, value], index) => [
      key,
      this.argument(type.kind === "dict" ? type.values : itemType(type, index), value),
    ]);
  }

  private object(type: ObjectType, entries: Entry[], named?: string): string {
    const given = entries.filter(([name]) => name !== STEPS).map(([, value]) => value);
    const steps = itemsOf(entries.find(([name]) => name === STEPS)?.[1] ?? null);
    const call = `${type.className}(${this.list(type, given)})`;
    if (steps.length === 0 && named === undefined) return this.notation.instance?.(call) ?? call;
    const variable = this.freshName(named ?? snakeCase(type.className));
    this.lines.push(this.notation.construct(variable, call));
    const variant = itemType(itemType(type, given.length), 0);
    for (const step of steps) {
      const [name, args = null] = itemsOf(step);
      const written = variant.kind === "variant" ? this.list(optionType(variant, step), itemsOf(args)) : "";
      this.lines.push(`${variable}.${this.memberName(String(name))}(${written})`);
    }
    return variable;
  }

  private list(tuple: Type, args: Value[]): string {
    const written = (value: Value, type: Type): string =>
      argumentLiteral(this.notation, type, this.argument(type, value), MOST_ITEMS);
    return args.map((value, index) => written(value, itemType(tuple, index))).join(", ");
  }

  private freshName(wanted: string): string {
    const stem = this.memberName(wanted);
    let name = stem;
    for (let count = 2; this.names.has(name); count++) name = `${stem}${count}`;
    this.names.add(name);
    return name;
  }
}

function snakeCase(className: string): string {
  return className.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, "_").toLowerCase();
}
