// What a language must know of a problem to declare, build and call a submission. It says nothing of judging.

import type { Parameter, Type } from "../values/type.ts";

/** A function to write. */
export interface Signature {
  name: string;
  params: Parameter[];
  returns: Type;
  /** What it prints is part of its answer. */
  prints: boolean;
  /** The parameters that it must change in place. */
  changes: string[];
  /** The exceptions that are part of its answer. */
  raises: string[];
}

/** A class to write. Its `params` and `raises` are those of its constructor. */
export interface ClassSignature extends Omit<Signature, "returns" | "changes"> {
  methods: Method[];
}

export interface Method extends Signature {
  /** It is read, and not called. */
  isAttribute?: boolean;
}

/** What a submission must provide. */
export interface Needs {
  functions: Signature[];
  classes: ClassSignature[];
  /** It is run from its start to its exit, as a whole program. */
  main: boolean;
}

export const NO_NEEDS: Needs = { functions: [], classes: [], main: false };

export function mergedNeeds(parts: Partial<Needs>[]): Needs {
  return {
    functions: parts.flatMap(({ functions = [] }) => functions),
    classes: parts.flatMap(({ classes = [] }) => classes),
    main: parts.some(({ main }) => main),
  };
}

/** A class's constructor, as a function that returns nothing. */
export function constructorOf({ name, params, prints, raises }: ClassSignature): Signature {
  return { name, params, prints, raises, returns: { kind: "none" }, changes: [] };
}

/** The functions, then the constructors: all that a submission defines at its top level. */
export function topLevelSignatures({ functions, classes }: Omit<Needs, "main">): Signature[] {
  return [...functions, ...classes.map(constructorOf)];
}

/** A class's constructor, then its methods and attributes. */
export function membersOf(signature: ClassSignature): Signature[] {
  return [constructorOf(signature), ...signature.methods];
}

/** Every function, constructor, method and attribute. */
export function allSignatures({ functions, classes }: Omit<Needs, "main">): Signature[] {
  return [...functions, ...classes.flatMap(membersOf)];
}

export function camelCase(name: string): string {
  return name.replace(/(?<=[^_])_+([^_])/gu, (_, letter: string) => letter.toUpperCase());
}

/** A function's or a method's name in JavaScript and Java. */
export function memberName(name: string): string {
  return name === "__str__" ? "toString" : camelCase(name);
}
