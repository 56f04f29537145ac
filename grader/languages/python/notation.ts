import type { Notation } from "../../values/literal.ts";

export const notation: Notation = {
  none: "None",
  bool: (value) => (value ? "True" : "False"),
  bigint: (digits) => digits,
  float: (text) => (/n/.test(text) ? `float("${text}")` : /[.e]/.test(text) ? text : `${text}.0`),
  list: (items) => `[${items.join(", ")}]`,
  tuple: (items) => `(${items.join(", ")}${items.length === 1 ? "," : ""})`,
  set: (items) => (items.length > 0 ? `{${items.join(", ")}}` : "set()"),
  dict: (entries) => `{${entries.map(([key, value]) => `${key}: ${value}`).join(", ")}}`,
  record: (className, fields) =>
    className
      ? `${className}(${fields.map(([, value]) => value).join(", ")})`
      : notation.dict(fields.map(([key, value]) => [`"${key}"`, value])),
  keyword: (name, value) => `${name}=${value}`,
  construct: (variable, call) => `${variable} = ${call}`,
  objects: {
    make: (className, args) => `${className}(${args.join(", ")})`,
    declare: (variable, value) => `${variable} = ${value}`,
    end: "",
    children: (nodes) => notation.list(nodes),
    lambda: (params, body) => `lambda ${params.join(", ")}: ${body}`,
    choose: (test, then, otherwise) => `${then} if ${test} else ${otherwise}`,
    equals: (expression, _, value) => `${expression} == ${value}`,
    part: (expression, type, index) =>
      type.kind === "tuple" && type.className ? `${expression}.${type.fields?.[index]}` : undefined,
    operators: { and: " and ", or: " or ", not: "not " },
  },
  kinds: {
    none: "None",
    bool: "bool",
    int: "int",
    float: "float",
    str: "str",
    list: "list",
    tuple: "tuple",
    set: "set",
    dict: "dict",
  },
};
