import { isWholeProgram } from "../../problem/program.ts";
import type { Signature } from "../../problem/problem.ts";
import { itemType, someType, type TupleType } from "../../values/type.ts";
import { examplesFor, paragraphs, prefixed, type StarterPlan } from "../starter.ts";
import { declaration, EXCEPTIONS, javaName, javaType, parameters } from "./types.ts";

const INDENT = "    ";

// No class is public, so that the file compiles under any name.
export function starter({ header, functions, examples, own, say }: StarterPlan): string {
  const examplesOf = (signature: Signature): string[] =>
    comment(paragraphs(examplesFor(signature, examples).map(({ lines }) => lines)));
  const withBody = (line: string): string[] =>
    block(line, [`throw new Error(${JSON.stringify(say.todo)});`]);
  const emptyClass = (signature: Signature): string[] => {
    const members = declaration(signature).split("\n").slice(1, -1).map((line) => line.trim());
    const filled = members.map((line) => (line.includes("(") ? withBody(line) : [`${line};`]));
    return [...examplesOf(signature), ...block(`class ${signature.name}`, paragraphs(filled))];
  };
  const empty = (): string[][] => {
    if (isWholeProgram({ functions })) {
      const main = block("class Main", withBody("public static void main(String[] args)"));
      return [["import java.util.*;"], [...functions.flatMap(examplesOf), ...main]];
    }
    const methods = functions.filter((one) => !one.methods).map((one) => [...examplesOf(one), ...withBody(declaration(one))]);
    const classes = [
      methods.length > 0 ? block("class Solution", paragraphs(methods)) : [],
      ...functions.filter((one) => one.methods).map(emptyClass),
      ...recordsIn(functions).map(recordClass),
      ...ownExceptions(functions).map((name) => [`class ${name} extends RuntimeException {}`]),
    ];
    const needsBig = classes.flat().some((line) => line.includes("BigInteger"));
    return [[...(needsBig ? ["import java.math.BigInteger;"] : []), "import java.util.*;"], ...classes];
  };
  const code = own === undefined ? empty() : [[own.trimEnd()], ...functions.map(examplesOf)];
  return `${paragraphs([comment(header), ...code]).join("\n")}\n`;
}

function block(head: string, body: string[]): string[] {
  return [`${head} {`, ...prefixed(INDENT, body), "}"];
}

/** Java reads \u as the start of an escape even in a comment, where it may be malformed or end the line. */
function comment(lines: string[]): string[] {
  const harmless = (line: string): string => line.replace(/(?<!\\)(?:\\\\)*\\(?=u(?!(?!000[ad])[\da-f]{4}))/gi, "$&\\");
  return prefixed("// ", lines.map(harmless));
}

const membersOf = (functions: Signature[]) => functions.flatMap((one) => [one, ...(one.methods ?? [])]);

function recordsIn(functions: Signature[]): TupleType[] {
  const records = new Map<string, TupleType>();
  for (const type of membersOf(functions).flatMap(({ params, returns }) => [returns, ...params.map(({ type }) => type)])) {
    someType(type, (part) => {
      if (part.kind === "tuple" && part.className) records.set(part.className, part);
      return false;
    });
  }
  for (const { name } of functions) records.delete(name);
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

/** The names under `raises` that Java has no class for. */
function ownExceptions(functions: Signature[]): string[] {
  const names = new Set(membersOf(functions).flatMap(({ raises }) => raises));
  return [...names].filter((name) => !Object.hasOwn(EXCEPTIONS, name) && !/(Exception|^AssertionError)$/.test(name));
}
