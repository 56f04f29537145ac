// What the runner is told about a problem's functions, beside the calls of ../protocol.ts.
import type { Method, Needs } from "../../problem/signature.ts";
import { constructorOf } from "../../problem/signature.ts";
import { rowType, type Type } from "../../values/type.ts";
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
}

interface Member {
  name: string;
  spellings: string[];
  /** The types of the parameters in the statement: "(int[], String)". */
  declared: string;
  params: Shape[];
  returns: Shape;
  methods?: Record<string, Member>;
}

export function loadRequest(classFiles: string[], { functions, classes }: Needs): Buffer {
  const ofClasses = classes.map((signature) => ({
    ...member(constructorOf(signature)),
    methods: Object.fromEntries(signature.methods.map((one) => [one.name, member(one)])),
  }));
  return requestLine({ load: classFiles, functions: [...functions.map(member), ...ofClasses], aliases: EXCEPTIONS });
}

function member({ name, params, returns, isAttribute }: Method): Member {
  const getters = ["get", "is"].map((prefix) => javaName(`${prefix}_${name}`));
  return {
    name,
    spellings: [javaName(name), name, ...(isAttribute ? getters : [])],
    declared: `(${params.map(({ type }) => javaType(type)).join(", ")})`,
    params: params.map(({ type }) => shapeOf(type)),
    returns: shapeOf(returns),
  };
}

function shapeOf(type: Type): Shape {
  switch (type.kind) {
    case "str":
      return { isText: true };
    case "optional":
      return shapeOf(type.of);
    case "list":
    case "set":
    case "tree":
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
