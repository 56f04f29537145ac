// The parts of runner/juiz-typed.hpp's shapes that name a course's own fields, and so must be generated.

import { sha256 } from "../../support/text.ts";
import { type Layout, nodeClasses } from "../../values/layout.ts";
import { type ListType, type TreeType, type TupleType, type Type, valueTypes } from "../../values/type.ts";
import { fixedSize } from "./prototype/form.ts";

/** Gives the name of a type's shape. */
type ShapeOf = (type: Type) => string;

/** A generated struct. Its name comes from its body, so that equal ones are defined once. */
export interface Generated {
  name: string;
  definition: string;
}

export function generated(body: string, above = ""): Generated {
  const name = `juiz_shape_${sha256(body).slice(0, 12)}`;
  return {
    name,
    definition: `${above}#ifndef ${name}\n#define ${name} ${name}\nstruct ${name} {\n${body}\n};\n#endif\n`,
  };
}

/** The struct that a type's shape is made with, if it needs one. */
export function generatedFor(type: Type, shapeOf: ShapeOf): Generated | undefined {
  if (type.kind === "tuple" && type.className && !type.object) return recordFields(type, shapeOf);
  if ((type.kind !== "list" && type.kind !== "tree") || !type.layout) return undefined;
  return outerClassOf(type, type.layout, shapeOf);
}

/** In a struct, a text or a list of a fixed length may also be an array. */
function fieldShape(type: Type, shapeOf: ShapeOf): string {
  if (type.kind === "str" && !type.isChar) return "juiz_::FieldText";
  const size = type.kind === "list" && !type.layout ? fixedSize(type.length) : undefined;
  if (type.kind !== "list" || !size || size.argument) return shapeOf(type);
  return `juiz_::FieldList<${fieldShape(type.of, shapeOf)}, ${size.constant}>`;
}

function recordFields({ fields = [], items }: TupleType, shapeOf: ShapeOf): Generated {
  const shapes = items.map((item) => fieldShape(item, shapeOf));
  const reads = fields.map((field, at) => `juiz_::read_field<${shapes[at]}>(juiz_x.${field});`);
  const puts = fields.map((field, at) => `juiz_::put_field<${shapes[at]}>("${field}", juiz_x.${field});`);
  return generated(
    [
      `template <class juiz_T> static void juiz_read(juiz_T &juiz_x) { ${reads.join(" ")} juiz_more(); }`,
      `template <class juiz_T> static void juiz_write(const juiz_T &juiz_x) { ${puts.join(" ")} }`,
    ].join("\n"),
  );
}

function outerClassOf(type: ListType | TreeType, layout: Layout, shapeOf: ShapeOf): Generated {
  const shapes = valueTypes(type).map((value) => fieldShape(value, shapeOf));
  const node = generated(classBody(layout, layout.node, shapes, (link) => `juiz_::same<juiz_T>(${link}, &juiz_own)`));
  if (!layout.container) return node;
  const toNode = (link: string): string => `juiz_::described<${node.name}>(${link})`;
  return generated(classBody(layout, layout.container.name, ["juiz_::Int"], toNode), node.definition);
}

/** `linked` gives the description of what a link leads to, from a null pointer of that link's type. */
function classBody(layout: Layout, name: string, shapes: string[], linked: (link: string) => string): string {
  const { values = [], links = [] } = nodeClasses(layout)[name] ?? {};
  const typeOf = (field: string): string => `decltype(juiz_T::${field})`;
  const described = [
    ...values.map((field, at) => [field, `juiz_::Foreign<${shapes[at]}, ${typeOf(field)}>::type()`]),
    ...links.map((field) => [field, linked(`(${typeOf(field)})0`)]),
  ];
  const fields = described.map(([field, type]) => `{"${field}", __builtin_offsetof(juiz_T, ${field}), ${type}}`);
  return `template <class juiz_T> static const juiz_type *juiz_describe() {
static juiz_type juiz_own;
static const juiz_field juiz_fields[] = {${fields.join(", ")}};
juiz_own = {JUIZ_NODE, sizeof(juiz_T), 0, ${fields.length}, juiz_fields, "${name}", juiz_::make_node<juiz_T>};
return &juiz_own;
}`;
}
