// Small edits that may mend a student's program. They start from the mutators, since a slip's mutant is often its cure.

import type { TextEdit } from "./mutations.ts";
import type { Around, RepairHints, Repairs } from "./repairer.ts";
import type { Syntax } from "./syntax.ts";
import { childrenOf, field, lineOf, type Node } from "./tree.ts";

const MOST_REPAIRS = 4000;
const MOST_VARIABLES = 14;
const NEVER_EDITED = /comment$|^import_|^(preproc_include|package_declaration|type|decorator|annotation)$/;

/** The edits, likeliest first. */
export function repairsOf(
  root: Node,
  { mutators: { repairs } }: Syntax,
  input: RepairHints & { source: string },
): TextEdit[] {
  const places = placesIn(root, repairs, input);
  const { sorts, ofWording } = repairs;
  const found: TextEdit[] = [];
  for (const repairer of input.isOfWording ? [...ofWording, ...sorts] : [...sorts, ...ofWording]) {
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
