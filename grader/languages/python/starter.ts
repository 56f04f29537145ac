// Starter files. Their examples are doctests, because in a docstring the judge neither runs code nor finds a banned name.

import { recordClasses } from "../../problem/calls.ts";
import { allSignatures, type Signature, topLevelSignatures } from "../../problem/signature.ts";
import { type NodeStub, nodeStubs, providedNodeClasses } from "../node-stubs.ts";
import { examplesFor, paragraphs, prefixed, programText, type StarterPlan } from "../starter.ts";
import { classDeclaration, declaration } from "./declarations.ts";
import { doctestLines } from "./doctests.ts";

const INDENT = "    ";

export function starter(plan: StarterPlan): string {
  const { header, functions, classes, examples, prelude, own, say } = plan;
  const testsOf = (signature: { name: string }): string[] => doctestLines(examplesFor(signature, examples), say);
  const emptyFunction = (one: Signature): string[] => empty(declaration(one), testsOf(one), say.todo);
  const top = paragraphs([
    prefixed("# ", [...header, ...(plan.main ? [] : [say.tryIt])]),
    // This import keeps annotations from being evaluated, so they need no other import and no newer Python.
    own === undefined ? ["from __future__ import annotations"] : futureImports(own),
    prelude
      ? [`try:  # ${say.given(prelude.name)}`, `${INDENT}from prelude import *`, "except ImportError:", `${INDENT}pass`]
      : [],
    own === undefined ? providedNodeClasses(plan).map(({ name, file }) => `from ${moduleOf(file)} import ${name}`) : [],
  ]);
  const code =
    own === undefined
      ? [
          ...recordStubs(plan),
          ...nodeStubs(plan).map((stub) => nodeClass(stub, emptyFunction)),
          ...functions.filter(({ owner }) => !owner).map(emptyFunction),
          ...classes.map((one) => empty(classDeclaration(one), testsOf(one), say.todo)),
        ]
      : [
          [own.replace(FUTURE, "").trim()],
          [`__test__ = {"examples": ${docstring(paragraphs(topLevelSignatures(plan).map(testsOf))).join("\n")}}`],
        ];
  // Only the first failure is shown. After a call has raised, the next lines fail on a name that the student never wrote.
  const run = "doctest.testmod(optionflags=doctest.REPORT_ONLY_FIRST_FAILURE)";
  const runsExamples = [
    'if __name__ == "__main__":',
    ...prefixed(INDENT, ["import doctest", "", `raise SystemExit(${run}.failed > 0)`]),
  ];
  // Where the file is judged as a program too, running it must not run the examples.
  const end = !plan.main ? [runsExamples] : own === undefined ? [[`# ${say.mainTodo}`]] : [];
  return `${[top, ...code, ...end].map((lines) => lines.join("\n")).join("\n\n\n")}\n`;
}

export function programStarter(header: string[], todo: string, opening: string[] = []): string {
  return programText(header, (line) => `# ${line}`, paragraphs([opening, [`# ${todo}`]]));
}

const FUTURE = /^from __future__ import .*$/gm;

function futureImports(own: string): string[] {
  return own.match(FUTURE) ?? [];
}

function empty(declared: string, tests: string[], todo: string): string[] {
  const [first = "", ...members] = declared.split("\n");
  const body = [`raise NotImplementedError  # ${todo}`];
  const doc = tests.length > 0 ? docstring(tests) : [];
  if (members.length === 0) return [first, ...prefixed(INDENT, [...doc, ...body])];
  const lines = members.map((member) => member.trim());
  const filled = lines.map((line, index) => {
    if (!line.startsWith("def ")) return line.startsWith("@") ? [] : [line];
    const decorator = lines
      .slice(0, index)
      .slice(-1)
      .filter((earlier) => earlier.startsWith("@"));
    return [...decorator, line, ...prefixed(INDENT, body)];
  });
  return [first, ...prefixed(INDENT, paragraphs([doc, ...filled]))];
}

/** A class for each record that the prelude does not define, because the judge needs one to make arguments. */
function recordStubs(plan: StarterPlan): string[][] {
  const { prelude } = plan;
  const classes = recordClasses(allSignatures(plan)) ?? {};
  const known = [
    ...(prelude?.source.split(/[^\p{L}\d_]+/u) ?? []),
    ...providedNodeClasses(plan).map(({ name }) => name),
    ...topLevelSignatures(plan).map(({ name }) => name),
  ];
  return Object.entries(classes)
    .filter(([name]) => !known.includes(name))
    .map(([name, fields]) => [
      `class ${name}:`,
      `${INDENT}def __init__(self, ${fields.join(", ")}):`,
      ...fields.map((field) => `${INDENT}${INDENT}self.${field} = ${field}`),
    ]);
}

const BLANKS = { value: "None", link: "None", children: "[]", size: "0" };

function nodeClass({ name, fields, taken, methods }: NodeStub, emptyMethod: (one: Signature) => string[]): string[] {
  const start = [
    `def __init__(${["self", ...taken.map((field) => field.name)].join(", ")}):`,
    ...fields.map(
      (field) => `${INDENT}self.${field.name} = ${taken.includes(field) ? field.name : BLANKS[field.role]}`,
    ),
  ];
  return [`class ${name}:`, ...prefixed(INDENT, paragraphs([start, ...methods.map(emptyMethod)]))];
}

function moduleOf(file: string): string {
  return file.replace(/\.py$/, "").replaceAll("/", ".");
}

function docstring(lines: string[]): string[] {
  if (lines.some((line) => line.includes('"""')))
    return ['"""', ...lines.map((line) => line.replace(/[\\"]/g, "\\$&")), '"""'];
  return [lines.some((line) => line.includes("\\")) ? 'r"""' : '"""', ...lines, '"""'];
}
