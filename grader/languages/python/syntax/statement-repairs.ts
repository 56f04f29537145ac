// Repairs that add, move or recast a statement of Python.

import { replaced } from "../../syntax/edits.ts";
import type { Around, Repair, Repairer } from "../../syntax/repairer.ts";
import { isInside, isLastStatement, isStatement, lastToken } from "../../syntax/shared-repairs.ts";
import { childrenOf, field, type Node } from "../../syntax/tree.ts";

const LOOPS = /^(for|while)_statement$/;
const PLAIN_ANSWERS = ["False", "True", "[]", "0", "()", '""', "None", "-1"];
const WORKED_ANSWERS = ["len(@)", "bool(@)", "not @", "@ == 1", "@ + 1", "@ - 1", "@[::-1]"];
export const STARTS = ["0", "[]", "()", '""', "1", "False", "True"];

/** What is printed or worked out, returned instead; and a function that ends with no `return`, given one. */
export const missingReturn: Repairer = (node, around) => {
  const [value] = node.type === "expression_statement" ? childrenOf(node) : [];
  const printed = field(value, "function")?.text === "print" ? childrenOf(field(value, "arguments"))[0] : undefined;
  const recast =
    value && !value.type.endsWith("assignment") ? replaced(node, [`return ${(printed ?? value).text}`]) : [];
  if (!endsFunction(node) || node.type === "return_statement") return recast;
  return [...recast, ...after(node, answers(around), around)];
};

/** A method that changes its object and gives nothing, used as if it gave that object. */
export const changedInPlace: Repairer = (node) => {
  if (node.type !== "return_statement" && node.type !== "assignment") return [];
  const call = field(node, "right") ?? childrenOf(node)[0];
  const owner = call?.type === "call" ? field(field(call, "function"), "object") : null;
  if (!call || !owner) return [];
  return replaced(node, [`${call.text}; ${node.text.slice(0, call.startIndex - node.startIndex)}${owner.text}`]);
};

/** A value that is worked out and thrown away, kept in a variable. */
export const lostValue: Repairer = (node, { variables }) => {
  const [value] = node.type === "expression_statement" ? childrenOf(node) : [];
  if (!value || value.type.endsWith("assignment") || value.type === "string") return [];
  if (value.type === "comparison_operator") return replaced(node, [node.text.replace("==", "=")]);
  return replaced(
    node,
    variables.flatMap((name) => [`${name} = ${value.text}`, `${name} += ${value.text}`]),
  );
};

/** The statements that end a block, moved out of it by a level or more. An `else` may go with them. */
export const dedented: Repairer = (node, { source }) => {
  if (node.type !== "else_clause" && !isStatement(node)) return [];
  const repairs: Repair[] = [];
  const end = node.parent?.endIndex ?? node.endIndex;
  for (
    let outer = node.parent;
    outer && outer.type !== "function_definition" && outer.endIndex <= end;
    outer = outer.parent
  ) {
    if (!isStatement(outer) || outer.startPosition.column >= node.startPosition.column) continue;
    const moved = reindented(node, end, indentOf(outer, source), source);
    // A block may not be left empty.
    repairs.push(
      node.previousNamedSibling ? moved : { ...moved, text: `${indentOf(node, source)}pass\n${moved.text}` },
    );
  }
  return repairs;
};

/** A statement, moved into a block that ends just above it. */
export const indented: Repairer = (node, { source }) => {
  const repairs: Repair[] = [];
  const above = isStatement(node)
    ? childrenOf(node.parent).findLast(({ startIndex }) => startIndex < node.startIndex)
    : undefined;
  for (let inner = above; inner; inner = childrenOf(inner).at(-1))
    if (inner.parent?.type === "block" && inner !== above)
      repairs.push(reindented(node, node.endIndex, indentOf(inner, source), source));
  return repairs;
};

export const otherKeyword: Repairer = (node) => {
  const forms: Record<string, string[]> = {
    if_statement: ["while", "elif"],
    elif_clause: ["if"],
    while_statement: ["if"],
    break_statement: ["continue"],
    continue_statement: ["break"],
    pass_statement: ["break", "continue"],
  };
  if (node.type !== "return_statement") return replaced(node.firstChild, forms[node.type]);
  const value = childrenOf(node)[0]?.text ?? "None";
  return replaced(node, [value, `print(${value})`, ...(isInside(node, LOOPS) ? ["break"] : [])]);
};

/** Another answer, in a `return` or in place of a `break` or a `pass`. */
export const otherAnswer: Repairer = (node, around) =>
  /^(return|pass|break|continue)_statement$/.test(node.type) ? replaced(node, answers(around)) : [];

/** An answer that is worked out from one variable, in a `return` or after a function's last line. */
export const workedAnswer: Repairer = (node, around) => {
  const lines = around.variables.flatMap((name) =>
    WORKED_ANSWERS.map((form) => `return ${form.replace("@", () => name)}`),
  );
  if (node.type === "return_statement") return replaced(node, lines);
  return endsFunction(node) ? after(node, lines, around) : [];
};

/** A line added at the end of a block: a jump, an answer, or the step that a `while` lacks. */
export const addedEnding: Repairer = (node, around) => {
  if (!isLastStatement(node) || /^(return|break|continue)_/.test(node.type) || node.parent?.type === "module")
    return [];
  const jumps = isInside(node, LOOPS) ? ["break", "continue"] : [];
  const steps = isInside(node, /^while_/) ? around.variables.flatMap((name) => [`${name} += 1`, `${name} -= 1`]) : [];
  return after(node, [...jumps, "return True", "return False", ...steps], around);
};

/** A first line that answers for an empty argument, or for zero. */
export const missingGuard: Repairer = (node, around) => {
  const [first] = node.type === "function_definition" ? childrenOf(field(node, "body")) : [];
  const params = childrenOf(field(node, "parameters")).filter(({ type }) => type === "identifier");
  const guards = params.flatMap(({ text }) =>
    [text, ...PLAIN_ANSWERS].map((answer) => `if not ${text}: return ${answer}`),
  );
  return first ? before(first, guards, around) : [];
};

/** A variable that is added to, given a start before the loop, or before each turn of an outer one. */
export const missingStart: Repairer = (node, around) => {
  if (!LOOPS.test(node.type)) return [];
  const set = node
    .descendantsOfType(["assignment", "augmented_assignment", "attribute"])
    .map((one) => field(one, "left") ?? field(one, "object"));
  const names = new Set(set.filter((one) => one?.type === "identifier").map((one) => one?.text));
  return before(
    node,
    [...names].flatMap((name) => STARTS.map((start) => `${name} = ${start}`)),
    around,
  );
};

function endsFunction(node: Node): boolean {
  return isLastStatement(node) && node.parent?.parent?.type === "function_definition";
}

function answers({ variables }: Around): string[] {
  return [...variables, ...PLAIN_ANSWERS].map((value) => `return ${value}`);
}

function before(statement: Node, lines: string[], { source }: Around): Repair[] {
  return lines.map((line) => ({
    node: statement,
    end: statement.startIndex,
    text: `${line}\n${indentOf(statement, source)}`,
  }));
}

/** The new line counts as on the last line of the statement. */
function after(statement: Node, lines: string[], { source }: Around): Repair[] {
  const { endIndex } = statement;
  const node = lastToken(statement);
  return lines.map((line) => ({
    node,
    start: endIndex,
    end: endIndex,
    text: `\n${indentOf(statement, source)}${line}`,
  }));
}

function reindented(node: Node, end: number, indent: string, source: string): Repair {
  const own = indentOf(node, source);
  const start = source.lastIndexOf("\n", node.startIndex - 1) + 1;
  const lines = source.slice(start, end).split("\n");
  return {
    node,
    start,
    end,
    text: lines.map((line) => (line.startsWith(own) ? indent + line.slice(own.length) : line)).join("\n"),
  };
}

function indentOf({ startIndex }: Node, source: string): string {
  const line = source.slice(source.lastIndexOf("\n", startIndex - 1) + 1, startIndex);
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}
