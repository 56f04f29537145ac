import { typesOf } from "../../problem/calls.ts";
import type { ClassSignature, Signature } from "../../problem/signature.ts";
import { allSignatures, topLevelSignatures } from "../../problem/signature.ts";
import { itemType, someType, type TupleType } from "../../values/type.ts";
import { type NodeField, type NodeStub, nodeStubs, providedNodeClasses } from "../node-stubs.ts";
import { blockComment, examplesFor, paragraphs, prefixed, programText, type StarterPlan } from "../starter.ts";
import { classDeclaration, classHead, declaration, EXCEPTIONS, javaName, javaType, parameters } from "./types.ts";

const INDENT = "    ";

/** No class in it is public, so that the file compiles under any name. */
export function starter(plan: StarterPlan): string {
  const { header, functions, examples, own, say } = plan;
  const examplesOf = (signature: { name: string }): string[] =>
    comment(paragraphs(examplesFor(signature, examples).map(({ lines }) => lines)));
  const withBody = (line: string, first: string[] = []): string[] =>
    block(line, [...first, `throw new Error(${JSON.stringify(say.todo)});`]);
  const emptyClass = (signature: ClassSignature): string[] => {
    const members = classDeclaration(signature)
      .split("\n")
      .slice(1, -1)
      .map((line) => line.trim());
    const filled = members.map((line) =>
      line.includes("(")
        ? withBody(line, line.startsWith(`${signature.name}(`) ? superCall(signature) : [])
        : [`${line};`],
    );
    return [...examplesOf(signature), ...block(classHead(signature), paragraphs(filled))];
  };
  const empty = (): string[][] => {
    const emptyMethod = (one: Signature): string[] => [...examplesOf(one), ...withBody(declaration(one))];
    const main = plan.main ? [mainMethod(say.mainTodo)] : [];
    const methods = [...functions.filter(({ owner }) => !owner).map(emptyMethod), ...main];
    const classes = [
      methods.length > 0 ? block("class Solution", paragraphs(methods)) : [],
      ...plan.classes.map(emptyClass),
      ...nodeStubs(plan).map((stub) => nodeClass(stub, emptyMethod)),
      ...recordsIn(plan).map(recordClass),
      ...ownExceptions(plan).map((name) => [`class ${name} extends RuntimeException {}`]),
    ];
    const needsBig = classes.flat().some((line) => line.includes("BigInteger"));
    const takesFunction = allSignatures(plan).some(({ params }) => params.some(({ type }) => type.kind === "function"));
    const imports = [needsBig && "java.math.BigInteger", "java.util.*", takesFunction && "java.util.function.*"];
    return [imports.filter(Boolean).map((name) => `import ${name};`), ...classes];
  };
  const code = own === undefined ? empty() : [[own.trimEnd()], ...topLevelSignatures(plan).map(examplesOf)];
  return `${paragraphs([comment(header), ...code]).join("\n")}\n`;
}

export function programStarter(header: string[], todo: string): string {
  const main = mainMethod(todo);
  return programText(header, blockComment, ["import java.util.Scanner;", "", ...block("class Main", main)]);
}

function mainMethod(todo: string): string[] {
  return block("public static void main(String[] args)", ["Scanner in = new Scanner(System.in);", blockComment(todo)]);
}

/** The call of the parent's constructor. It passes on each parameter of the same name and type. */
function superCall({ parent, params }: ClassSignature): string[] {
  const blanks: Record<string, string> = { int: "0", long: "0", double: "0", boolean: "false", char: "' '" };
  const args = (parent?.params ?? []).map(({ name, type }) => {
    const isOwn = params.some((own) => own.name === name && javaType(own.type) === javaType(type));
    return isOwn ? javaName(name) : (blanks[javaType(type)] ?? "null");
  });
  return args.length > 0 ? [`super(${args.join(", ")});`] : [];
}

function block(head: string, body: string[]): string[] {
  return [`${head} {`, ...prefixed(INDENT, body), "}"];
}

/** Lines as comments. A \u that is malformed or ends the line is escaped, because Java reads it even in a comment. */
function comment(lines: string[]): string[] {
  const harmless = (line: string): string => line.replace(/(?<!\\)(?:\\\\)*\\(?=u(?!(?!000[ad])[\da-f]{4}))/gi, "$&\\");
  return prefixed("// ", lines.map(harmless));
}

function recordsIn(plan: StarterPlan): TupleType[] {
  const records = new Map<string, TupleType>();
  for (const type of allSignatures(plan).flatMap(typesOf)) {
    someType(type, (part) => {
      if (part.kind === "tuple" && part.className && !part.object) records.set(part.className, part);
      return false;
    });
  }
  for (const { name } of [...topLevelSignatures(plan), ...providedNodeClasses(plan)]) records.delete(name);
  return [...records.values()];
}

function recordClass(record: TupleType): string[] {
  const fields = (record.fields ?? []).map((name, index) => ({ name, type: itemType(record, index) }));
  const assignments = fields.map(({ name }) => `this.${javaName(name)} = ${javaName(name)};`);
  return block(
    `class ${record.className}`,
    paragraphs([
      fields.map(({ name, type }) => `${javaType(type)} ${javaName(name)};`),
      block(record.className + parameters(fields), assignments),
    ]),
  );
}

function nodeClass(stub: NodeStub, emptyMethod: (one: Signature) => string[]): string[] {
  const { name, isGeneric, fields, taken, methods } = stub;
  const declared = ({ name, type, role }: NodeField): string =>
    `${role === "children" ? `List<${javaType(itemType(type, 0))}>` : javaType(type)} ${javaName(name)}`;
  const start = (field: NodeField): string =>
    field.role === "children" && !taken.includes(field) ? " = new ArrayList<>()" : "";
  const assignments = taken.map(({ name }) => `this.${javaName(name)} = ${javaName(name)};`);
  return block(
    `class ${name}${isGeneric ? "<T>" : ""}`,
    paragraphs([
      fields.map((field) => `${declared(field)}${start(field)};`),
      taken.length > 0 ? block(`${name}(${taken.map(declared).join(", ")})`, assignments) : [],
      ...methods.map(emptyMethod),
    ]),
  );
}

/** The names under `raises` that Java has no class for. */
function ownExceptions(plan: StarterPlan): string[] {
  const names = new Set(allSignatures(plan).flatMap(({ raises }) => raises));
  return [...names].filter((name) => !Object.hasOwn(EXCEPTIONS, name) && !/(Exception|^AssertionError)$/.test(name));
}
