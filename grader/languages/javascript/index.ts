import type { ClassSignature, Method, Signature } from "../../problem/signature.ts";
import { camelCase, memberName } from "../../problem/signature.ts";
import { tag } from "../../values/conform.ts";
import { literal, type Notation } from "../../values/literal.ts";
import { itemType, type Parameter, rowType, type Type } from "../../values/type.ts";
import { codeOnlyLikeC } from "../code-only.ts";
import type { Language, Stumble } from "../language.ts";
import { importedCode } from "./bundle.ts";
import { compileSources } from "./compile.ts";
import { nodeBuild, nodeToolchain } from "./node.ts";
import { starter } from "./starter.ts";

const array = (items: string[]): string => `[${items.join(", ")}]`;

const notation: Notation = {
  none: "null",
  bool: String,
  bigint: (digits) => `${digits}n`,
  float: (text) => text.replace("nan", "NaN").replace("inf", "Infinity"),
  list: array,
  tuple: array,
  set: (items) => `new Set(${array(items)})`,
  dict: (entries) => `new Map(${array(entries.map(array))})`,
  record: (_, fields) => `{ ${fields.map(([key, value]) => `${key}: ${value}`).join(", ")} }`,
  construct: (variable, call) => `const ${variable} = new ${call}`,
  kinds: {
    none: "null/undefined",
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    list: "Array",
    tuple: "Array",
    set: "Set",
    dict: "Map",
  },
};

const SCALARS = {
  int: "number",
  float: "number",
  bigint: "bigint",
  bool: "boolean",
  str: "string",
  none: "void",
  any: "unknown",
  variant: "unknown",
};

function typeAnnotation(type: Type): string {
  switch (type.kind) {
    case "list":
      if (type.take !== undefined) return `Generator<${typeAnnotation(type.of)}>`;
      return type.of.kind === "optional" ? `(${typeAnnotation(type.of)})[]` : `${typeAnnotation(type.of)}[]`;
    case "grid":
      return `${typeAnnotation(rowType(type))}[]`;
    case "tuple":
      if (type.fields)
        return `{ ${type.fields.map((field, index) => `${field}: ${typeAnnotation(itemType(type, index))}`).join("; ")} }`;
      return array(type.items.map(typeAnnotation));
    case "set":
      return `Set<${typeAnnotation(type.of)}>`;
    case "dict":
      return `Map<${typeAnnotation(type.keys)}, ${typeAnnotation(type.values)}>`;
    case "optional":
      return `${typeAnnotation(type.of)} | null`;
    default:
      return SCALARS[type.kind];
  }
}

function stumble({ name, message }: { name: string; message: string }, code: string): Stumble | undefined {
  if (name === "Error" && /\bthrow\b/.test(code)) return "plainError";
  if (/Maximum call stack/.test(message)) return "recursion";
  if (/prompt is not defined|module 'prompt-sync|readline-sync/.test(message) || /\bstdin\b/.test(code)) return "input";
  if (/Cannot find module/.test(message)) return "import";
  return /EACCES|EPERM|ENOENT/.test(message) ? "forbidden" : undefined;
}

function onNode(loader: "js" | "ts"): Omit<Language, "id" | "name" | "extensions"> {
  const annotated = (text: string, type: Type): string => (loader === "ts" ? `${text}: ${typeAnnotation(type)}` : text);
  const list = (params: Parameter[]): string =>
    params
      .map(
        ({ name, type, default: usual }) =>
          annotated(camelCase(name), type) + (usual === undefined ? "" : ` = ${literal(notation, tag(type, usual))}`),
      )
      .join(", ");
  const member = ({ name, params, returns, isAttribute }: Method): string =>
    annotated(memberName(name) + (isAttribute ? "" : `(${list(params)})`), returns);
  const declaration = (signature: Signature): string => {
    const { returns } = signature;
    return `function${returns.kind === "list" && returns.take !== undefined ? "*" : ""} ${member(signature)}`;
  };
  const classDeclaration = ({ name, params, methods }: ClassSignature): string => {
    const members = [`constructor(${list(params)})`, ...methods.map(member)];
    return [`class ${name} {`, ...members.map((line) => `  ${line}`), "}"].join("\n");
  };
  return {
    dialect: "arrays",
    notation,
    functionName: memberName,
    declaration,
    classDeclaration,
    exportKeyword: "export",
    starter: (plan) => starter(plan, declaration, classDeclaration),
    codeOnly: codeOnlyLikeC,
    importedCode,
    toolchain: async () => nodeToolchain(),
    async build(sources, target) {
      const compiled = await compileSources(sources, loader, target.sandbox);
      return "syntax" in compiled ? compiled : nodeBuild(compiled, target);
    },
    stumble,
    selfTest: `export const double = (${annotated("n", { kind: "int" })}) => 2 * n;\n`,
  };
}

export const typescript: Language = {
  id: "typescript",
  name: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  ...onNode("ts"),
};
export const javascript: Language = {
  id: "javascript",
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  ...onNode("js"),
};
