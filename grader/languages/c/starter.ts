import { allSignatures, type ClassSignature, type GivenFile, type Signature } from "../../problem/signature.ts";
import { blockComment, examplesFor, paragraphs, prefixed, programText, type StarterPlan } from "../starter.ts";
import { classDeclaration, memberHeaders, objectsOf } from "./classes/declaration.ts";
import { type Binding, identifier } from "./functions.ts";
import { HEADER, outermostHeaders, withIncludes } from "./includes.ts";
import { definesClass } from "./reading.ts";

export function starter(plan: StarterPlan, binding: Binding): string {
  const { header, functions, classes, examples, own, say } = plan;
  const shown = (signature: { name: string }): string[] =>
    comment(paragraphs(examplesFor(signature, examples).map(({ lines }) => lines)));
  const body = (line: string, signature: Signature): string[] => [
    `${line} {${binding.remark(signature)}`,
    ...markedAsUsed(binding.parameterNames(signature)),
    `    ${binding.fail(JSON.stringify(say.todo))}`,
    "}",
  ];
  const empty = (signature: Signature): string[] => [
    ...shown(signature),
    ...body(binding.header(signature), signature),
  ];
  const declared = (signature: ClassSignature): string[] => [...shown(signature), classDeclaration(signature)];
  const headers = plan.provided.filter(({ name }) => HEADER.test(name));
  const signatures = allSignatures(plan).map((one) => (one.given ? one : { ...one, given: { cpp: headers } }));
  const types = [...new Set(signatures.flatMap(binding.definitions))].map((text) => text.split("\n"));
  const helpers = binding.helpers?.(functions) ?? [];
  const offered = helpers.length > 0 && examples.length > 0 ? comment([say.nodeMaker, "", ...helpers]) : [];
  const code =
    own === undefined
      ? [
          withHeadersOfClasses(binding.preamble(signatures), plan, headers),
          forwardDeclarations(plan),
          ...types,
          offered,
          ...classes.map(declared),
          ...classes.flatMap(memberHeaders).map(({ header: line, member }) => body(line, member)),
          ...functions.map(empty),
          plan.main ? ["int main(void) {", ...mainBody(say.mainTodo)] : [],
        ]
      : [[own.trimEnd()], ...[...functions, ...classes].map(shown)];
  return `${paragraphs([comment(header), ...code]).join("\n")}\n`;
}

/** The preamble with the provided headers that define a class which the students' code names. */
function withHeadersOfClasses(preamble: string[], plan: StarterPlan, headers: GivenFile[]): string[] {
  const parents = plan.classes.flatMap(({ parent }) => parent?.name ?? []);
  const names = [...parents, ...objectsOf(plan).map(({ className }) => className)];
  const defining = headers.filter(({ text }) => names.some((name) => definesClass(text, name)));
  return withIncludes(
    preamble,
    outermostHeaders(defining).map((path) => `"${path}"`),
  );
}

/** A line for each class that one above it names. */
function forwardDeclarations({ classes }: StarterPlan): string[] {
  const isNamedAbove = ({ name }: ClassSignature, index: number): boolean =>
    objectsOf({ functions: [], classes: classes.slice(0, index) }).some(({ className }) => className === name);
  return classes.filter(isNamedAbove).map(({ name }) => `class ${identifier(name)};`);
}

/** `opening` has the lines up to the brace of `main`. */
export function programStarter(opening: string[], header: string[], todo: string): string {
  return programText(header, blockComment, [...opening, ...mainBody(todo)]);
}

const mainBody = (todo: string): string[] => [`    ${blockComment(todo)}`, "    return 0;", "}"];

/** A line that uses each parameter, because with -Wextra and -Werror an unused one stops the compiler. */
function markedAsUsed(names: string[]): string[] {
  return names.length > 0 ? [`    ${names.map((name) => `(void)${name};`).join(" ")}`] : [];
}

/** Lines as a block comment, which is the only kind that ANSI C has. */
function comment(lines: string[]): string[] {
  const safe = lines.map((line) => line.replace(/\*(?=\/)|\/(?=\*)|\?(?=\?\/)/g, "$& "));
  return lines.length > 0 ? ["/*", ...prefixed(" * ", safe), " */"] : [];
}
