import type { ClassSignature, Signature } from "../../problem/signature.ts";
import { tag } from "../../values/conform.ts";
import { literal } from "../../values/literal.ts";
import { type Parameter, rowType, type Type } from "../../values/type.ts";
import { notation } from "./notation.ts";

function annotation(type: Type): string {
  switch (type.kind) {
    case "list":
    case "grid": {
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

function header(name: string, params: Parameter[], returns: Type, first: string[] = []): string {
  const written = params.map((param) => {
    const usual = param.default === undefined ? "" : ` = ${literal(notation, tag(param.type, param.default))}`;
    return `${param.name}: ${annotation(param.type)}${usual}`;
  });
  const firstKeyword = params.findIndex(({ keyword }) => keyword);
  if (firstKeyword >= 0) written.splice(firstKeyword, 0, "*");
  return `def ${name}(${[...first, ...written].join(", ")}) -> ${annotation(returns)}:`;
}

export function declaration({ name, params, returns }: Signature): string {
  return header(name, params, returns);
}

export function classDeclaration({ name, params, methods }: ClassSignature): string {
  const attributes = methods
    .filter(({ isAttribute }) => isAttribute)
    .map((member) => `${member.name}: ${annotation(member.returns)}`);
  const called = [
    { name: "__init__", params, returns: { kind: "none" } as Type },
    ...methods.filter(({ isAttribute }) => !isAttribute),
  ];
  const members = [
    ...attributes,
    ...called.map((member) => header(member.name, member.params, member.returns, ["self"])),
  ];
  return [`class ${name}:`, ...members.map((member) => `    ${member}`)].join("\n");
}
