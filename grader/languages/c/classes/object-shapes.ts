// The shapes, in the sense of runner/juiz.hpp, of the objects of a problem's classes.

import { type ObjectType, STEPS } from "../../../values/objects.ts";
import { itemType, type Type } from "../../../values/type.ts";
import { type Generated, generated } from "../cpp-shapes.ts";
import { identifier } from "../functions.ts";
import { memberAccess } from "./members.ts";

/** How ../cpp-signature.ts writes a type. */
export interface TypeWriting {
  shapeOf(type: Type): string;
  /** An expression that reads the next value of the request, as the type that the statement declares. */
  reading(type: Type): string;
}

/** What makes an object: the arguments of its constructor, and the methods that may then be called on it. */
export function makingOf(type: ObjectType): { args: Type[]; methods: { name: string; args: Type[] }[] } {
  const step = itemType(type.items[type.fields.indexOf(STEPS)] ?? { kind: "none" }, 0);
  const options = step.kind === "variant" ? step.options : [];
  return {
    args: type.items.filter((_, index) => type.fields[index] !== STEPS),
    methods: options.map(({ name, type: args }) => ({ name, args: args.kind === "tuple" ? args.items : [] })),
  };
}

/** The types of the values that an object is made of, or that it shows. */
export function typesInside(type: ObjectType): Type[] {
  if (type.object.use === "seen") return type.items;
  const { args, methods } = makingOf(type);
  return [...args, ...methods.flatMap((method) => method.args)];
}

export function objectShape(type: ObjectType, writing: TypeWriting): Generated {
  return type.object.use === "made" ? madeShape(type, writing) : seenShape(type, type.object.attributes, writing);
}

const variables = (types: Type[], prefix: string): string => types.map((_, index) => prefix + index).join(", ");

function madeShape(type: ObjectType, { reading }: TypeWriting): Generated {
  const { args, methods } = makingOf(type);
  const kind = `::${identifier(type.className)}`;
  const branches = methods.map(
    (method) => `if (juiz_is(juiz_name, ${JSON.stringify(method.name)})) {
${method.args.map((one, index) => `auto juiz_step_${index} = ${reading(one)};`).join("\n")}
juiz_x.${identifier(method.name)}(${variables(method.args, "juiz_step_")});
}`,
  );
  const steps = `juiz_open(), juiz_read_text(0);
for (juiz_open(); juiz_more(); juiz_more(), juiz_more()) {
const juiz_char *juiz_name = (juiz_open(), juiz_read_text(0));
juiz_open();
${branches.join("\n")}
}
juiz_more();`;
  return generated(`typedef void IsMade;
static ${kind} juiz_make() {
juiz_open();
${args.map((one, index) => `juiz_open(), juiz_read_text(0); auto juiz_${index} = ${reading(one)}; juiz_more();`).join("\n")}
${kind} juiz_x = ${kind}(${variables(args, "juiz_")});
${methods.length > 0 ? steps : ""}
juiz_more(), juiz_skip_past('}');
return juiz_x;
}
template <class juiz_T> static void put(const juiz_T &) { juiz_put("null"); }`);
}

/** It drops `const`, because a beginner's getters seldom have it. */
function seenShape(type: ObjectType, attributes: string[], { shapeOf }: TypeWriting): Generated {
  const { className, fields } = type;
  const accesses = fields.map((name) => memberAccess({ name, isAttribute: attributes.includes(name) }, "juiz_x", []));
  const entries = accesses.map(
    ({ code }, index) =>
      `juiz_put("[\\"${fields[index]}\\","), ${shapeOf(itemType(type, index))}::put(${code}), juiz_put("],");`,
  );
  const body = `template <class juiz_T> static void put(const juiz_T &juiz_given) {
::${identifier(className)} *juiz_x = __builtin_addressof(const_cast<juiz_T &>(juiz_given));
juiz_put("{\\"$seen\\":[");
${entries.join("\n")}
juiz_put("],\\"className\\":\\"${className}\\"}");
}`;
  return generated(body, accesses.map(({ definition }) => definition).join(""));
}
