// What the runner is told about a problem's functions, beside the calls of ../protocol.ts.

import { typesOf } from "../../problem/calls.ts";
import type { Method, Needs } from "../../problem/signature.ts";
import { constructorOf, writtenParameters } from "../../problem/signature.ts";
import { afterType } from "../../values/objects.ts";
import { type ListType, layoutOf, rowType, someType, type TreeType, type Type, valueTypes } from "../../values/type.ts";
import { requestLine } from "../protocol.ts";
import { EXCEPTIONS, javaName, javaType } from "./types.ts";

/** As much of a type as it takes to read a Java value. */
interface Shape {
  /** It is a `str`, so a char[] is one text, and not a list of them. */
  isText?: true;
  /** Of the items, or of a dict's values. */
  of?: Shape;
  keys?: Shape;
  items?: Shape[];
  fields?: string[];
  /** Of the fields that hold a node's item. */
  values?: Shape[];
}

interface Member {
  name: string;
  spellings: string[];
  /** The types of the parameters in the statement: "(int[], String)". */
  declared: string;
  params: Shape[];
  returns: Shape;
  /** It is a method of this class, called on its first argument. */
  owner?: string;
  /** The class that a type parameter stands for, since it is that of the items of its linked lists and trees. */
  itemClass?: string;
  methods?: Record<string, Member>;
}

export function loadRequest(classFiles: string[], { functions, classes }: Needs): Buffer {
  const ofClasses = classes.map((signature) => ({
    ...member(constructorOf(signature)),
    methods: Object.fromEntries(signature.methods.map((one) => [one.name, member(one)])),
  }));
  return requestLine({ load: classFiles, functions: [...functions.map(member), ...ofClasses], aliases: EXCEPTIONS });
}

function member(signature: Method): Member {
  const { name, params, returns, isAttribute, owner } = signature;
  const getters = ["get", "is"].map((prefix) => javaName(`${prefix}_${name}`));
  return {
    name,
    spellings: [javaName(name), name, ...(isAttribute ? getters : [])],
    declared: `(${writtenParameters(signature)
      .map(({ type }) => javaType(type))
      .join(", ")})`,
    params: params.map((param) => shapeOf(afterType(param))),
    returns: shapeOf(returns),
    owner,
    itemClass: itemClassOf(signature),
  };
}

function itemClassOf(signature: Method): string | undefined {
  let found: string | undefined;
  const note = (type: Type): boolean => {
    if (layoutOf(type) && "of" in type) found = javaType(type.of, "boxed");
    return false;
  };
  for (const type of typesOf(signature).reverse()) if (!found) someType(type, note);
  return found;
}

function nodesShape(type: ListType | TreeType): Shape {
  return { values: valueTypes(type).map(shapeOf) };
}

function shapeOf(type: Type): Shape {
  switch (type.kind) {
    case "str":
      return { isText: true };
    case "optional":
      return shapeOf(type.of);
    case "tree":
      return nodesShape(type);
    case "list":
      return type.layout ? nodesShape(type) : { of: shapeOf(type.of) };
    case "set":
      return { of: shapeOf(type.of) };
    case "grid":
      return { of: shapeOf(rowType(type)) };
    case "dict":
      return { keys: shapeOf(type.keys), of: shapeOf(type.values) };
    case "tuple":
      return { items: type.items.map(shapeOf), fields: type.fields };
    case "int":
    case "bigint":
    case "float":
    case "bool":
    case "none":
    case "function":
    case "any":
    case "variant":
      return {};
  }
}
