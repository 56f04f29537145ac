// How an input becomes a call: which arguments are passed and how, and the steps on an object.
import { tag } from "../values/conform.ts";
import { keyOf } from "../values/order.ts";
import { type Parameter, someType, type Type } from "../values/type.ts";
import { itemsOf, type Value } from "../values/value.ts";
import { type Input, type Method, type Signature, STEPS } from "./problem.ts";

export interface Passed {
  /** Tagged. */
  value: Value;
  /** The name under which it is passed, in a language that has keyword arguments. */
  keyword?: string;
  /** It equals its default, which the function must supply itself. */
  omitted?: boolean;
}

export interface Step {
  method: Method;
  /** Tagged. */
  args: Value[];
}

/** The parameters of a function, or of a class's constructor. */
export function ownParams({ params, methods }: Signature): Parameter[] {
  return methods ? params.filter(({ name }) => name !== STEPS) : params;
}

export function passedArguments({ signature, args }: Input): Passed[] {
  const params = ownParams(signature);
  const isDefault = params.map(
    (param, index) => param.default !== undefined && keyOf(param.default) === keyOf(args[index] ?? null),
  );
  const holdsItsPlace = (index: number): boolean =>
    params.some((param, later) => later > index && !param.keyword && !isDefault[later]);
  return params.map(({ name, type, keyword }, index) => ({
    value: tag(type, args[index] ?? null),
    keyword: keyword ? name : undefined,
    omitted: (isDefault[index] && !holdsItsPlace(index)) || undefined,
  }));
}

export function stepsOf({ signature, args }: Input): Step[] {
  return itemsOf(signature.methods ? (args.at(-1) ?? null) : null).map((step) => {
    const [name, given = []] = itemsOf(step);
    const method = signature.methods?.find((member) => member.name === name) as Method;
    return { method, args: method.params.map(({ type }, index) => tag(type, itemsOf(given)[index] ?? null)) };
  });
}

const tupleForms = new WeakMap<Signature, Signature>();

/** The signature itself, then the same with tuples wherever a list is to be tried as both. */
export function formsOf(signature: Signature): Signature[] {
  if (!signature.params.some(({ type }) => someType(type, (part) => part.kind === "list" && part.eitherForm === true)))
    return [signature];
  const params = signature.params.map((param) => ({ ...param, type: withTuples(param.type) }));
  if (!tupleForms.has(signature)) tupleForms.set(signature, { ...signature, params });
  return [signature, tupleForms.get(signature) as Signature];
}

function withTuples(type: Type): Type {
  if (type.kind === "list") return { ...type, of: withTuples(type.of), asTuple: type.asTuple || type.eitherForm };
  return type.kind === "optional" ? { ...type, of: withTuples(type.of) } : type;
}

/** The fields of each record that is an instance of a class, by that class's name. */
export function recordClasses({ params, returns }: Signature): Record<string, string[]> | undefined {
  const classes: Record<string, string[]> = {};
  const note = (type: Type): boolean => {
    if (type.kind === "tuple" && type.className) classes[type.className] = type.fields ?? [];
    return false;
  };
  for (const type of [returns, ...params.map((param) => param.type)]) someType(type, note);
  return Object.keys(classes).length > 0 ? classes : undefined;
}
