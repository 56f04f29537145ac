import { machineBits } from "../../problem/integer-bits.ts";
import type { Signature } from "../../problem/signature.ts";
import type { Call } from "../../problem/task.ts";
import { tag } from "../../values/conform.ts";
import { rowType, someType, type Type } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import { type CallSource, identifier, typeWords } from "./functions.ts";

/** The class to throw for an exception that a problem names. runner/exception.cpp has the other direction. */
const STANDARD_EXCEPTIONS: Record<string, string> = {
  ValueError: "invalid_argument",
  ZeroDivisionError: "domain_error",
  IndexError: "out_of_range",
  KeyError: "out_of_range",
  OverflowError: "overflow_error",
  RuntimeError: "runtime_error",
};

/** A type's name, that of its shape in runner/juiz.hpp, and the types inside it. */
function parts(type: Type): [name: string, shape: string, inside: Type[]] | undefined {
  switch (type.kind) {
    case "none":
      return ["void", "None", []];
    case "int":
    case "bigint":
      return machineBits(type) && [machineBits(type) === 64 ? "long long" : "int", "Int", []];
    case "float":
      return ["double", "Real", []];
    case "bool":
      return ["bool", "Bool", []];
    case "str":
      return type.isChar ? undefined : ["string", "Text", []];
    case "list":
      return type.take === undefined && !type.layout ? ["vector", "List", [type.of]] : undefined;
    case "grid":
      return ["vector", "List", [rowType(type)]];
    case "set":
      return ["set", "Set", [type.of]];
    case "dict":
      return ["map", "Dict", [type.keys, type.values]];
    case "optional":
      return ["optional", "Optional", [type.of]];
    case "tuple":
      return type.fields || type.items.length === 0
        ? undefined
        : [type.items.length === 2 ? "pair" : "tuple", "Tuple", type.items];
    case "tree":
    case "function":
    case "any":
    case "variant":
      return undefined;
  }
}

const isPlain = ({ kind }: Type): boolean => ["none", "int", "bigint", "float", "bool"].includes(kind);
const typesOf = ({ params, returns }: Signature): Type[] => [...params.map(({ type }) => type), returns];
const applied = (name: string, inside: string[]): string =>
  inside.length > 0 ? `${name}<${inside.join(", ")}>` : name;

function typeName(type: Type, namespace = ""): string {
  const [name = "", , inside = []] = parts(type) ?? [];
  return applied(
    (isPlain(type) ? "" : namespace) + name,
    inside.map((one) => typeName(one, namespace)),
  );
}

function shapeName(type: Type): string {
  const [, shape = "", inside = []] = parts(type) ?? [];
  return applied(`juiz_::${shape}`, inside.map(shapeName));
}

export function cannotExpress(signature: Signature): string | undefined {
  const lacking = (type: Type): Type | undefined => {
    const inside = parts(type)?.[2];
    return inside ? (inside.find(({ kind }) => kind === "none") ?? inside.map(lacking).find(Boolean)) : type;
  };
  const type = typesOf(signature).map(lacking).find(Boolean);
  return type && typeWords(type);
}

export function header({ name, params, returns, changes }: Signature): string {
  const written = params.map(({ name, type }) => {
    const passed = changes.includes(name)
      ? `${typeName(type)}&`
      : isPlain(type)
        ? typeName(type)
        : `const ${typeName(type)}&`;
    return `${passed} ${identifier(name)}`;
  });
  return `${typeName(returns)} ${identifier(name)}(${written.join(", ")})`;
}

export const parameterNames = ({ params }: Signature): string[] => params.map(({ name }) => identifier(name));

export function remark({ raises }: Signature): string {
  const thrown = raises.map((name) => `${name}: throw ${STANDARD_EXCEPTIONS[name] ?? name}(...)`);
  return thrown.length > 0 ? `  // ${thrown.join("; ")}` : "";
}

export function preamble(functions: Signature[]): string[] {
  const headers = new Set(["stdexcept"]);
  const note = (type: Type): boolean => {
    const name = parts(type)?.[0] ?? "";
    if (!isPlain(type)) headers.add(name === "pair" ? "utility" : name);
    if (type.kind === "grid" && type.text) headers.add("string");
    return false;
  };
  for (const type of functions.flatMap(typesOf)) someType(type, note);
  return [...[...headers].sort().map((name) => `#include <${name}>`), "", "using namespace std;"];
}

/** One call goes by the function's own types. The other goes by the declared ones, for a template or optional parameters. */
export function calls(signature: Signature): [CallSource, ...CallSource[]] {
  const { params, returns, raises } = signature;
  const name = `::${identifier(signature.name)}`;
  const shapes = [String(raises.length > 0), ...[returns, ...params.map(({ type }) => type)].map(shapeName)];
  const run = (pointer: string): string => `juiz_::Function<${shapes.join(", ")}>::run(${pointer});`;
  const declared = params.map(({ type }, index) => `${typeName(type, "std::")} &juiz_${index}`);
  const lambda = `+[](${declared.join(", ")}) { return ${name}(${params.map((_, index) => `juiz_${index}`).join(", ")}); }`;
  return [
    { signature, code: run(`&${name}`) },
    { signature, code: run(lambda) },
  ];
}

/** A call to paste. An argument that the function changes is first put in a variable. */
export function callCode({ signature, args }: Call, write: (value: Value) => string): string {
  const variables: string[] = [];
  const written = signature.params.map(({ name, type }, index) => {
    const value = tag(type, args[index] ?? null);
    const needsType = type.kind === "optional" && value !== null && typeof value === "object" && !isPlain(type.of);
    const text = (needsType ? typeName(type.of) : "") + write(value);
    if (!signature.changes.includes(name)) return text;
    variables.push(`${typeName(type)} ${identifier(name)} = ${text}; `);
    return identifier(name);
  });
  return `${variables.join("")}${identifier(signature.name)}(${written.join(", ")})`;
}
