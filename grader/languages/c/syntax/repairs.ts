import { cLikeRepairs, widerOperand } from "../../syntax/c-like-repairs.ts";
import { replaced, swapped, swaps } from "../../syntax/edits.ts";
import type { Repairer, Repairs } from "../../syntax/repairer.ts";
import { wrapped } from "../../syntax/shared-repairs.ts";
import { childrenOf, field, type Node } from "../../syntax/tree.ts";

const TYPES = swaps("int : long, float, double ; float : double, int ; double : float ; char : int");
const CONVERSIONS = swaps(
  "d : f, ld, 02d ; i : d ; f : d, lf, .2f ; lf : f ; ld : d ; c : s, d ; s : c ; 2d : 02d ; 2f : .2f ; .2f : f ; .2d : .2f",
);

export function cRepairs(mutants: Repairer): Repairs {
  return cLikeRepairs(mutants, {
    likely: [missingAddress, missingStart, strayPrint],
    unlikely: [otherType, widerOperand, otherStart],
    ofWording: [bareFormat, otherConversion],
  });
}

function calleeOf(call: Node | null | undefined): string {
  return call?.type === "call_expression" ? (field(call, "function")?.text ?? "") : "";
}

/** `scanf` is given an address, and `printf` is not. */
const missingAddress: Repairer = (node) => {
  const [, ...values] = childrenOf(field(node, "arguments"));
  if (calleeOf(node) === "scanf")
    return values.flatMap((one) => (one.text.startsWith("&") ? [] : wrapped(one, ["&@"])));
  return calleeOf(node) === "printf"
    ? values.flatMap((one) => (one.text.startsWith("&") ? replaced(one, [one.text.slice(1)]) : []))
    : [];
};

/** A variable that is declared with no value gets one, unless its address is taken for reading it. */
const missingStart: Repairer = (node, { source }) => {
  const isBare = node.type === "identifier" && node.parent?.type === "declaration";
  return isBare && !new RegExp(`&\\s*${node.text.replaceAll("$", "\\$")}\\b`).test(source)
    ? wrapped(node, ["@ = 0", "@ = 1"])
    : [];
};

/** A fixed text that is printed, as a prompt is. */
const strayPrint: Repairer = (node) => {
  const [call] = node.type === "expression_statement" ? childrenOf(node) : [];
  const isFixed = /^(printf|puts)$/.test(calleeOf(call)) && childrenOf(field(call, "arguments")).length === 1;
  return isFixed ? replaced(node, [";"]) : [];
};

/** A format with nothing but its conversions, as the answer alone would have. */
const bareFormat: Repairer = (node) => {
  const conversions = node.type === "string_literal" ? node.text.match(/%[\d.]*l?[a-z]/g) : null;
  return replaced(node, conversions ? [" ", "\\n", ""].map((gap) => `"${conversions.join(gap)}\\n"`) : []);
};

const otherConversion: Repairer = (node) => {
  if (node.type !== "string_literal") return [];
  const used = new Set(Array.from(node.text.matchAll(/%([\d.]*l?[a-z])/g), ([, conversion = ""]) => conversion));
  const texts = [...used].flatMap((from) =>
    (CONVERSIONS.get(from) ?? []).map((to) => node.text.replaceAll(`%${from}`, `%${to}`)),
  );
  return replaced(node, [...texts, node.text.toLowerCase()]);
};

const otherType: Repairer = (node) => (node.type === "primitive_type" ? swapped(node, TYPES) : []);

/** The start of a search for the least or the greatest. */
const otherStart: Repairer = (node) => {
  const isStart =
    node.type === "number_literal" && /^(init_declarator|assignment_expression)$/.test(node.parent?.type ?? "");
  return isStart ? replaced(node, ["2147483647", "(-2147483647 - 1)"]) : [];
};
