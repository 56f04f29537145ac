import { camelCase } from "../../problem/signature.ts";
import { childrenOf, type Node } from "./tree.ts";

interface Statement {
  node: Node;
  defines: string[];
  mentions: Set<string>;
}

const NAMES = ["identifier", "shorthand_property_identifier"];

/** The top-level statements that only draw pictures: the `explain…` functions, and what nothing else uses. */
export function pictureCode(root: Node, functions: string[], definedBy: (statement: Node) => string[]): Node[] {
  const statements = childrenOf(root).map((node) => ({
    node,
    defines: definedBy(node),
    mentions: new Set(node.descendantsOfType(NAMES).map((name) => name?.text ?? "")),
  }));
  const defining = (names: string[]): Statement[] =>
    statements.filter(({ defines }) =>
      names.some((name) => defines.includes(name) || defines.includes(camelCase(name))),
    );
  const explainers = defining(functions.map((name) => `explain_${name}`).filter((name) => !functions.includes(name)));
  const others = statements.filter((statement) => !explainers.includes(statement));
  const drawing = reachedFrom(explainers, others);
  const answering = reachedFrom([...defining(functions), ...others.filter((one) => !drawing.has(one))], others);
  return [...drawing].filter((statement) => !answering.has(statement)).map(({ node }) => node);
}

function reachedFrom(roots: Statement[], among: Statement[]): Set<Statement> {
  const reached = new Set(roots);
  for (const { mentions } of reached) {
    for (const other of among) if (other.defines.some((name) => mentions.has(name))) reached.add(other);
  }
  return reached;
}
