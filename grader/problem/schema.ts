import * as z from "zod";
import { programSchema } from "./program-schema.ts";
import { strict } from "./validate.ts";

export { strict };

// YAML reads a bare `2048` or `true` as a number or a boolean; where text is meant, the typed text is what counts.
export const text = z.union([z.string(), z.number(), z.boolean()], { error: "text" });

const translated = z.union(
  [
    text,
    strict({ en: text.optional(), pt: text.optional() }).refine((texts) => Object.keys(texts).length > 0, "en or pt"),
  ],
  { error: "text under en or pt" },
);

const identifier = z.string().regex(/^[\p{L}_][\p{L}\d_]*$/u, "a name made of letters, digits and _");
const interval = z.union([z.string(), z.number()], { error: "a range such as 1..200" });
const oneOf = z.array(z.unknown()).min(1).optional().describe("The only values allowed, simplest first");
const bits = z.literal(64).optional().describe("Makes it 64 bits wide in C, C++ and Java, whatever its range");
const range = interval.optional().describe("Such as -5..5, 1..10^9 or 0..len(items)");
const length = interval.optional().describe("Such as 0..20 or len(other)");

const TYPE_NAMES = [
  ...["int", "bigint", "float", "bool", "str"],
  ...["list", "set", "tuple", "dict", "optional", "grid", "record", "generator", "any", "none"],
] as const;
const typeError = { error: `one of the types ${TYPE_NAMES.join(", ")}` };

const type: z.ZodType = z.lazy(() => z.union([z.enum(TYPE_NAMES), constrained({})], typeError)).meta({ id: "type" });
const form = z.enum(["list", "tuple"]);
const sequence = {
  of: type.optional(),
  length,
  sorted: z.boolean().optional(),
  unique: z.boolean().optional(),
  uniqueBy: z.union([z.number(), z.string()]).optional().describe("The position or field that no two items share"),
  order: z.literal("any").optional().describe("An answer's items may come in any order"),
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
      kind("str", { length, oneOf, chars: text.optional().describe("Each character as written") }),
      kind("list", {
        ...sequence,
        as: z.union([form, z.array(form).min(1)], { error: "list, tuple or [list, tuple]" }).optional(),
      }),
      kind("set", { of: type.optional(), length }),
      kind("tuple", { items: z.array(type).optional(), ...sequence }),
      kind("dict", { keys: type.optional(), values: type.optional(), length }),
      kind("optional", { of: type }),
      kind("grid", {
        rows: interval.optional(),
        cols: interval.optional(),
        cells: z.union([text, z.array(text).min(1)], { error: 'quoted characters such as ".#", or a list' }).optional(),
        of: type.optional(),
        as: form.optional(),
      }),
      kind("record", {
        fields: z.record(identifier, type),
        class: identifier.optional().describe("Its class in Python; left out, it is a dict"),
      }),
      kind("generator", {
        of: type.optional(),
        order: sequence.order,
        take: z.int().min(1).optional().describe("How many items to take"),
      }),
      kind("any", { of: type.optional().describe("Lists nested to any depth, with these at the bottom") }),
      kind("none"),
    ],
    typeError,
  );
}

const passing = {
  default: z.unknown().optional().describe("An argument that equals it is left out of the call"),
  keyword: z.boolean().optional().describe("Passed by name"),
};
const parameter = z
  .lazy(() => z.union([z.enum(TYPE_NAMES), constrained(passing)], typeError))
  .meta({ id: "parameter" });
const params = z.record(identifier, parameter).nullish();
const prints = z.boolean().optional().describe("What it prints is part of its answer");
const raises = z.array(identifier).optional().describe("The exceptions that are part of its answer");

const signature = strict({
  params,
  returns: type.optional(),
  prints,
  changes: z.array(identifier).optional().describe("The parameters that the function must change in place"),
  raises,
});

const method = strict({ params: z.record(identifier, type).nullish(), returns: type.optional(), raises }).nullable();
const classSignature = strict({
  params,
  raises,
  prints,
  methods: z.record(identifier, method).optional(),
  attributes: z.record(identifier, type).optional(),
});

const rule = z.enum(["forbid", "warn", "allow"]).default("warn");
const bannedName = "a name such as sorted, .sort, math.sqrt or std::sort";
const banned = z
  .array(
    z
      .string({ error: bannedName })
      .regex(/^\.[\p{L}\d_$]+$|^[\p{L}_$@][\p{L}\d_$+-]*((\.|::?|\/)[\p{L}\d_$+-]+)*$/u, bannedName),
  )
  .default([])
  .describe("Names, .methods and imports that a submission may not use");
const amount = (example: string) => z.string({ error: `an amount with its unit, such as ${example}` });

export const problemSchema = strict({
  format: z.literal(1, { error: "format 1 (a higher one needs a newer Juiz)" }).default(1),
  title: translated,
  statement: translated,
  functions: z.record(identifier, signature).optional(),
  classes: z.record(identifier, classSignature).optional(),
  program: programSchema.nullish().describe("A whole program, from standard input to standard output"),
  rules: strict({ printing: rule, mutation: rule, banned }).prefault({}),
  limits: strict({
    time: z
      .union([amount("2s"), z.record(z.string(), amount("2s"))], {
        error: "an amount with its unit, such as 2s or 500ms",
      })
      .default("2s")
      .describe("CPU time for each call; or a map from language to time, with a default"),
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
  exam: z.boolean().default(false).describe("Students see verdicts only"),
  pack: z.boolean().default(false).describe("Set by juiz pack: this is a student's copy"),
});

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

const step = strict({
  call: z.string().describe("A method or an attribute"),
  args: z.record(z.string(), z.unknown()).nullish(),
  expect: z.unknown().optional(),
  raises: z.string().optional(),
});

export const casesSchema = z.array(
  strict({
    name: text.optional(),
    example: z.boolean().default(false).describe("Shown in the statement; every other case is hidden"),
    call: z.string().optional(),
    args: z
      .union([z.record(z.string(), z.unknown()), z.array(text), z.string(), z.null()], {
        error: "a map from each parameter's name to its value",
      })
      .optional(),
    input: text.optional().describe("For a whole program: its standard input"),
    output: text.optional().describe("For a whole program: what it prints; left out, the reference's"),
    steps: z.array(step).optional().describe("For a class: what is done to the object"),
    expect: z.unknown().optional().describe("The return value; left out, the reference's"),
    prints: text.optional(),
    after: z.record(z.string(), z.unknown()).optional(),
    raises: z.string().optional(),
    group: text.optional().describe("The cases of a group score only if all of them pass"),
    points: z.number().min(0).default(1),
    feedback: translated.optional(),
    picture: strict({ lines: z.array(z.string()), note: translated.optional() })
      .optional()
      .describe("Drawn beside the case, in place of the reference's"),
  }),
);
