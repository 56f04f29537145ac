// The parts from which the schemas of a problem's files are made.
import * as z from "zod";
import { strict } from "./validate.ts";

export { strict };

// Accepts any scalar as text. YAML reads a bare `2048` or `true` as a number or a boolean, but the typed text is what
// counts.
export const text = z.union([z.string(), z.number(), z.boolean()], { error: "text" });

export const translated = z.union(
  [
    text,
    strict({ en: text.optional(), pt: text.optional() }).refine((texts) => Object.keys(texts).length > 0, "en or pt"),
  ],
  { error: "text under en or pt" },
);

export const identifierSchema = z.string().regex(/^[\p{L}_][\p{L}\d_]*$/u, "a name made of letters, digits and _");
const interval = z.union([z.string(), z.number()], { error: "a range such as 1..200" });
const oneOf = z.array(z.unknown()).min(1).optional().describe("The only values allowed, simplest first");
const bits = z.literal(64).optional().describe("Makes it 64 bits wide in C, C++ and Java, whatever its range");
const range = interval.optional().describe("Such as -5..5, 1..10^9 or 0..len(items)");
const length = interval.optional().describe("Such as 0..20 or len(other)");

const chars = text.optional().describe("Each character as written");
const cells = z.union([text, z.array(text).min(1)], { error: 'quoted characters such as ".#", or a list' }).optional();
const sorted = z.boolean().optional();
const unique = z.boolean().optional();
const uniqueBy = z.union([z.number(), z.string()]).optional().describe("The position or field that no two items share");

/** The constraints that the values of `program.input` take too. */
export const CONSTRAINTS = { interval, range, length, oneOf, chars, cells, sorted, unique, uniqueBy };

/** A tuple's items, as a list of types or as a map that names them. */
export function itemsSchema(type: z.ZodType, least = 0): z.ZodType {
  const named = z.record(identifierSchema, type).refine((items) => Object.keys(items).length > 0, "at least 1 item");
  return z
    .union([z.array(type).min(least), named], { error: "a list of types, or a map of names and types" })
    .describe("Such as [int, str], or { start: int, end: int } for bounds that name an earlier item");
}

const TYPE_NAMES = [
  ...["int", "bigint", "float", "bool", "str", "char"],
  ...["list", "set", "tuple", "dict", "optional", "grid", "record", "generator", "any", "none"],
  ...["linked", "tree", "function"],
] as const;
/** A type as problem.yaml names it. */
export type TypeName = (typeof TYPE_NAMES)[number];
const typeError = { error: `one of the types ${TYPE_NAMES.join(", ")}, object` };

/** A type that starts with a capital names one of the problem's classes. */
export const CLASS_NAME = /^\p{Lu}[\p{L}\d_]*$/u;
const typeName = z.union([z.enum(TYPE_NAMES), z.string().regex(CLASS_NAME, typeError)], typeError);

export const typeSchema: z.ZodType = z.lazy(() => z.union([typeName, constrained({})], typeError)).meta({ id: "type" });
const form = z.enum(["list", "tuple"]);
const sequence = {
  of: typeSchema.optional(),
  length,
  sorted,
  unique,
  uniqueBy,
  order: z.literal("any").optional().describe("An answer's items may come in any order"),
};

const className = z.string().regex(/^[\p{L}_][\p{L}\d_]*(<\p{L}+>)?$/u, "the name of a class, such as Node or Node<T>");
const fieldName = identifierSchema.optional();
const nodes = {
  of: typeSchema.optional(),
  node: className.optional().describe("The class or struct of a node; Node when left out"),
  fields: z.array(identifierSchema).optional().describe("A node's fields: its value, then its links"),
  new: z
    .array(identifierSchema)
    .optional()
    .describe("The fields that a node's constructor takes, for calls that are shown"),
  setters: z.boolean().optional().describe("Calls that are shown set a field next with setNext"),
  fresh: z.boolean().optional().describe("In an answer, no node may be one of the arguments'"),
};
const holder = {
  class: className,
  size: fieldName.describe("The field that counts the items"),
  add: fieldName.describe("The method that adds an item, for calls that are shown"),
};

/** Each type with its constraints, and with `extra` keys. */
function constrained(extra: z.core.$ZodLooseShape) {
  const kind = <Name extends string>(name: Name, shape: z.core.$ZodLooseShape = {}) =>
    strict({ type: z.literal(name), ...shape, ...extra });
  return z.discriminatedUnion(
    "type",
    [
      kind("int", { range, oneOf, index: z.string().optional().describe("A position in this list"), bits }),
      kind("bigint", { range, oneOf }),
      kind("float", { range, oneOf, tolerance: z.number().min(0).optional() }),
      kind("bool", { oneOf }),
      kind("str", { length, oneOf, chars }),
      kind("char", { oneOf, chars }),
      kind("linked", {
        ...sequence,
        ...nodes,
        circular: z.boolean().optional().describe("The last node leads back to the first"),
        sentinels: z.boolean().optional().describe("The container's first and last nodes hold no item"),
        container: strict({ ...holder, first: fieldName, last: fieldName })
          .optional()
          .describe("The class that holds the nodes, with its fields"),
      }),
      kind("tree", {
        ...nodes,
        size: interval.optional().describe("How many nodes, such as 0..30"),
        height: interval.optional().describe("How many levels"),
        sorted: z.boolean().optional().describe("A search tree, whose items all differ"),
        unique,
        container: strict({ ...holder, root: fieldName })
          .optional()
          .describe("The class that holds the nodes, with its fields"),
      }),
      kind("function", { params: z.array(typeSchema).min(1), returns: typeSchema }),
      kind("list", {
        ...sequence,
        as: z.union([form, z.array(form).min(1)], { error: "list, tuple or [list, tuple]" }).optional(),
      }),
      kind("set", { of: typeSchema.optional(), length }),
      kind("tuple", { items: itemsSchema(typeSchema).optional(), ...sequence }),
      kind("dict", { keys: typeSchema.optional(), values: typeSchema.optional(), length }),
      kind("optional", { of: typeSchema }),
      kind("grid", {
        rows: interval.optional(),
        cols: interval.optional(),
        cells,
        of: typeSchema.optional(),
        as: form.optional(),
      }),
      kind("record", {
        fields: z.record(identifierSchema, typeSchema),
        class: identifierSchema.optional().describe("Its class or struct; left out, it is a dict"),
      }),
      kind("object", {
        class: identifierSchema.describe("One of the problem's classes"),
        params: z.record(identifierSchema, typeSchema).optional().describe("Narrower types for its constructor"),
        steps: z.array(identifierSchema).optional().describe("The methods that are called on it before it is passed"),
      }),
      kind("generator", {
        of: typeSchema.optional(),
        order: sequence.order,
        take: z.int().min(1).optional().describe("How many items to take"),
      }),
      kind("any", { of: typeSchema.optional().describe("Lists nested to any depth, with these at the bottom") }),
      kind("none"),
    ],
    typeError,
  );
}

const passing = {
  default: z.unknown().optional().describe("An argument that equals it is left out of the call"),
  keyword: z.boolean().optional().describe("Passed by name"),
};
const parameter = z.lazy(() => z.union([typeName, constrained(passing)], typeError)).meta({ id: "parameter" });
export const paramsSchema = z.record(identifierSchema, parameter).nullish();
export const printsSchema = z.boolean().optional().describe("What it prints is part of its answer");
export const raisesSchema = z.array(identifierSchema).optional().describe("The exceptions that are part of its answer");

const verdict = z.string().describe("Such as accepted or wrong-answer");

export const solutionsSchema = z
  .record(
    z.string(),
    z.union(
      [verdict, strict({ verdict: verdict.optional(), mistake: translated.optional(), hint: translated.optional() })],
      { error: "a verdict, or a map with verdict, mistake and hint" },
    ),
  )
  .nullable();
