import { cLikeRepairs, widerOperand } from "../../syntax/c-like-repairs.ts";
import { replaced, swapped, swaps } from "../../syntax/edits.ts";
import type { Repairer, Repairs } from "../../syntax/repairer.ts";
import { childrenOf, field } from "../../syntax/tree.ts";

const TYPES = swaps("int : long, double ; float : double");
const METHODS = swaps(
  "print : println ; println : print ; next : nextLine ; nextLine : next ; nextInt : nextLong ; indexOf : lastIndexOf",
);

export function javaRepairs(mutants: Repairer): Repairs {
  return cLikeRepairs(mutants, {
    likely: [sameText],
    unlikely: [equalObjects, otherType, widerOperand, otherStart],
    ofWording: [otherMethod],
  });
}

/** `==` on two objects asks whether they are one, which is seldom what was meant. */
const equalObjects: Repairer = (node) => {
  const operator = node.type === "binary_expression" ? field(node, "operator")?.text : undefined;
  if (operator !== "==" && operator !== "!=") return [];
  const [left, right] = childrenOf(node);
  return replaced(node, [`${operator === "!=" ? "!" : ""}java.util.Objects.equals(${left?.text}, ${right?.text})`]);
};

const sameText: Repairer = (node, around) =>
  childrenOf(node).some(({ type }) => type === "string_literal") ? equalObjects(node, around) : [];

const otherMethod: Repairer = (node) =>
  node.type === "method_invocation" ? swapped(field(node, "name"), METHODS) : [];

const otherType: Repairer = (node) =>
  node.parent?.type === "local_variable_declaration" && node.type.endsWith("_type") ? swapped(node, TYPES) : [];

/** The start of a search for the least or the greatest. */
const otherStart: Repairer = (node) =>
  node.type === "decimal_integer_literal" && node.parent?.type === "variable_declarator"
    ? replaced(node, ["Integer.MIN_VALUE", "Integer.MAX_VALUE"])
    : [];
