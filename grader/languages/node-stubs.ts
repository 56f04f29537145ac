// The classes of nodes and containers that a starter file must import, or else define itself.

import { recordClasses, structureClasses, typesOf } from "../problem/calls.ts";
import { allSignatures, type Signature } from "../problem/signature.ts";
import { constructorFields, type Layout } from "../values/layout.ts";
import { type ListType, someType, type TreeType, type Type, valueTypes } from "../values/type.ts";
import type { StarterPlan } from "./starter.ts";

export interface NodeStub {
  name: string;
  /** It has the type parameter `T`. */
  isGeneric?: true;
  fields: NodeField[];
  /** Those of the fields that its constructor takes. */
  taken: NodeField[];
  /** The functions that are its methods. */
  methods: Signature[];
}

export interface NodeField {
  name: string;
  type: Type;
  role: "value" | "link" | "children" | "size";
}

export interface ProvidedClass {
  name: string;
  /** The name and the code of the file that defines it. */
  file: string;
  text: string;
}

type Structure = (ListType | TreeType) & { layout: Layout };

/** Each language writes this type as its class's name. */
const TYPE_PARAMETER: Type = { kind: "tuple", items: [], fields: [], className: "T", object: { use: "made" } };

/** Whether some code has the definition of a class. */
export function definesClass(code: string, name: string): boolean {
  return new RegExp(String.raw`^[\w \t.=]*\b(class|record|interface)\s+${name}(?![\p{L}\d_])`, "mu").test(code);
}

/** The classes of nodes, containers and records that are in provided/. */
export function providedNodeClasses(plan: StarterPlan): ProvidedClass[] {
  const signatures = allSignatures(plan);
  return Object.keys({ ...structureClasses(signatures), ...recordClasses(signatures) }).flatMap((name) => {
    const file = plan.provided.find(({ text }) => definesClass(text, name));
    return file ? [{ name, file: file.name, text: file.text }] : [];
  });
}

/** The classes of nodes and containers that the student is not given, and that the problem does not ask for. */
export function nodeStubs(plan: StarterPlan): NodeStub[] {
  const structures: Structure[] = [];
  const note = (type: Type): boolean => {
    if ((type.kind === "list" || type.kind === "tree") && type.layout)
      structures.push({ ...type, layout: type.layout });
    return false;
  };
  for (const type of allSignatures(plan).flatMap(typesOf)) someType(type, note);
  const stubs = new Map(structures.flatMap(classesOf).map((stub) => [stub.name, stub]));
  const given = [plan.prelude?.source ?? "", ...plan.provided.map(({ text }) => text)].join("\n");
  return [...stubs.values()]
    .map((stub) => ({ ...stub, methods: plan.functions.filter(({ owner }) => owner === stub.name) }))
    .filter(({ name }) => !definesClass(given, name) && !plan.classes.some((one) => one.name === name));
}

function classesOf(structure: Structure): Omit<NodeStub, "methods">[] {
  const { container, ...layout } = structure.layout;
  const { node, isGeneric, isSpread, values, links } = layout;
  const link = { kind: "list", of: isGeneric && !isSpread ? TYPE_PARAMETER : structure.of, layout } satisfies Type;
  const linkField = (name: string): NodeField =>
    layout.form === "branching" && links.includes(name)
      ? { name, type: { kind: "list", of: link }, role: "children" }
      : { name, type: link, role: "link" };
  const fields = [
    ...valueTypes(link).map((type, index): NodeField => ({ name: values[index] ?? "", type, role: "value" })),
    ...links.map(linkField),
  ];
  const taken = constructorFields(layout).flatMap((name) => fields.filter((field) => field.name === name));
  const ofNode = { name: node, isGeneric, fields, taken };
  if (!container) return [ofNode];
  const ends = [container.first, container.last].flatMap((name) => (name ? [linkField(name)] : []));
  const size: NodeField[] = container.size ? [{ name: container.size, type: { kind: "int" }, role: "size" }] : [];
  return [ofNode, { name: container.name, isGeneric, fields: [...ends, ...size], taken: [] }];
}
