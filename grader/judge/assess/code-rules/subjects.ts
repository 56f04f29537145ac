// Finds the code that a task, or a function with rules of its own, starts from.

import type { Language } from "../../../languages/language.ts";
import { shownName } from "../../../languages/syntax/rule-entries.ts";
import type { Needs } from "../../../problem/signature.ts";
import { isStudents, type Subject } from "./breaches.ts";
import { type CallGraph, type CodePart, TRUST } from "./call-graph.ts";

export class Subjects {
  private readonly setUp: CodePart[];

  /** `names` are the functions and classes that the problem asks for. */
  constructor(
    private readonly graph: CallGraph,
    private readonly language: Language,
    names: string[],
  ) {
    const asked = new Set(names.flatMap((name) => this.definitions(name)));
    // A statement that uses what the problem asks for is the student's own test of it.
    const isTest = (statement: CodePart): boolean =>
      statement.isMainGuard === true || graph.reachedFrom([statement], TRUST.possible).some((part) => asked.has(part));
    this.setUp = graph.parts.filter((part) => part.kind === "statement" && isStudents(part) && !isTest(part));
  }

  /** A function, a class or a `Class.method`. Undefined if the student's files have none that can be seen. */
  named(name: string): Subject | undefined {
    const found = this.definitions(name);
    if (found.length === 0) return undefined;
    const methods = found.flatMap((part) => (part.kind === "class" ? this.graph.methodsOf(part.name) : []));
    const roots = [...found, ...methods];
    return { name: shownName(name, this.language), roots, measured: roots.filter(isStudents), setUp: this.setUp };
  }

  /** What a task that names no function or class runs: a whole program, or whatever the problem's own code calls. */
  unnamed(needs: Partial<Needs>): Subject {
    const { parts } = this.graph;
    const startsAtMain = this.language.startsProgram !== undefined;
    const starts = (part: CodePart): boolean =>
      (startsAtMain && part.name === "main") || /^(statement|variable)$/.test(part.kind);
    const roots = parts.filter((part) => isStudents(part) && starts(part));
    const isDriven = parts.some(({ file }) => file.role === "driver");
    return needs.main && !isDriven ? { roots, measured: [], setUp: [] } : this.allButTests();
  }

  /** All that the student defines, for when it is not known which of it is called. */
  allButTests(name?: string): Subject {
    const isDefinition = ({ kind, name }: CodePart): boolean => /^(function|class)$/.test(kind) && name !== "main";
    const roots = this.graph.parts.filter((part) => isStudents(part) && isDefinition(part) && !part.isLocal);
    return { name: name && shownName(name, this.language), roots, measured: [], setUp: name ? this.setUp : [] };
  }

  private definitions(name: string): CodePart[] {
    const [last = "", owner] = name.split(".").reverse();
    const spellings = new Set([last, this.language.functionName(last)]);
    const found = [...spellings].flatMap((spelling) => this.graph.named(spelling)).filter(isStudents);
    const exact = found.filter((part) => part.owner === owner);
    // A function may be a method in Java, and a method may be inherited.
    return exact.length > 0 ? exact : found.filter((part) => part.owner !== undefined);
  }
}
