import type { ClassSignature, Method, Signature } from "../../problem/signature.ts";
import { camelCase, memberName, needsObject, writtenParameters } from "../../problem/signature.ts";
import { tag } from "../../values/conform.ts";
import { type Layout, outerClass } from "../../values/layout.ts";
import { literal, type Notation } from "../../values/literal.ts";
import { itemType, type Parameter, rowType, type Type } from "../../values/type.ts";
import { hiddenFields, needsGetter, ownMembers } from "../class-members.ts";
import type { Language } from "../language.ts";
import { importedCode } from "./bundle.ts";
import { likelyCause } from "./causes.ts";
import { compileSources } from "./compile.ts";
import { driving } from "./driver.ts";
import { withExports } from "./gather.ts";
import { linking } from "./linking.ts";
import { nodeBuild, nodeToolchain } from "./node.ts";
import { JAVASCRIPT_SIGNS, reading, TYPESCRIPT_SIGNS } from "./reading.ts";
import { lineReader, programStarter, starter } from "./starter.ts";
import { javascriptSyntax, typescriptSyntax } from "./syntax/index.ts";
import { buildTool } from "./tool.ts";

const HIDING_PREFIXES = { private: "#", protected: "_" };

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
  instance: (call) => `new ${call}`,
  objects: {
    make: (className, args) => `new ${className}(${args.join(", ")})`,
    declare: (variable, value) => `const ${variable} = ${value}`,
    end: ";",
    children: array,
    lambda: (params, body) => `(${params.join(", ")}) => ${body.startsWith("{") ? `(${body})` : body}`,
    choose: (test, then, otherwise) => `${test} ? ${then} : ${otherwise}`,
    equals: (expression, _, value) =>
      /^(\[|\{|new )/.test(value)
        ? `require("node:util").isDeepStrictEqual(${expression}, ${value})`
        : `${expression} === ${value}`,
    part: (expression, type, index) =>
      type.kind === "tuple" && type.fields ? `${expression}.${type.fields[index]}` : `${expression}[${index}]`,
    operators: { and: " && ", or: " || ", not: "!" },
  },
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

function nodesAnnotation(layout: Layout, item: Type): string {
  const name = outerClass(layout) + (layout.isGeneric ? `<${typeAnnotation(item)}>` : "");
  return layout.container ? name : `${name} | null`;
}

function typeAnnotation(type: Type): string {
  switch (type.kind) {
    case "tree":
      return nodesAnnotation(type.layout, type.of);
    case "function":
      return `(${type.params.map((param, index) => `x${index + 1}: ${typeAnnotation(param)}`).join(", ")}) => ${typeAnnotation(type.returns)}`;
    case "list":
      if (type.layout) return nodesAnnotation(type.layout, type.of);
      if (type.take !== undefined) return `Generator<${typeAnnotation(type.of)}>`;
      return type.of.kind === "optional" ? `(${typeAnnotation(type.of)})[]` : `${typeAnnotation(type.of)}[]`;
    case "grid":
      return `${typeAnnotation(rowType(type))}[]`;
    case "tuple":
      if (type.object) return type.className ?? "object";
      if (type.fields)
        return `{ ${type.fields.map((field, index) => `${field}: ${typeAnnotation(itemType(type, index))}`).join("; ")} }`;
      return array(type.items.map(typeAnnotation));
    case "set":
      return `Set<${typeAnnotation(type.of)}>`;
    case "dict":
      return `Map<${typeAnnotation(type.keys)}, ${typeAnnotation(type.values)}>`;
    case "optional":
      return `${typeAnnotation(type.of)} | null`;
    case "int":
    case "float":
      return "number";
    case "bigint":
      return "bigint";
    case "bool":
      return "boolean";
    case "str":
      return "string";
    case "none":
      return "void";
    case "any":
    case "variant":
      return "unknown";
  }
}

function onNode(loader: "js" | "ts"): Omit<Language, "id" | "name" | "extensions" | "editorMode" | "speedRank"> {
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
    const { returns, owner } = signature;
    if (owner) return member({ ...signature, params: writtenParameters(signature) });
    return `function${returns.kind === "list" && returns.take !== undefined ? "*" : ""} ${member(signature)}`;
  };
  const classDeclaration = (signature: ClassSignature): string => {
    const { name, params, parent } = signature;
    const classMember = (one: Method): string =>
      needsGetter(signature, one)
        ? `get ${member({ ...one, isAttribute: false })}`
        : `${one.isStatic ? "static " : ""}${member(one)}`;
    const members = [
      ...hiddenFields(signature).map((one) => annotated(HIDING_PREFIXES[one.access] + camelCase(one.name), one.type)),
      ...(needsObject(signature) ? [`constructor(${list(params)})`] : []),
      ...ownMembers(signature).map(classMember),
    ];
    return [
      `class ${name}${parent ? ` extends ${parent.name}` : ""} {`,
      ...members.map((line) => `  ${line}`),
      "}",
    ].join("\n");
  };
  return {
    dialect: "arrays",
    notation,
    functionName: memberName,
    declaration,
    classDeclaration,
    classes: { prefixes: HIDING_PREFIXES },
    exportKeyword: "export",
    starter: (plan) => starter(plan, declaration, classDeclaration, loader === "ts" ? annotated : undefined),
    programStarter: (...parts) => programStarter(loader, ...parts),
    lineReader: lineReader(loader),
    ...reading,
    linking,
    importedCode,
    toolchain: async () => nodeToolchain(),
    async build(sources, target) {
      if (target.isTool) return buildTool(sources, target.sandbox);
      const compiled = await compileSources(sources, loader, target.sandbox);
      if ("syntax" in compiled) return compiled;
      return nodeBuild(target.main ? compiled : withExports(compiled, sources, target), target, sources.data);
    },
    driving: driving(loader),
    samples: {
      function: `export const double = (${annotated("n", { kind: "int" })}) => 2 * n;\n`,
      program: "console.log(42);\n",
    },
    isRequired: true,
    preludeExtensions: [".ts", ".js"],
    likelyCause,
  };
}

export const typescript: Language = {
  id: "typescript",
  syntax: typescriptSyntax,
  name: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  headerExtensions: [".js", ".mjs", ".cjs"],
  supersetOf: "javascript",
  editorMode: "typescript",
  ...onNode("ts"),
  signs: TYPESCRIPT_SIGNS,
  writesReferences: true,
  speedRank: 50,
};
export const javascript: Language = {
  id: "javascript",
  syntax: javascriptSyntax,
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  editorMode: "javascript",
  ...onNode("js"),
  signs: JAVASCRIPT_SIGNS,
  speedRank: 40,
};
