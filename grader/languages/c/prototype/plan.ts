// All that is needed to declare and to call a function by a prototype, whether the course wrote it or Juiz did.

import { typesOf } from "../../../problem/calls.ts";
import type { GivenFile, Signature } from "../../../problem/signature.ts";
import { layoutOf, someType, type Type } from "../../../values/type.ts";
import { identifier } from "../functions.ts";
import { outermostHeaders } from "../includes.ts";
import { codeOnly } from "../reading.ts";
import { type CType, declare, type FunctionCType, namesIn, scalarOf } from "./c-type.ts";
import { type Pairing, pair } from "./pairing.ts";
import { parseDeclarations } from "./parse.ts";
import { Misfit, Scope } from "./scope.ts";
import { structsOf, structText, usualPrototype } from "./usual.ts";

export interface Plan extends Pairing {
  signature: Signature;
  /** The prototype, with a name for each parameter. */
  header: string;
  scope: Scope;
  /** What students must define in their own file, as code. */
  definitions: string[];
  /** What an `#include` must name for the prototype to compile, with its quotes or its brackets. */
  includes: string[];
}

/** Whether a function has more in it than the numbers, texts and arrays that ../c-calls.ts passes. */
export function needsPlan(signature: Signature): boolean {
  const isOwn = (type: Type): boolean =>
    type.kind === "function" ||
    layoutOf(type) !== undefined ||
    (type.kind === "str" && type.isChar === true) ||
    (type.kind === "tuple" && type.className !== undefined && !type.object);
  const changesValue = signature.params.some(
    ({ name, type }) => signature.changes.includes(name) && type.kind !== "list" && type.kind !== "grid",
  );
  return signature.headers?.c !== undefined || changesValue || typesOf(signature).some((type) => someType(type, isOwn));
}

const plans = new WeakMap<Signature, Plan | Misfit>();

/** The plan that statements and starters show. */
export function planOrMisfit(signature: Signature): Plan | Misfit {
  const plan = plans.get(signature) ?? attempt(signature, new Scope([]));
  plans.set(signature, plan);
  return plan;
}

/** The plan of a function that C can express. */
export const planOf = (signature: Signature): Plan => planOrMisfit(signature) as Plan;

/** The plans to try with a student's files, which may define the structs in a way of their own. */
export function plansFor(signature: Signature, own: Scope): Plan[] {
  const changesNodes = signature.params.some(({ name, type }) => signature.changes.includes(name) && layoutOf(type));
  const ways = changesNodes && signature.headers?.c === undefined ? [false, true] : [false];
  return [own, new Scope([])]
    .flatMap((scope) => ways.map((keepsHeads) => attempt(signature, scope, keepsHeads)))
    .filter((plan): plan is Plan => !(plan instanceof Misfit));
}

function attempt(signature: Signature, own: Scope, keepsHeads = false): Plan | Misfit {
  try {
    return makePlan(signature, own, keepsHeads);
  } catch (error) {
    if (error instanceof Misfit) return error;
    throw error;
  }
}

function makePlan(signature: Signature, own: Scope, keepsHeads: boolean): Plan {
  if (signature.raises.length > 0) throw new Misfit("C has no exceptions. Remove `raises`, or remove `c`.", "raises");
  const given = signature.given?.c ?? [];
  const stated = signature.headers?.c;
  const known = own.before(Scope.of(given));
  const lacking = structsOf(signature).filter(({ name }) => !known.structCalled(name));
  const node = stated === undefined ? undefined : lacking.find((struct) => struct.node);
  // Nodes are not made up for a course's prototype, where `List *l` could mean a list or the address of one.
  if (node) throw undefinedName(node.name);
  const made = lacking.map((struct) => structText(struct, known));
  const scope = known.before(Scope.of([{ text: made.join("\n") }]));
  const prototype =
    stated === undefined ? usualPrototype(signature, scope, keepsHeads) : readPrototype(signature, stated);
  const used = checkedNames(prototype, scope);
  const pairing = pair(signature, prototype, scope);
  const header = declare({ ...prototype, params: pairing.slots }, identifier(signature.name));
  const definitions = [...given.filter(({ name }) => name === "").map(({ text }) => text), ...made];
  const includes = [...libraryHeaders([header, ...definitions]), ...givenHeaders(given, used)];
  return { ...pairing, signature, header, scope, definitions, includes };
}

/** The text of `c` as its prototype, which comes last, and the definitions above that. */
export function splitHeader(text: string): {
  above: string;
  prototype?: { name: string; type: CType };
  unread?: string;
} {
  const { functions, unread } = parseDeclarations(text);
  const prototype = functions.at(-1);
  return { above: text.slice(0, prototype?.start ?? 0).trim(), prototype, unread };
}

function readPrototype({ name }: Signature, text: string): FunctionCType {
  const { prototype, unread } = splitHeader(text);
  if (prototype?.type.kind !== "function" || unread !== undefined) {
    const where =
      unread === undefined ? "" : unread === "" ? ", but it ends too soon" : `, but cannot read "${unread}"`;
    throw new Misfit(
      `expected a C prototype${where}. Write it with its result type, as in: int ${name}(int v[], int n).`,
    );
  }
  if (prototype.name !== identifier(name))
    throw new Misfit(`the prototype is of ${prototype.name}, not of ${name}. Use the same name in both.`);
  return prototype.type;
}

/** The names of the types and the macros in a prototype, which must all be defined. */
function checkedNames(prototype: FunctionCType, scope: Scope): string[] {
  const sizesIn = (type: CType): string[] =>
    type.kind === "array" ? [type.size, ...sizesIn(type.of)] : type.kind === "pointer" ? sizesIn(type.to) : [];
  const inSizes = prototype.params.flatMap(({ type }, index) =>
    (
      sizesIn(type)
        .join(" ")
        .match(/(?<![\p{L}\d_])[\p{L}_][\p{L}\d_]*/gu) ?? []
    ).filter((word) => !prototype.params.slice(0, index).some(({ name }) => name === word)),
  );
  const late = inSizes.find((word) => prototype.params.some(({ name }) => name === word));
  if (late) throw new Misfit(`${late} is the size of an array that comes before it. Leave those brackets empty.`);
  const types = namesIn(prototype).filter((name) => name !== "void" && !scalarOf({ kind: "named", name }));
  const unknown = [...types, ...inSizes].find((name) => !scope.defines(name));
  if (unknown) throw undefinedName(unknown);
  return [...types, ...inSizes];
}

function undefinedName(name: string): Misfit {
  const fix = "Define it in a header in provided/, or above the prototype if students are to copy it.";
  return new Misfit(`${name} is not defined. ${fix}`);
}

function libraryHeaders(texts: string[]): string[] {
  const words = codeOnly(texts.join("\n")).match(/\w+/g) ?? [];
  return words.flatMap((name) => scalarOf({ kind: "named", name })?.header ?? []).map((name) => `<${name}.h>`);
}

/** The given files that define any of these names. */
export function givenHeaders(given: GivenFile[], names: string[]): string[] {
  const defining = given.filter((file) => file.name && names.some((name) => Scope.of([file]).defines(name)));
  return outermostHeaders(defining).map((path) => `"${path}"`);
}
