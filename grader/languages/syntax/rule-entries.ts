// What the entries of `require` and `banned` mean in one language.

import { type CodeRules, hasDemands } from "../../problem/code-rules.ts";
import { isConstruct } from "../../problem/constructs.ts";
import type { Rules } from "../../problem/problem.ts";
import { isKeyword } from "./keywords.ts";
import type { Syntax } from "./syntax.ts";

export function sortOfEntry(entry: string, syntax: Syntax | undefined): "construct" | "keyword" | "name" {
  if (isConstruct(entry)) return "construct";
  return syntax && isKeyword(entry, syntax.keywords) ? "keyword" : "name";
}

/**
 * The first rule that no program in a language can be shown to keep, as problem.yaml writes it. `all` are the syntaxes
 * of every language, by which a keyword of another is told from a name.
 */
export function unmeetableRule(
  rules: Rules | undefined,
  syntax: Syntax | undefined,
  all: Syntax[],
): string | undefined {
  const sets: CodeRules[] = rules ? [rules, ...Object.values(rules.functions ?? {})] : [];
  if (!syntax) return sets.some(hasDemands) ? "a check of how the code is written" : undefined;
  return sets
    .flatMap(({ require = [] }) => require)
    .find((entry) =>
      isConstruct(entry)
        ? !syntax.outline.constructs[entry]
        : !isKeyword(entry, syntax.keywords) && all.some(({ keywords }) => keywords.reserved.includes(entry)),
    );
}

/** A function, a class or a `Class.method` of problem.yaml, as a student writes it. */
export function shownName(name: string, { functionName }: { functionName(name: string): string }): string {
  return name.replace(/(?<=^|\.)\P{Lu}[^.]*$/u, (last) => functionName(last));
}
