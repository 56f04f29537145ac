// Checks what a problem says of its nodes. A slip here would otherwise fail every student's code.

import { definesClass } from "../languages/node-stubs.ts";
import { layoutsOf } from "../problem/calls.ts";
import { type Problem, ProblemError } from "../problem/problem.ts";
import { PROVIDED_FOLDER } from "../problem/read-provided.ts";
import { allSignatures } from "../problem/signature.ts";
import type { YamlNode } from "../problem/yaml/node.ts";
import { textOf } from "../problem/yaml/node.ts";
import { nearest } from "../problem/yaml-tree.ts";
import { decodeText } from "../support/encoding.ts";
import { nodeClasses } from "../values/layout.ts";

interface GivenFile {
  name: string;
  text: string;
}

export function checkNodes({ needs, provided, preludes }: Problem, root: YamlNode): void {
  const layouts = layoutsOf(allSignatures(needs));
  if (layouts.length === 0) return;
  const given = [
    ...provided.map(({ name, bytes }) => ({ name: `${PROVIDED_FOLDER}/${name}`, text: decodeText(bytes) })),
    ...Object.entries(preludes).map(([extension, text]) => ({ name: `prelude${extension}`, text })),
  ];
  const stated = new Map<string, string>();
  for (const [name, { values, links }] of layouts.flatMap((layout) => Object.entries(nodeClasses(layout)))) {
    const fields = [...values, ...links];
    const [earlier = fields.join(", "), own] = [stated.get(name), fields.join(", ")];
    if (earlier !== own) {
      const cause = `${name} has the fields ${earlier} in one type, and ${own} in another. Give it the same in both.`;
      throw new ProblemError(placeOf(name, root), cause);
    }
    stated.set(name, own);
    checkFields(name, fields, given, root);
  }
  for (const { name, owner } of needs.functions) {
    const file = owner && given.find(({ text }) => definesClass(text, owner));
    if (!file) continue;
    const starter = `starter${extensionOf(file)}`;
    const cause = `students cannot add ${name} to ${owner}, because it is in ${file.name}. Move that class to ${starter}.`;
    throw new ProblemError(nearest(root, ["functions", name, "methodOf"]), cause);
  }
}

/** A field may be inherited, so it is looked for in all the given code of the class's language. */
function checkFields(name: string, fields: string[], given: GivenFile[], root: YamlNode): void {
  const letters = (word: string): string => word.replaceAll("_", "").toLowerCase();
  for (const file of given.filter(({ text }) => definesClass(text, name))) {
    const code = given.filter((other) => extensionOf(other) === extensionOf(file)).map(({ text }) => text);
    const words = new Set(code.flatMap((text) => text.split(/[^\p{L}\d_]+/u)).map(letters));
    const absent = fields.find((field) => !words.has(letters(field)));
    if (absent === undefined) continue;
    const cause = `the class ${name} of ${file.name} has no field ${absent}. Name its own under \`fields\` or \`container\`.`;
    throw new ProblemError(placeOf(absent, root, name), cause);
  }
}

function extensionOf({ name }: GivenFile): string {
  return name.slice(name.lastIndexOf("."));
}

/** The first place in the declarations that names a word, or else `other`, or else a list or a tree. */
function placeOf(word: string, root: YamlNode, other = word): YamlNode {
  const scalars = (node: YamlNode): YamlNode[] => {
    if (node.kind === "scalar") return [node];
    return (node.kind === "list" ? node.items : node.entries.map(([, value]) => value)).flatMap(scalars);
  };
  const all = scalars(root);
  const naming = (name: string): YamlNode | undefined => all.find((node) => textOf(node).replace(/<.*/, "") === name);
  return [word, other, "linked", "tree"].map(naming).find(Boolean) ?? root;
}
