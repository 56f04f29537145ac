import {
  type ClassSignature,
  type Method,
  needsObject,
  type Signature,
  writtenParameters,
} from "../../problem/signature.ts";
import { tag } from "../../values/conform.ts";
import type { Layout } from "../../values/layout.ts";
import { literal } from "../../values/literal.ts";
import { hasNodes, type Parameter, rowType, type Type } from "../../values/type.ts";
import { hiddenFields, needsGetter, ownMembers } from "../class-members.ts";
import { notation } from "./notation.ts";

function annotation(type: Type): string {
  switch (type.kind) {
    case "tree":
      return nodesAnnotation(type, type.layout);
    case "function":
      return `Callable[[${type.params.map(annotation).join(", ")}], ${annotation(type.returns)}]`;
    case "list":
    case "grid": {
      if (type.kind === "list" && type.layout) return nodesAnnotation(type, type.layout);
      const item = annotation(type.kind === "grid" ? rowType(type) : type.of);
      if (type.kind === "list" && type.take !== undefined) return `Iterator[${item}]`;
      if (type.kind === "list" && type.eitherForm) return `list[${item}] | tuple[${item}, ...]`;
      return type.asTuple ? `tuple[${item}, ...]` : `list[${item}]`;
    }
    case "tuple":
      return type.fields ? (type.className ?? "dict") : `tuple[${type.items.map(annotation).join(", ")}]`;
    case "set":
      return `set[${annotation(type.of)}]`;
    case "dict":
      return `dict[${annotation(type.keys)}, ${annotation(type.values)}]`;
    case "optional":
      return `${annotation(type.of)} | None`;
    case "any":
    case "variant":
      return "object";
    case "bigint":
      return "int";
    case "int":
    case "float":
    case "bool":
    case "str":
    case "none":
      return notation.kinds[type.kind];
  }
}

function nodesAnnotation(type: Type, { node, container }: Layout): string {
  return container?.name ?? (hasNodes(type) ? node : `${node} | None`);
}

function header(name: string, params: Parameter[], returns: Type, first: string[] = []): string {
  const written = params.map((param) => {
    const usual = param.default === undefined ? "" : ` = ${literal(notation, tag(param.type, param.default))}`;
    return `${param.name}: ${annotation(param.type)}${usual}`;
  });
  const firstKeyword = params.findIndex(({ keyword }) => keyword);
  if (firstKeyword >= 0) written.splice(firstKeyword, 0, "*");
  return `def ${name}(${[...first, ...written].join(", ")}) -> ${annotation(returns)}:`;
}

export function declaration(signature: Signature): string {
  const { name, returns, owner } = signature;
  return header(name, writtenParameters(signature), returns, owner ? ["self"] : []);
}

export const HIDING_PREFIXES = { private: "__", protected: "_" };

export function classDeclaration(signature: ClassSignature): string {
  const { name, params, parent } = signature;
  const isField = (member: Method): boolean => member.isAttribute === true && !needsGetter(signature, member);
  const own = ownMembers(signature);
  const members = [
    ...hiddenFields(signature).map(
      (field) => `${HIDING_PREFIXES[field.access]}${field.name}: ${annotation(field.type)}`,
    ),
    ...own.filter(isField).map((field) => `${field.name}: ${fieldAnnotation(field)}`),
    ...(needsObject(signature) ? [header("__init__", params, { kind: "none" }, ["self"])] : []),
    ...own.filter((member) => !isField(member)).flatMap(methodLines),
  ];
  return [`class ${name}${parent ? `(${parent.name})` : ""}:`, ...members.map((member) => `    ${member}`)].join("\n");
}

function fieldAnnotation({ returns, isStatic }: Method): string {
  return isStatic ? `ClassVar[${annotation(returns)}]` : annotation(returns);
}

function methodLines({ name, params, returns, isAttribute, isStatic }: Method): string[] {
  if (isStatic) return ["@classmethod", header(name, params, returns, ["cls"])];
  return [...(isAttribute ? ["@property"] : []), header(name, params, returns, ["self"])];
}
