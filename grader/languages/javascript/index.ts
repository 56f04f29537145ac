import { camelCase, type Signature } from "../../problem/problem.ts";
import type { Notation } from "../../values/literal.ts";
import { rowType, type Type } from "../../values/type.ts";
import type { Language, Stumble } from "../language.ts";
import { compile } from "./compile.ts";
import { nodeBuild, nodeToolchain } from "./node.ts";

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
};

export function typeAnnotation(type: Type): string {
  switch (type.kind) {
    case "list":
      return type.of.kind === "optional" ? `(${typeAnnotation(type.of)})[]` : `${typeAnnotation(type.of)}[]`;
    case "grid":
      return `${typeAnnotation(rowType(type))}[]`;
    case "tuple":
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

function stumble({ message }: { message: string }, code: string): Stumble | undefined {
  if (/Maximum call stack/.test(message)) return "recursion";
  if (/prompt is not defined|module 'prompt-sync|readline-sync/.test(message) || /\bstdin\b/.test(code)) return "input";
  if (/Cannot find module/.test(message)) return "import";
  return /EACCES|EPERM|ENOENT/.test(message) ? "forbidden" : undefined;
}

function onNode(loader: "js" | "ts"): Omit<Language, "id" | "name" | "extensions"> {
  const annotated = (text: string, type: Type): string => (loader === "ts" ? `${text}: ${typeAnnotation(type)}` : text);
  return {
    dialect: "arrays",
    notation,
    functionName: camelCase,
    declaration: ({ name, params, returns }: Signature) =>
      annotated(
        `function ${camelCase(name)}(${params.map((param) => annotated(camelCase(param.name), param.type)).join(", ")})`,
        returns,
      ),
    toolchain: async () => nodeToolchain(),
    async build(source, names, limits) {
      const compiled = await compile(source, loader);
      return "syntax" in compiled ? compiled : nodeBuild(compiled, names, limits);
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
