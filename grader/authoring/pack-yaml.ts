// A pack's YAML is written anew from values, so no comment, anchor or named file of the instructor's comes with it.

import { Document, isCollection, type Node, Pair, Scalar, YAMLMap, YAMLSeq } from "yaml";
import type { CaseField, CaseValue } from "../kinds/kind.ts";
import { kindOfTask } from "../kinds/kinds.ts";
import type { Translated } from "../messages/lang.ts";
import { ProblemFiles } from "../problem/files.ts";
import type { Problem } from "../problem/problem.ts";
import { onlyExplains } from "../problem/read-settings.ts";
import type { YamlNode } from "../problem/yaml/node.ts";
import type { Files } from "../sandbox/sandbox.ts";
import type { Example } from "../statement/examples.ts";
import { stepType } from "../values/objects.ts";
import { foldTree, rootOf } from "../values/tree.ts";
import { itemType, type Type, tableAsWritten } from "../values/type.ts";
import { hasTag, itemsOf, type Value } from "../values/value.ts";
import { stateWidths } from "./pack-widths.ts";

type Entries = Record<string, Node | undefined>;

export function packedProblemYaml(problem: Problem, withValidator = false): string {
  const original = new ProblemFiles(problem.folder).yaml("problem.yaml");
  const root = copied(original) as YAMLMap;
  if (onlyExplains(original) && root.hasIn(["program", "input"])) root.deleteIn(["program", "input"]);
  root.delete("stress");
  if (problem.validator && !withValidator) root.deleteIn(["program", "validator"]);
  root.set("pack", bare(true));
  const declared = problem.tasks.flatMap((task) => kindOfTask(task).read.declaredTypes(task));
  for (const { type, path, default: usual } of declared)
    if (usual !== undefined) root.setIn([...path, "default"], valueNode(type, usual));
  stateWidths(root, declared);
  return written(root);
}

/** A pack's cases.yaml, and the files of those examples that their kind keeps in files. */
export function packedCases(examples: Example[]): { yaml: string; files: Files } {
  const packed = examples.map(packedExample);
  return {
    yaml: written(sequence(packed.map(({ node }) => node))),
    files: Object.assign({}, ...packed.map(({ files }) => files)),
  };
}

function packedExample(example: Example, index: number): { node: Node; files?: Files } {
  const { read } = kindOfTask(example.input.task);
  const { picture } = example;
  // Examples in files are named by their order, since a case's own name may be no file's.
  const fileName = `example-${index + 1}`;
  const inFiles = read.writeFiles?.(example, fileName);
  const node = map({
    name: inFiles ? bare(fileName) : quoted(example.case.name),
    example: bare(true),
    ...entriesFor(inFiles?.fields ?? read.write(example)),
    feedback: translated(example.case.feedback),
    picture: picture && map({ lines: sequence(picture.lines.map(quoted)), note: translated(picture.note) }),
  });
  return { node, files: inFiles?.files };
}

function entriesFor(fields: CaseField[]): Entries {
  return Object.fromEntries(fields.map(([key, value]) => [key, caseValueNode(value)]));
}

function caseValueNode(value: CaseValue): Node {
  if ("name" in value) return bare(value.name);
  if ("fields" in value) return map(entriesFor(value.fields));
  return "items" in value
    ? sequence(value.items.map((item) => inline(map(entriesFor(item)))))
    : valueNode(value.type, value.value);
}

/** The inverse of `readValue`. */
function valueNode(type: Type, value: Value): Node {
  if (typeof value === "string") return quoted(value);
  if (typeof value !== "object" || value === null) return bare(value);
  if (type.kind === "optional") return valueNode(type.of, value);
  if (type.kind === "variant") return valueNode(stepType(type, value), value);
  if (type.kind === "tree" && hasTag(value, "$tree"))
    return foldTree<Value, Node>(rootOf(value, type.layout), bare(null), (item, children) =>
      inline(
        sequence([valueNode(type.of, item), ...(type.layout.form === "binary" ? children : [sequence(children)])]),
      ),
    );
  if (type.kind === "function") return valueNode(...tableAsWritten(type, value));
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

/** Writes a document under the failsafe schema, where every scalar is text, so that 007 stays as it was typed. */
function written(contents: Node): string {
  const options = { lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false };
  return new Document(contents, { schema: "failsafe" }).toString(options);
}
