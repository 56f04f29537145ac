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
  /** The parameters whose memory becomes its own, to change, to free or to return. */
  consumes?: string[];
  /** The exceptions that are part of its answer. */
  raises: string[];
  /** It uses chance, so a checker rules on every answer. */
  random?: true;
  /** It is a method of this class, to be called on its first parameter, which is a linked list or a tree. */
  owner?: string;
  /** Its first line as the course writes it, by the id of the language. C calls by it, and Java only shows it. */
  headers?: Record<string, string>;
  /** The parameter of its C prototype in which the answer is left. */
  into?: string;
  /** The code that may define the types in its first line, by the id of the language. */
  given?: Record<string, GivenFile[]>;
}

/** A provided file; or with no name, definitions that students are to copy. */
export interface GivenFile {
  name: string;
  text: string;
}

/** A class to write. Its `params` and `raises` are those of its constructor. */
export interface ClassSignature extends Omit<Signature, "returns" | "changes">, ClassStructure {
  methods: Method[];
}

/** What is asked of a class besides its behaviour. */
export interface ClassStructure {
  /** `params` are those of its constructor, if problem.yaml declares it. */
  parent?: { name: string; params?: Parameter[] };
  /** They count only in a language that has interfaces. */
  interfaces?: string[];
  hidden?: HiddenMember[];
  /** Every field that its objects have must be private. */
  hidesFields?: true;
}

export type Access = "public" | "protected" | "private";

/** A field or a method that a class must have, out of its users' reach. */
export interface HiddenMember {
  name: string;
  access: Exclude<Access, "public">;
}

export interface Method extends Signature {
  /** It is read, and not called. */
  isAttribute?: boolean;
  /** It belongs to the class, and needs no object. */
  isStatic?: true;
  /** A parent declares it. */
  isInherited?: true;
}

/** What a submission must provide. */
export interface Needs {
  functions: Signature[];
  classes: ClassSignature[];
  /** It is run from its start to its exit, as a whole program. */
  main: boolean;
  /** With `main`: what it has printed must come out before it waits for input, as it would in a terminal. */
  flushesToRead?: true;
  /** It is also used by cases that are code, which are written in the languages with these ids. */
  codeLanguages?: string[];
  /** With `main`: the variables that it starts by setting. Its input is then a line of JSON with their tagged values. */
  presets?: string[];
}

export const NO_NEEDS: Needs = { functions: [], classes: [], main: false };

export function mergedNeeds(parts: Partial<Needs>[]): Needs {
  const { codeLanguages } = parts.find((part) => part.codeLanguages) ?? {};
  const presets = parts.flatMap((part) => part.presets ?? []);
  return {
    ...(presets.length > 0 && { presets }),
    functions: parts.flatMap(({ functions = [] }) => functions),
    classes: parts.flatMap(({ classes = [] }) => classes),
    main: parts.some(({ main }) => main),
    ...(parts.some(({ flushesToRead }) => flushesToRead) && { flushesToRead: true }),
    ...(codeLanguages && { codeLanguages }),
  };
}

/** A class's constructor, as a function that returns nothing. */
export function constructorOf({ name, params, prints, raises }: ClassSignature): Signature {
  return { name, params, prints, raises, returns: { kind: "none" }, changes: [] };
}

/** Whether a submission has functions or classes that are called. */
export function hasCalls({ functions, classes }: Needs): boolean {
  return functions.length + classes.length > 0;
}

export function hasStructure({ parent, interfaces, hidden, hidesFields, methods }: ClassSignature): boolean {
  return Boolean(parent || interfaces || hidden || hidesFields) || methods.some(({ isStatic }) => isStatic);
}

/** False for a class whose members are all static, and of which nobody makes an object. */
export function needsObject({ params, methods }: ClassSignature): boolean {
  return params.length > 0 || methods.length === 0 || !methods.every(({ isStatic }) => isStatic);
}

/** The functions, then the constructors: all that a submission defines at its top level. */
export function topLevelSignatures({ functions, classes }: Omit<Needs, "main">): Signature[] {
  return [...functions, ...classes.map(constructorOf)];
}

/** The `owner` of each function that has one, by the function's name. */
export function ownersOf({ functions }: Pick<Needs, "functions">): Record<string, string> {
  return Object.fromEntries(functions.flatMap(({ name, owner }) => (owner ? [[name, owner]] : [])));
}

/** The parameters that stand between a function's brackets, which the one that a method is called on does not. */
export function writtenParameters({ params, owner }: Pick<Signature, "params" | "owner">): Parameter[] {
  return owner ? params.slice(1) : params;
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
