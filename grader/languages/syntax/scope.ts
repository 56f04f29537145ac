import type { Node } from "./tree.ts";

/** One place where a program gives a name a meaning. With neither `path` nor `value`, it is the student's own. */
export interface Binding {
  /** What was imported; or, beside `value`, the member taken from it. */
  path?: string;
  value?: { node: Node; scope: Scope };
  /** Where it starts to hold, for code that runs from top to bottom. */
  from?: number;
  /** Where the name stands in its definition. */
  at?: number;
  /** It belongs to a function or a block, and not to the file. */
  isLocal?: boolean;
}

export class Scope {
  readonly bindings = new Map<string, Binding[]>();
  /** Names declared to belong to another scope, as by Python's `global`. */
  readonly elsewhere = new Map<string, Scope>();
  readonly root: Scope;
  /** The nearest scope that is not a block. */
  readonly body: Scope;

  /** The names of a `class` scope are hidden from the scopes inside it, as in Python. */
  constructor(
    readonly kind: "file" | "function" | "class" | "block",
    readonly parent?: Scope,
  ) {
    this.root = parent?.root ?? this;
    this.body = kind === "block" && parent ? parent.body : this;
  }

  bind(name: string, binding: Binding): void {
    const owner = this.elsewhere.get(name) ?? this;
    const bindings = owner.bindings.get(name) ?? [];
    owner.bindings.set(name, bindings);
    const isLocal = owner.kind !== "file";
    bindings.push(owner === this ? { ...binding, isLocal } : { ...binding, isLocal, from: undefined });
  }

  /** Empty for a name that the program does not define. */
  lookUp(name: string, at: number): Binding[] {
    let runsInOrder = true;
    for (let scope: Scope | undefined = this.elsewhere.get(name) ?? this; scope; scope = scope.parent) {
      runsInOrder &&= scope.kind !== "function" && !this.elsewhere.has(name);
      if (scope.kind === "class" && scope !== this.body) continue;
      const all = scope.bindings.get(name) ?? [];
      const holding = runsInOrder ? all.filter(({ from = 0 }) => from <= at) : all;
      if (holding.length > 0) return holding;
    }
    return [];
  }
}
