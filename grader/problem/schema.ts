import * as z from "zod";
import { unknownKeyMessage } from "./validate.ts";

/** A map in which an unknown key is an error. */
export function strict<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.strictObject(shape, { error: unknownKeyMessage(() => Object.keys(shape)) });
}

// YAML reads a bare `2048` or `true` as a number or a boolean; where text is meant, the typed text is what counts.
export const text = z.union([z.string(), z.number(), z.boolean()], { error: "text" });

export const translated = z.union(
  [
    text,
    strict({ en: text.optional(), pt: text.optional() }).refine((texts) => Object.keys(texts).length > 0, "en or pt"),
  ],
  { error: "text under en or pt" },
);

const identifier = z.string().regex(/^[\p{L}_][\p{L}\d_]*$/u, "a name made of letters, digits and _");
const interval = z.union([z.string(), z.number()], { error: "a range such as 1..200" });
const oneOf = z.array(z.unknown()).min(1).optional().describe("The only values allowed, simplest first");
const range = interval.optional().describe("Such as -5..5, 1..10^9 or 0..len(items)");
const length = interval.optional().describe("Such as 0..20 or len(other)");

export const TYPE_NAMES = [
  ...["int", "bigint", "float", "bool", "str"],
  ...["list", "set", "tuple", "dict", "optional", "grid", "any", "none"],
] as const;
const typeError = { error: `one of the types ${TYPE_NAMES.join(", ")}` };

const type: z.ZodType = z.lazy(() => z.union([z.enum(TYPE_NAMES), constrainedType], typeError)).meta({ id: "type" });
const sequence = { of: type.optional(), length, sorted: z.boolean().optional(), unique: z.boolean().optional() };

const constrainedType = z.discriminatedUnion(
  "type",
  [
    strict({ type: z.literal("int"), range, oneOf, index: z.string().optional().describe("A position in this list") }),
    strict({ type: z.literal("bigint"), range, oneOf }),
    strict({ type: z.literal("float"), range, oneOf, tolerance: z.number().min(0).optional() }),
    strict({ type: z.literal("bool"), oneOf }),
    strict({ type: z.literal("str"), length, oneOf, chars: text.optional().describe("Each character as written") }),
    strict({ type: z.literal("list"), ...sequence }),
    strict({ type: z.literal("set"), of: type.optional(), length }),
    strict({ type: z.literal("tuple"), items: z.array(type).optional(), ...sequence }),
    strict({ type: z.literal("dict"), keys: type.optional(), values: type.optional(), length }),
    strict({ type: z.literal("optional"), of: type }),
    strict({
      type: z.literal("grid"),
      rows: interval.optional(),
      cols: interval.optional(),
      cells: z.union([text, z.array(text).min(1)], { error: 'quoted characters such as ".#", or a list' }).optional(),
      of: type.optional(),
      as: z.enum(["list", "tuple"]).optional(),
    }),
    strict({ type: z.enum(["any", "none"]) }),
  ],
  typeError,
);

const signature = strict({
  params: z.record(identifier, type).nullish(),
  returns: type.optional(),
  prints: z.boolean().default(false).describe("What the function prints is part of its answer"),
  changes: z.array(identifier).default([]).describe("The parameters that the function must change in place"),
  raises: z.array(identifier).default([]).describe("The exceptions that are part of its answer"),
});

const rule = z.enum(["forbid", "warn", "allow"]).default("warn");
const amount = (example: string) => z.string({ error: `an amount with its unit, such as ${example}` });

export const problemSchema = strict({
  format: z.literal(1, { error: "format 1 (a higher one needs a newer Juiz)" }).default(1),
  title: translated,
  statement: translated,
  functions: z.record(identifier, signature).refine((all) => Object.keys(all).length > 0, "at least one function"),
  rules: strict({ printing: rule, mutation: rule }).prefault({}),
  limits: strict({
    time: amount("2s or 500ms").default("2s").describe("CPU time for each call"),
    memory: amount("256MB").default("256MB"),
    output: amount("8MB").default("8MB"),
    source: amount("100KB").default("100KB"),
    timeouts: z.union([z.int().min(1), z.literal("off")], { error: "a count, or off" }).default(3),
  }).prefault({}),
  stress: z
    .union(
      [
        z.boolean(),
        strict({ weight: z.number().min(0).max(1).optional(), runs: z.int().min(1).max(100_000).optional() }),
      ],
      { error: "false, or a map with weight and runs" },
    )
    .default(true),
  languages: z.array(z.string()).min(1).optional(),
  visibility: z.enum(["hidden", "statement", "open"]).default("hidden"),
});

export const casesSchema = z.array(
  strict({
    name: text.optional(),
    example: z.boolean().default(false).describe("Shown in the statement; every other case is hidden"),
    call: z.string().optional(),
    args: z.union([z.record(z.string(), z.unknown()), z.string(), z.null()], {
      error: "a map from each parameter's name to its value",
    }),
    expect: z.unknown().optional().describe("The return value; left out, the reference's"),
    prints: text.optional(),
    after: z.record(z.string(), z.unknown()).optional(),
    raises: z.string().optional(),
    points: z.number().min(0).default(1),
    feedback: translated.optional(),
  }),
);
