import { typesWithChanges } from "../../problem/calls.ts";
import { machineBits } from "../../problem/integer-bits.ts";
import type { GivenFile, Signature } from "../../problem/signature.ts";
import type { Call, Outcome } from "../../problem/task.ts";
import { tag } from "../../values/conform.ts";
import { Construction } from "../../values/construction.ts";
import { outerClass } from "../../values/layout.ts";
import { afterType, holdsObject, isObject } from "../../values/objects.ts";
import { layoutOf, rowType, someType, type Type, valueTypes } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import type { WrittenOutcome } from "../language.ts";
import { objectShape, typesInside } from "./classes/object-shapes.ts";
import { CPP_OBJECTS, setupOf, withCharacters } from "./cpp-code.ts";
import { type Generated, generatedFor } from "./cpp-shapes.ts";
import { type CallSource, identifier, NOTE_FRAME, typeWords } from "./functions.ts";
import { givenHeaders, needsPlan } from "./prototype/plan.ts";
import { Scope } from "./prototype/scope.ts";
import { structsOf } from "./prototype/usual.ts";

/** The class to throw for an exception that a problem names. runner/exception.cpp has the other direction. */
const STANDARD_EXCEPTIONS: Record<string, string> = {
  ValueError: "invalid_argument",
  ZeroDivisionError: "domain_error",
  IndexError: "out_of_range",
  KeyError: "out_of_range",
  OverflowError: "overflow_error",
  RuntimeError: "runtime_error",
};

const HEADERS: Record<string, string> = { pair: "utility", function: "functional" };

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
      return type.isChar ? ["char", "Char", []] : ["string", "Text", []];
    case "list":
      if (type.layout) return [`${outerClass(type.layout)}*`, "Nodes", valueTypes(type)];
      return type.take === undefined ? ["vector", "List", [type.of]] : undefined;
    case "tree":
      return type.layout.form === "binary" ? [`${outerClass(type.layout)}*`, "Nodes", valueTypes(type)] : undefined;
    case "function":
      return ["function", "Callback", [type.returns, ...type.params]];
    case "grid":
      return ["vector", "List", [rowType(type)]];
    case "set":
      return ["set", "Set", [type.of]];
    case "dict":
      return ["map", "Dict", [type.keys, type.values]];
    case "optional":
      return ["optional", isRecord(type.of) ? "Nullable" : "Optional", [type.of]];
    case "tuple":
      if (isObject(type)) return [identifier(type.className), "", typesInside(type)];
      if (isRecord(type)) return [type.className ?? "", "Record", type.items];
      return type.fields || type.items.length === 0
        ? undefined
        : [type.items.length === 2 ? "pair" : "tuple", "Tuple", type.items];
    case "any":
    case "variant":
      return undefined;
  }
}

const isRecord = (type: Type): boolean => type.kind === "tuple" && type.className !== undefined && !type.object;
/** Whether it is passed by value, and is no class of the library's. */
const isPlain = (type: Type): boolean =>
  ["none", "int", "bigint", "float", "bool"].includes(type.kind) ||
  (type.kind === "str" && type.isChar === true) ||
  layoutOf(type) !== undefined;
const typesOf = ({ params, returns }: Signature): Type[] => [...params.map(({ type }) => type), returns];
const applied = (name: string, inside: string[]): string =>
  inside.length > 0 ? `${name}<${inside.join(", ")}>` : name;

export function typeName(type: Type, namespace = ""): string {
  const [name = "", , inside = []] = parts(type) ?? [];
  if (isRecord(type) || isObject(type) || layoutOf(type)) return (namespace && "::") + name;
  if (type.kind === "function") {
    const [result, ...params] = inside.map((one) => typeName(one, namespace));
    return `${namespace}function<${result}(${params.join(", ")})>`;
  }
  return applied(
    (isPlain(type) ? "" : namespace) + name,
    inside.map((one) => typeName(one, namespace)),
  );
}

/** An expression that reads the next value of a request, as the type that the statement declares. */
export function reading(type: Type): string {
  return `juiz_::made<${shapeName(type)}, ${typeName(type, "std::")}>()`;
}

/** The struct that a type's shape is made with, if it needs one. */
function ownStruct(type: Type): Generated | undefined {
  return isObject(type) ? objectShape(type, { shapeOf: shapeName, reading }) : generatedFor(type, shapeName);
}

/** What the shapes of these types need at the top level. Each struct comes after those that it uses. */
function shapeDefinitions(types: Type[]): string {
  const definitions: string[] = [];
  for (const type of types)
    someType(type, (part) => {
      definitions.unshift(ownStruct(part)?.definition ?? "");
      return false;
    });
  return definitions.join("");
}

/** The same for a call whose arguments are made by `reading`, with the library's headers that their types need. */
export function callDefinitions(signature: Signature): string {
  const includes = libraryHeaders(signature.params.map(({ type }) => type)).map((name) => `#include <${name}>\n`);
  return includes.join("") + shapeDefinitions(typesWithChanges(signature));
}

/** A shape may need `shapeDefinitions`. `position` is that of the parameter. */
export function shapeName(type: Type, position = 0): string {
  const [, shape = "", inside = []] = parts(type) ?? [];
  const own = ownStruct(type);
  if (own && isObject(type)) return own.name;
  const shapes = own ? [own.name] : inside.map((one) => shapeName(one));
  return applied(`juiz_::${shape}`, type.kind === "function" ? [String(position), ...shapes] : shapes);
}

export function cannotExpress(signature: Signature): string | undefined {
  if (signature.owner) return "methodOf";
  const lacking = (type: Type): Type | undefined => {
    const inside = parts(type)?.[2];
    // Only a parameter can be a function, because each has one table of results.
    const misplaced = inside?.find(({ kind }) => kind === "none" || kind === "function");
    // These are filled after they are made, and an object may have no constructor without arguments.
    const isFilledIn = ["set", "dict", "tuple", "function"].includes(type.kind) && !isObject(type);
    if (isFilledIn && inside?.some((one) => isObject(one) && one.object.use === "made")) return type;
    return inside ? (misplaced ?? inside.map(lacking).find(Boolean)) : type;
  };
  const type = [...typesOf(signature), ...signature.params.map(afterType)].map(lacking).find(Boolean);
  return type && typeWords(type);
}

export function header(signature: Signature): string {
  return `${typeName(signature.returns)} ${identifier(signature.name)}(${parameterList(signature)})`;
}

/** An object is not passed as `const`, since no method could then be called on it that is declared without that word. */
export function parameterList({ params, changes }: Signature): string {
  const written = params.map(({ name, type }) => {
    const passed = changes.includes(name)
      ? `${typeName(type)}&`
      : isPlain(type) || holdsObject(type)
        ? typeName(type)
        : `const ${typeName(type)}&`;
    return `${passed} ${identifier(name)}`;
  });
  return written.join(", ");
}

const givenTo = (signature: Signature): GivenFile[] => signature.given?.cpp ?? [];

/** The structs that no provided header defines. */
export function definitions(signature: Signature): string[] {
  const scope = Scope.of(givenTo(signature));
  return structsOf(signature)
    .filter(({ name }) => !scope.structCalled(name))
    .map(({ name, fields, links, node }) => {
      const lines = [
        ...fields.map(([field, type]) => `${typeName(type)} ${field}`),
        ...links.map((link) => `${node}* ${link}`),
      ];
      return [`struct ${name} {`, ...lines.map((line) => `    ${line};`), "};"].join("\n");
    });
}

export const parameterNames = ({ params }: Signature): string[] => params.map(({ name }) => identifier(name));

export function remark({ raises }: Signature): string {
  const thrown = raises.map((name) => `${name}: throw ${STANDARD_EXCEPTIONS[name] ?? name}(...)`);
  return thrown.length > 0 ? `  // ${thrown.join("; ")}` : "";
}

function libraryHeaders(types: Type[]): string[] {
  const headers = types.flatMap((type) => {
    const [name = "", , inside = []] = parts(type) ?? [];
    const isInLibrary = name && !isPlain(type) && !isRecord(type) && !isObject(type);
    return [...(isInLibrary ? [HEADERS[name] ?? name] : []), ...libraryHeaders(inside)];
  });
  return [...new Set(headers)];
}

export function preamble(functions: Signature[]): string[] {
  const headers = ["stdexcept", ...libraryHeaders(functions.flatMap(typesOf))];
  const given = functions.flatMap((one) =>
    givenHeaders(
      givenTo(one),
      structsOf(one).map(({ name }) => name),
    ),
  );
  const included = [...headers.sort().map((name) => `<${name}>`), ...new Set(given)];
  return [...included.map((name) => `#include ${name}`), "", "using namespace std;"];
}

/** One call goes by the function's own types. The other goes by the declared ones, for a template or optional parameters. */
export function calls(signature: Signature): [CallSource, ...CallSource[]] {
  const { params, returns, raises } = signature;
  const name = `::${identifier(signature.name)}`;
  const passed = params.map(({ name, type, after }, index) => {
    const shape = shapeName(type, index);
    if (after) return `juiz_::Watched<${shape}, ${shapeName(after)}>`;
    if (!signature.consumes?.includes(name)) return shape;
    return `juiz_::${signature.changes.includes(name) ? "Given" : "Consumed"}<${shape}>`;
  });
  const shapes = [String(raises.length > 0), shapeName(returns), ...passed];
  const run = (pointer: string): string => `juiz_::Function<${shapes.join(", ")}>::run(${pointer});`;
  const declared = params.map(({ type }, index) => `${typeName(type, "std::")} &juiz_${index}`);
  const lambda = `+[](${declared.join(", ")}) { return ${name}(${params.map((_, index) => `juiz_${index}`).join(", ")}); }`;
  const isTyped = needsPlan(signature);
  const takesObjects = params.some(({ type }) => holdsObject(type));
  const definitions = takesObjects ? callDefinitions(signature) : shapeDefinitions(typesOf(signature));
  const shared = { signature, isTyped, definitions };
  const start = isTyped ? `${NOTE_FRAME}\n` : "";
  return [
    { ...shared, code: start + run(`&${name}`) },
    { ...shared, code: start + run(lambda) },
  ];
}

/** A call to paste. An argument that the function changes is first put in a variable. */
export function callCode({ signature, args }: Call, write: (value: Value) => string): string {
  const variables: string[] = [];
  const writeItem = (type: Type, item: Value): string =>
    item === null ? "nullptr" : write(withCharacters(type, item));
  let nodes = 0;
  const written = signature.params.map(({ name, type }, index) => {
    const construction = new Construction(CPP_OBJECTS, writeItem, () => `node${++nodes}`);
    const value = withCharacters(type, construction.coded(type, tag(type, args[index] ?? null), `${name}_holder`));
    variables.push(...setupOf(construction));
    const needsType = type.kind === "optional" && value !== null && typeof value === "object" && !isPlain(type.of);
    const text = (needsType ? typeName(type.of) : "") + write(value);
    if (!signature.changes.includes(name)) return text;
    variables.push(`${typeName(type)} ${identifier(name)} = ${text}; `);
    return identifier(name);
  });
  return `${variables.join("")}${identifier(signature.name)}(${written.join(", ")})`;
}

export function outcomeCode(
  signature: Signature,
  { returns, after }: Outcome,
  write: (value: Value) => string,
): WrittenOutcome {
  const left = signature.params.flatMap(({ name, type }) =>
    after?.[name] === undefined ? [] : [[name, write(withCharacters(type, after[name]))]],
  );
  return {
    returns: returns === undefined ? undefined : write(withCharacters(signature.returns, returns)),
    after: after && Object.fromEntries(left),
  };
}
