// Small edits that may mend a student's program. They start from the mutators, since a slip's mutant is often its cure.

import type { Edit } from "./edits.ts";
import type { TextEdit } from "./mutations.ts";
import type { Syntax } from "./syntax.ts";
import { childrenOf, field, lineOf, type Node } from "./tree.ts";

/** How a language's programs are mended. */
export interface Repairs {
  /** The likeliest sort first, since a slow language gets through only the first few. */
  sorts: Repairer[];
  /** The types of node that are a function. */
  functions: string[];
  /** Whether a node names a variable, and not a function, a member or a type. */
  isVariable(node: Node): boolean;
}

/** Proposes edits at one node, not counting those inside it. An edit need not compile. */
export type Repairer = (node: Node, around: Around) => Repair[];

/** The edit may reach outside its node, to the `start` or the `end` that is given. It counts as on the node's line. */
export interface Repair extends Edit {
  start?: number;
  end?: number;
}

export interface Around {
  source: string;
  /** Those of the node's function, and then those of the file. */
  variables: string[];
  /** The names of the file's functions. */
  functions: string[];
}

const MOST_REPAIRS = 4000;
const MOST_VARIABLES = 14;
const NEVER_EDITED = /comment$|^import_|^(preproc_include|package_declaration|type|decorator|annotation)$/;

/** The edits, likeliest first. Functions with one of the `sound` names are known to be right, and are left alone. */
export function repairsOf(
  root: Node,
  { mutators: { repairs } }: Syntax,
  input: { source: string; sound: string[] },
): TextEdit[] {
  const places = placesIn(root, repairs, input);
  const found: TextEdit[] = [];
  for (const repairer of repairs.sorts) {
    for (const [node, around] of places) {
      for (const { node: at, text, start = at.startIndex, end = at.endIndex } of repairer(node, around))
        if (found.push({ start, end, line: lineOf(at), text }) >= MOST_REPAIRS) return found;
    }
  }
  return found;
}

function placesIn(
  root: Node,
  repairs: Repairs,
  { source, sound }: { source: string; sound: string[] },
): [Node, Around][] {
  const isFunction = ({ type }: Node): boolean => repairs.functions.includes(type);
  const variablesIn = (node: Node, entersFunctions: boolean): string[] =>
    childrenOf(node).flatMap((child) => {
      if (repairs.isVariable(child)) return child.text;
      return NEVER_EDITED.test(child.type) || (isFunction(child) && !entersFunctions)
        ? []
        : variablesIn(child, entersFunctions);
    });
  const functions = [...new Set(root.descendantsOfType(repairs.functions).map(nameOf))].filter(Boolean);
  const around = (variables: string[]): Around => ({
    source,
    functions,
    variables: [...new Set(variables)].slice(0, MOST_VARIABLES),
  });
  const visit = (node: Node, outer: Around): [Node, Around][] => {
    if (NEVER_EDITED.test(node.type) || (isFunction(node) && sound.includes(nameOf(node)))) return [];
    const own = isFunction(node) ? around([...variablesIn(node, true), ...outer.variables]) : outer;
    return [[node, own], ...childrenOf(node).flatMap((child) => visit(child, own))];
  };
  return visit(root, around(variablesIn(root, false)));
}

/** C keeps a function's name at the bottom of its declarators. */
function nameOf(definition: Node | null): string {
  const inner = field(definition, "name") ?? field(definition, "declarator");
  return inner && inner.childCount > 0 ? nameOf(inner) : (inner?.text ?? "");
}
