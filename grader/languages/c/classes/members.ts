// The C++ that reaches a member of a student's class.

import type { Method } from "../../../problem/signature.ts";
import { camelCase } from "../../../problem/signature.ts";
import { type Generated, generated } from "../cpp-shapes.ts";
import { identifier } from "../functions.ts";

const TEXT_FORM = "__str__";

export type Member = Pick<Method, "name" | "isAttribute" | "isStatic">;

/** What a function or a member is called. `to_string` would hide the library's function inside the class. */
export function memberIdentifier(name: string): string {
  return name === TEXT_FORM ? "toString" : identifier(name);
}

/** An expression that calls or reads a member, and what it needs at the top level. `pointer` points to the object. */
export function memberAccess(member: Member, pointer: string, args: string[]): { code: string; definition: string } {
  const forms = formsOf(member);
  if (!forms) return { code: `${pointer}->${identifier(member.name)}(${args.join(", ")})`, definition: "" };
  const { name, definition } = firstThatCompiles(forms);
  return {
    code: `${name}::juiz_get(${pointer}, juiz_::Rank<${forms.length}>())`,
    definition: (member.name === TEXT_FORM ? "#include <sstream>\n" : "") + definition,
  };
}

/** The ways in which students write an attribute or a text form, the likeliest first. Undefined for a method. */
function formsOf({ name, isAttribute, isStatic }: Member): string[] | undefined {
  const owner = isStatic ? "juiz_T::" : "juiz_x->";
  if (name === TEXT_FORM) {
    const streamed = "juiz_::text_of<std::ostringstream, std::ostream>(*juiz_x)";
    return [`${owner}toString()`, `${owner}to_string()`, streamed];
  }
  if (!isAttribute) return undefined;
  const getters = [
    identifier(name),
    ...["get", "is"].flatMap((verb) => [`${verb}_${name}`, camelCase(`${verb}_${name}`)]),
  ];
  return [...getters.map((getter) => `${owner}${getter}()`), `(${owner}${identifier(name)})`];
}

function firstThatCompiles(expressions: string[]): Generated {
  const overloads = expressions.map(
    (expression, index) =>
      `template <class juiz_T> static auto juiz_get(juiz_T *juiz_x, juiz_::Rank<${expressions.length - index}>)
-> decltype(${expression}) { return ${expression}; }`,
  );
  return generated(overloads.join("\n"));
}
