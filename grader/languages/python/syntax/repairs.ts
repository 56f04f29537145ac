// The repairs of Python, and those of them that change an expression.

import { replaced, swapped, swappedOperators, swaps } from "../../syntax/edits.ts";
import type { Repairer, Repairs } from "../../syntax/repairer.ts";
import {
  deletedStatement,
  isField,
  movedBoundary,
  otherArithmetic,
  otherComparison,
  otherFunction,
  otherVariable,
  swappedOrder,
  swappedStatements,
  wrapped,
} from "../../syntax/shared-repairs.ts";
import { childrenOf, field, type Node, words } from "../../syntax/tree.ts";
import * as statements from "./statement-repairs.ts";

const NAMES = swaps(`
  append : extend, remove, add ; extend : append ; add : append ; remove : pop, append ; pop : remove ; insert : append
  count : index ; index : count, find ; sort : reverse ; reverse : sort ; upper : lower ; lower : upper
  list : tuple ; tuple : list ; set : list, dict.fromkeys ; int : float, round ; float : int ; round : int ; sum : len ; len : sum
  true : True ; false : False ; none : None ; keys : values, items ; values : keys, items ; map : filter ; filter : map`);
const OPERATORS = swaps(
  "/ : // ; % : // ; // : % ; ^ : ** ; * : ** ; == : in ; != : not in ; is : == ; is not : != ; in : == ; not in : != ; & : and ; | : or",
);

const USUAL_METHODS = words("append remove pop count index copy");
const MOST_IN_TESTS = 5;

/** What a value may have needed around it, by where it stands. */
const FORMS = {
  looped: words("list(@) @[::-1] range(@) range(len(@)) @[1:] @[:-1]"),
  returned: [...words("list(@) tuple(@) @[::-1] [@] @[0] bool(@) int(@) str(@) len(@)"), "not @", "@ + 1", "@ - 1"],
  compared: [...words("@[0] @[1] len(@) int(@) str(@) abs(@)"), "@ + 1", "@ - 1"],
  used: [...words("[@] (@,) list(@) tuple(@) @[0] @[1] len(@) int(@) float(@) str(@)"), "(@ + 1)", "(@ - 1)"],
  tested: ["not (@)"],
};

export function pythonRepairs(mutants: Repairer): Repairs {
  return {
    functions: ["function_definition"],
    isVariable,
    ofWording: [],
    sorts: [
      movedBoundary,
      statements.changedInPlace,
      copyInstead,
      otherName,
      otherComparison,
      statements.dedented,
      statements.indented,
      mutants,
      statements.missingReturn,
      otherVariable(isVariable),
      otherBrackets,
      wrappedValue,
      unwrappedValue,
      otherArithmetic,
      (node) => (node.type.endsWith("_operator") ? swappedOperators(node, OPERATORS) : []),
      statements.otherKeyword,
      deletedStatement("pass"),
      statements.lostValue,
      statements.otherAnswer,
      swappedOrder,
      otherArguments,
      otherFunction,
      statements.missingGuard,
      statements.addedEnding,
      swappedStatements,
      statements.missingStart,
      itemOrIndex,
      statements.workedAnswer,
      otherValue,
      otherTest,
    ],
  };
}

function isVariable(node: Node): boolean {
  return node.type === "identifier" && !["function", "attribute", "name"].some((one) => isField(node, one));
}

/** A method or a built-in function that is often taken for this one, or the call of a method that is only named. */
const otherName: Repairer = (node) => {
  if (node.type === "attribute" && !isField(node, "function")) return wrapped(node, ["@()"]);
  if (node.type !== "identifier") return [];
  const isCalledMethod = isField(node, "attribute") && node.parent !== null && isField(node.parent, "function");
  return isCalledMethod && !NAMES.has(node.text) ? replaced(node, USUAL_METHODS) : swapped(node, NAMES);
};

/** A method that turns or sorts a list where it is, used as if it made a new one. */
const copyInstead: Repairer = (node) => {
  const callee = node.type === "call" ? field(node, "function") : null;
  const owner = field(callee, "object");
  const given = childrenOf(field(node, "arguments")).map(({ text }) => text);
  const method = field(callee, "attribute")?.text;
  if (method === "reverse") return replaced(node, [`${given[0] ?? owner?.text}[::-1]`]);
  return method === "sort" ? replaced(node, [`sorted(${[owner?.text, ...given].join(", ")})`]) : [];
};

/** An assignment of another plain value, or the other way round. */
const otherValue: Repairer = (node, { variables }) => {
  const [left, right] = node.type.endsWith("assignment") ? [field(node, "left"), field(node, "right")] : [];
  if (!left || !right) return [];
  const others = variables.filter((name) => name !== left.text);
  const values = [...statements.STARTS, ...others.flatMap((name) => [name, `[${name}]`, `${name}[0]`])];
  return [...replaced(right, values), ...replaced(node, [`${right.text} = ${left.text}`])];
};

/** A condition replaced by a plain one. */
const otherTest: Repairer = (node, { variables }) => {
  const near = isField(node, "condition") ? variables.slice(0, MOST_IN_TESTS) : [];
  const pairs = near.flatMap((one) =>
    near.filter((other) => other !== one).flatMap((other) => [`${one} in ${other}`, `${one} not in ${other}`]),
  );
  return replaced(node, [...near.flatMap((name) => [name, `not ${name}`]), ...pairs]);
};

/** A list for a tuple, a call for an index, and the other way round. */
const otherBrackets: Repairer = (node) => {
  const inside = node.text.slice(1, -1);
  if (node.type === "list") return replaced(node, [inside.trim() === "" ? "()" : `(${inside.replace(/,\s*$/, "")},)`]);
  if (/^(tuple|parenthesized_expression|dictionary|argument_list)$/.test(node.type))
    return replaced(node, [`[${inside}]`]);
  const value = node.type === "subscript" ? field(node, "value") : null;
  return value
    ? replaced(node, [`${value.text}(${node.text.slice(node.text.indexOf("[", value.text.length) + 1, -1)})`])
    : [];
};

const wrappedValue: Repairer = (node) => {
  const parent = node.parent?.type ?? "";
  if (node.type === "comparison_operator") return [...onBothSides(node), ...wrapped(node, FORMS.tested)];
  if (/^(for_statement|for_in_clause)$/.test(parent)) return isField(node, "right") ? wrapped(node, FORMS.looped) : [];
  if (parent === "return_statement") return wrapped(node, FORMS.returned);
  if (isField(node, "condition")) return wrapped(node, FORMS.tested);
  if (/^(integer|float|string|true|false|none|keyword_argument|slice)$/.test(node.type)) return [];
  if (parent === "comparison_operator" || isField(node, "subscript")) return wrapped(node, FORMS.compared);
  const isUsed =
    /^(binary_operator|argument_list|lambda)$/.test(parent) ||
    (parent.endsWith("assignment") && isField(node, "right"));
  return isUsed ? wrapped(node, FORMS.used) : [];
};

/** Two pairs compared by one of their parts. */
function onBothSides(comparison: Node): ReturnType<Repairer> {
  const [left, right, third] = childrenOf(comparison);
  if (!left || !right || third) return [];
  const operator = comparison.text.slice(left.text.length, -right.text.length);
  return replaced(
    comparison,
    ["[0]", "[1]"].map((index) => left.text + index + operator + right.text + index),
  );
}

/** A call, an index or an operation, replaced by one of its parts. */
const unwrappedValue: Repairer = (node) => {
  const parts = {
    call: [...childrenOf(field(node, "arguments")).slice(0, 1), field(field(node, "function"), "object")],
    subscript: [field(node, "value"), field(node, "subscript")],
    binary_operator: childrenOf(node),
    comparison_operator: childrenOf(node).slice(0, 1),
    list: childrenOf(node).slice(0, 1),
    tuple: childrenOf(node).slice(0, 1),
  }[node.type];
  return replaced(
    node,
    parts?.flatMap((part) => part?.text ?? []),
  );
};

/** An argument left out, or a usual one added. */
const otherArguments: Repairer = (node) => {
  if (node.type !== "argument_list") return [];
  const given = childrenOf(node).map(({ text }) => text);
  const name = (field(field(node.parent, "function"), "attribute") ?? field(node.parent, "function"))?.text ?? "";
  const added = {
    sort: [[...given, "reverse=True"]],
    sorted: [[...given, "reverse=True"]],
    range: [
      ["1", ...given],
      [...given, "-1"],
    ],
    print: [
      [...given, 'end=""'],
      [...given, 'end=" "'],
      [...given, 'sep=""'],
    ],
    pop: [["0"]],
    insert: [["0", ...given]],
  }[name];
  const lists = [
    ...given.map((_, left) => given.filter((_, index) => index !== left)),
    ...(Array.isArray(added) ? added : []),
  ];
  const atFront =
    name === "append"
      ? replaced(node.parent, [
          `${field(field(node.parent, "function"), "object")?.text}.insert(0, ${given.join(", ")})`,
        ])
      : [];
  return [
    ...replaced(
      node,
      lists.map((list) => `(${list.join(", ")})`),
    ),
    ...atFront,
  ];
};

/** An index where its item was meant, and a number where a variable was. */
const itemOrIndex: Repairer = (node, { variables }) => {
  if (node.type === "integer") return replaced(node, [...variables, ...variables.map((name) => `${name}[0]`)]);
  if (!isVariable(node) || isField(node, "left") || isField(node, "value") || isField(node, "object")) return [];
  const others = variables.filter((name) => name !== node.text);
  return wrapped(
    node,
    others.map((name) => `${name}[@]`),
  );
};
