// A pack's YAML is written anew from values, so no comment, anchor or named file of the instructor's comes with it.

import { Document, isCollection, type Node, Pair, Scalar, YAMLMap, YAMLSeq } from "yaml";
import type { Translated } from "../messages/lang.ts";
import { ownParams, stepsOf } from "../problem/calls.ts";
import { ProblemFiles } from "../problem/files.ts";
import { type Outcome, type Problem, RAISES } from "../problem/problem.ts";
import { programRun } from "../problem/program.ts";
import type { YamlNode } from "../problem/yaml-tree.ts";
import type { Example } from "../statement/examples.ts";
import { itemType, type Parameter, type Type } from "../values/type.ts";
import { hasTag, itemsOf, untag, type Value } from "../values/value.ts";
import { stateWidths } from "./pack-widths.ts";

type Entries = Record<string, Node | undefined>;

export function packedProblemYaml(problem: Problem, withValidator = false): string {
  const root = copied(new ProblemFiles(problem.folder).yaml("problem.yaml")) as YAMLMap;
  root.delete("stress");
  if (problem.validator && !withValidator) root.deleteIn(["program", "validator"]);
  root.set("pack", bare(true));
  for (const { name, params, methods } of problem.functions) {
    for (const param of params.filter((one) => one.default !== undefined)) {
      const path = [methods ? "classes" : "functions", name, "params", param.name, "default"];
      root.setIn(path, valueNode(param.type, param.default ?? null));
    }
  }
  stateWidths(root, problem.functions);
  return written(root);
}

export function packedCasesYaml(examples: Example[]): string {
  return written(sequence(examples.map(exampleNode)));
}

/** A whole program's examples are files, named in order, since a case's own name may be no file's. */
export function exampleName(index: number): string {
  return `example-${index + 1}`;
}

function exampleNode(example: Example, index: number): Node {
  const { input, expected, picture } = example;
  const { signature } = input;
  if (signature.isProgram) {
    const { args } = programRun(input);
    return map({
      name: bare(exampleName(index)),
      example: bare(true),
      args: args.length > 0 ? inline(sequence(args.map(quoted))) : undefined,
      feedback: translated(example.case.feedback),
    });
  }
  const changed = signature.params.filter(({ name }) => name in (expected.after ?? {}));
  const after = changed.map(({ name }) => expected.after?.[name] ?? null);
  return map({
    name: quoted(example.case.name),
    example: bare(true),
    call: bare(signature.name),
    args: argumentsNode(ownParams(signature), input.args),
    ...(signature.methods && expected.raises === undefined
      ? { steps: stepsNode(example) }
      : answer(signature.returns, expected)),
    prints: expected.prints === undefined ? undefined : quoted(expected.prints),
    after: changed.length > 0 ? argumentsNode(changed, after) : undefined,
    feedback: translated(example.case.feedback),
    picture: picture && map({ lines: sequence(picture.lines.map(quoted)), note: translated(picture.note) }),
  });
}

function stepsNode({ input, expected }: Example): Node {
  const steps = stepsOf(input).map(({ method }, index) => {
    const given = itemsOf(itemsOf(input.args.at(-1) ?? null)[index] ?? null)[1] ?? null;
    const [name, value = null] = itemsOf(itemsOf(expected.returns ?? null)[index] ?? null);
    const outcome = name === RAISES ? { raises: String(value) } : { returns: untag(value) };
    const args = method.params.length > 0 ? argumentsNode(method.params, itemsOf(given)) : undefined;
    return inline(map({ call: bare(method.name), args, ...answer(method.returns, outcome) }));
  });
  return sequence(steps);
}

function answer(type: Type, { returns = null, raises }: Outcome): Entries {
  return raises === undefined ? { expect: valueNode(type, returns) } : { raises: bare(raises) };
}

function argumentsNode(params: Parameter[], args: Value[]): Node {
  return map(Object.fromEntries(params.map(({ name, type }, index) => [name, valueNode(type, args[index] ?? null)])));
}

/** The inverse of `readValue`. */
function valueNode(type: Type, value: Value): Node {
  if (typeof value === "string") return quoted(value);
  if (typeof value !== "object" || value === null) return bare(value);
  if (type.kind === "optional") return valueNode(type.of, value);
  if (hasTag(value, "$int")) return bare(value.$int);
  if (hasTag(value, "$float")) return bare(value.$float);
  const items = itemsOf(value).map((item, index) => valueNode(itemType(type, index), item));
  if (type.kind === "tuple" && type.fields)
    return inline(map(Object.fromEntries(type.fields.map((field, index) => [field, items[index]]))));
  if (!hasTag(value, "$dict")) return type.kind === "grid" ? sequence(items) : inline(sequence(items));
  return inline(pairs(items.map((entry) => (entry as YAMLSeq<Node>).items)));
}

function copied(node: YamlNode): Node {
  if (node.kind === "list") return sequence(node.items.map(copied));
  if (node.kind === "map") return pairs(node.entries.map((entry) => entry.map(copied)));
  if (node.bare) return bare(node.text || null);
  const isProse = /^\S.*\n/.test(node.text) && !/[^\P{C}\n]|^\s*#/mu.test(node.text);
  return isProse ? styled(node.text, "BLOCK_LITERAL") : quoted(node.text);
}

function translated(text: Translated | undefined): Node | undefined {
  const entries = Object.entries(text ?? {}).filter(([, words]) => words !== undefined);
  return entries.length > 0 ? pairs(entries.map(([lang, words]) => [bare(lang), quoted(words)])) : undefined;
}

const styled = (text: string, type: Scalar.Type): Scalar => Object.assign(new Scalar(text), { type });
const quoted = (text: string): Scalar => styled(text, "QUOTE_DOUBLE");
const bare = (value: string | number | boolean | null): Scalar => styled(String(value), "PLAIN");
const sequence = (items: Node[]): Node => Object.assign(new YAMLSeq(), { items });
const inline = (node: Node): Node => (isCollection(node) ? Object.assign(node, { flow: true }) : node);

function pairs(entries: Node[][]): Node {
  return Object.assign(new YAMLMap(), { items: entries.map(([key, value]) => new Pair(key, value)) });
}

function map(entries: Entries): Node {
  return pairs(Object.entries(entries).flatMap(([key, value]) => (value ? [[bare(key), value]] : [])));
}

// Under the failsafe schema every scalar is text, so 007 is written as it was typed.
function written(contents: Node): string {
  const options = { lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false };
  return new Document(contents, { schema: "failsafe" }).toString(options);
}
