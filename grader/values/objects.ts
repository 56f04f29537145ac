// Objects of a problem's classes. As an argument one is the record of what makes it, and as an answer of what it shows.

import { optionType, type Parameter, someType, type TupleType, type Type, type VariantType } from "./type.ts";
import { itemsOf, type Value } from "./value.ts";

/** The name under which the calls on an object are held, after its constructor's arguments. */
export const STEPS = "steps";

export type ObjectType = TupleType & Required<Pick<TupleType, "object" | "className" | "fields">>;

export function isObject(type: Type): type is ObjectType {
  return type.kind === "tuple" && type.object !== undefined;
}

export function holdsObject(type: Type): boolean {
  return someType(type, isObject);
}

/** Each type of object inside these types. */
export function objectsIn(types: Type[]): ObjectType[] {
  const found: ObjectType[] = [];
  const note = (type: Type): boolean => {
    if (isObject(type)) found.push(type);
    return false;
  };
  for (const type of types) someType(type, note);
  return found;
}

/** The type by which an argument is compared after a call. */
export function afterType({ type, after }: Parameter): Type {
  return after ?? type;
}

/** The type of a step on a made object as cases.yaml has it, which is a record with `call` and `args`. */
export function stepType(type: VariantType, step: Value): TupleType {
  const [name = null] = itemsOf(step);
  const fields = type.options.find((option) => option.name === name)?.params ?? [];
  const args = { ...(optionType(type, step) as TupleType), fields };
  return { kind: "tuple", items: [{ kind: "str" }, args], fields: ["call", "args"] };
}
