import type { ClassSignature, Signature } from "../../problem/signature.ts";
import { topLevelSignatures } from "../../problem/signature.ts";
import type { Type } from "../../values/type.ts";
import { type NodeField, type NodeStub, nodeStubs, type ProvidedClass, providedNodeClasses } from "../node-stubs.ts";
import { blockComment, examplesFor, paragraphs, prefixed, programText, type StarterPlan } from "../starter.ts";

/** Writes a name with its type. Only TypeScript has one. */
type Annotate = (name: string, type: Type) => string;

export function starter(
  plan: StarterPlan,
  declaration: (signature: Signature) => string,
  classDeclaration: (signature: ClassSignature) => string,
  annotated?: Annotate,
): string {
  const { header, functions, classes, examples, prelude, own, say } = plan;
  const comment = (signature: { name: string }): string[] =>
    prefixed("// ", paragraphs(examplesFor(signature, examples).map(({ lines }) => lines)));
  const withBody = (line: string): string[] => [`${line} {`, `  throw new Error(${JSON.stringify(say.todo)});`, "}"];
  const emptyFunction = (one: Signature): string[] => [...comment(one), ...withBody(declaration(one))];
  const emptyClass = (signature: ClassSignature): string[] => {
    const [first = "", ...rest] = classDeclaration(signature).split("\n");
    // A public attribute is only named, since a declared field would hide a getter.
    const field = (line: string): string => (line.startsWith("#") ? `${line};` : `// ${line}`);
    const members = rest
      .slice(0, -1)
      .map((line) => (line.includes("(") ? withBody(line.trim()) : [field(line.trim())]));
    return [first, ...prefixed("  ", paragraphs(members)), "}"];
  };
  const code =
    own === undefined
      ? [
          providedNodeClasses(plan).map(importLine),
          ...nodeStubs(plan).map((stub) => nodeClass(stub, annotated, emptyFunction)),
          ...functions.filter(({ owner }) => !owner).map(emptyFunction),
          ...classes.map((one) => [...comment(one), ...emptyClass(one)]),
          plan.main ? [`// ${say.mainTodo}`] : [],
        ]
      : [[own.trimEnd().replace(/^#!.*\n/, "")], ...topLevelSignatures(plan).map(comment)];
  const top = prefixed("// ", [...header, ...(prelude ? [say.given(prelude.name)] : [])]);
  return `${paragraphs([top, ...code]).join("\n")}\n`;
}

const BLANKS = { value: "null", link: "null", children: "[]", size: "0" };

function nodeClass(stub: NodeStub, annotated: Annotate | undefined, emptyMethod: (one: Signature) => string[]) {
  const { name, isGeneric, fields, taken, methods } = stub;
  const declared = ({ name, type }: NodeField): string => annotated?.(name, type) ?? name;
  const start = [
    `constructor(${taken.map(declared).join(", ")}) {`,
    ...fields.map((field) => `  this.${field.name} = ${taken.includes(field) ? field.name : BLANKS[field.role]};`),
    "}",
  ];
  const members = [annotated ? fields.map((field) => `${declared(field)};`) : [], start, ...methods.map(emptyMethod)];
  return [`class ${name}${annotated && isGeneric ? "<T>" : ""} {`, ...prefixed("  ", paragraphs(members)), "}"];
}

function importLine({ name, file, text }: ProvidedClass): string {
  const isDefault = new RegExp(String.raw`(export default|module\.exports =) (class )?${name}\b`).test(text);
  return `import ${isDefault ? name : `{ ${name} }`} from ${JSON.stringify(`./${file}`)};`;
}

const READ_LINES = {
  js: ['const lines = require("node:fs").readFileSync(0, "utf8").split("\\n");'],
  ts: ['import { readFileSync } from "node:fs";', "", 'const lines: string[] = readFileSync(0, "utf8").split("\\n");'],
};

/** See `Language.lineReader`. It reads a byte at a time, so that it never waits for more than one line. */
export function lineReader(loader: "js" | "ts"): string[] {
  const typed = (type: string): string => (loader === "ts" ? `: ${type}` : "");
  return [
    loader === "ts" ? 'import { readSync } from "node:fs";' : 'const { readSync } = require("node:fs");',
    "",
    `function readLine()${typed("string")} {`,
    "  const byte = Buffer.alloc(1);",
    `  const bytes${typed("number[]")} = [];`,
    "  while (readSync(0, byte) === 1 && byte[0] !== 10) bytes.push(byte[0]);",
    "  return Buffer.from(bytes).toString();",
    "}",
  ];
}

export function programStarter(loader: "js" | "ts", header: string[], todo: string, opening?: string[]): string {
  return programText(header, blockComment, [...(opening ?? READ_LINES[loader]), "", blockComment(todo)]);
}
