import type { Construct } from "../../problem/constructs.ts";
import { childrenOf, field, type Node } from "./tree.ts";

/** How one language defines and calls functions, and writes each construct. The rules on code are checked with it. */
export interface OutlineReader {
  /** What the node defines, if a name can reach it. `around` is the kind of part that holds the node. */
  definitionAt(node: Node, around: PartKind): Definition | undefined;
  /** The call that the node makes by a name. */
  callAt(node: Node): CallSite | undefined;
  /** The names in a node that the grammar leaves as text, such as a macro's body or what is given to `eval`. */
  wordsAt?(node: Node): string[] | undefined;
  /** The names that a node declares with a type, for telling whose method `x.size()` is. */
  typedAt?(node: Node): { names: (Node | null | undefined)[]; type: Node | null } | undefined;
  /** The name that a node gives a value, and that value. */
  aliasAt?(node: Node): { name: Node | null | undefined; value: Node | null } | undefined;
  /** Whether a statement works out something that nothing uses. */
  hasNoEffect?(node: Node): boolean;
  /** The children that never run, besides those after a `return` and those under a false condition. */
  switchedOff?(node: Node): Node[];
  /** Whether a statement at the top of a file runs only when the file is the program. */
  isMainGuard?(statement: Node): boolean;
  /** Whether a node is a comment in all but name, and so no line of code. */
  isDocumentation?(node: Node): boolean;
  /** The text, changed so that the grammar reads it as the compiler does. Every position stays as it was. */
  readable?(text: string): string;
  /** How each construct is written. One that is absent does not exist in the language. */
  constructs: Partial<Record<Construct, ConstructTest>>;
  /** Functions may share a name and differ in their parameters, and a method is called by its bare name. */
  hasOverloads: boolean;
  /** A function and a variable may have one name, so that a name which is not called is never a function. */
  keepsFunctionsApart?: true;
  /** A function that is defined again replaces the first. */
  redefines?: true;
}

/** A `statement` stands at the top of a file, and so does a `variable`, which is one that gives a name its value. */
export type PartKind = "function" | "class" | "variable" | "statement";

export interface Definition {
  kind: Exclude<PartKind, "statement">;
  name: Node | null | undefined;
  /** For a method. Default: the class that it stands in, if any. */
  owner?: string;
  /** The fewest and the most arguments that it takes, in a language with overloads. */
  arity?: [number, number];
  /** It is called on its class, and not on an object. */
  isStatic?: boolean;
  isConstructor?: boolean;
  /** It runs without being called by name, as an operator or `toString` does. */
  isImplicit?: boolean;
  /** It is an expression, which the code around it uses even though it never names it. */
  isExpression?: boolean;
}

export interface CallSite {
  name: Node | null | undefined;
  /** What stands before the dot. */
  receiver?: Node | null;
  /** Absent if they are not written out, as in a reference to a method. */
  args?: Node[];
}

export interface ConstructTest {
  /** The types of node that are the construct, where `holds` agrees. */
  types?: string[];
  holds?(node: Node): boolean;
  /** Matches the library's names that are the construct, as a `Use` gives them. */
  uses?: RegExp;
}

/** The condition of a loop or an `if`, without its brackets. Undefined if it has none. */
export function conditionText(node: Node): string | undefined {
  return field(node, "condition")?.text.replace(/[\s();]/g, "") || undefined;
}

/** A loop that only a jump can end: `while True`, `while (1)` or `for (;;)`. */
export function endlessLoops(types: string[]): ConstructTest {
  return { types, holds: (node) => /^(true|True|[1-9]\d*)$/.test(conditionText(node) ?? "true") };
}

/** Whether a loop can go round. A `do … while (0)` only makes one statement of several. */
export function mayRepeat(loop: Node): boolean {
  return !/^(false|0)$/.test(conditionText(loop) ?? "");
}

/** The words of a text that is written out in a call to `eval` or `exec`. */
export function evaluatedWords(call: Node): string[] | undefined {
  if (!/^call(_expression)?$/.test(call.type)) return undefined;
  const [code] = /^(eval|exec)$/.test(field(call, "function")?.text ?? "") ? argumentsOf(call) : [];
  return code?.type.endsWith("string")
    ? (code.text.replace(/^\w+/, "").match(/[\p{L}_][\p{L}\d_]*/gu) ?? [])
    : undefined;
}

export function argumentsOf(call: Node): Node[] {
  return childrenOf(field(call, "arguments"));
}
