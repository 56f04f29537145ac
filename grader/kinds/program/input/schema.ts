import * as z from "zod";
import { CONSTRAINTS, identifierSchema, itemsSchema, strict, text } from "../../../problem/schema.ts";

const { interval, range, length, oneOf, chars, cells, sorted, unique, uniqueBy } = CONSTRAINTS;
const SINGLE_NAMES = ["int", "bigint", "float", "str", "char"] as const;
const typeError = { error: `one of the types ${SINGLE_NAMES.join(", ")}, list, tuple, record, grid` };

const digits = z.int().min(1).max(40).optional().describe("Zeros in front make up this many digits");
const separator = z.string().min(1).optional().describe("What stands between the items; a space when left out");
const until = text.optional().describe("What follows the last item, such as 0 or end");
const kind = <Name extends string>(name: Name, shape: z.core.$ZodLooseShape) =>
  strict({ type: z.literal(name), ...shape });

const value: z.ZodType = z
  .lazy(() => z.union([z.enum(SINGLE_NAMES, typeError), constrained()], typeError))
  .meta({ id: "input-value" });

function constrained(): z.ZodType {
  return z.discriminatedUnion(
    "type",
    [
      kind("int", { range, oneOf, digits }),
      kind("bigint", { range, oneOf, digits }),
      kind("float", {
        range,
        oneOf,
        decimals: z.int().min(0).max(15).optional().describe("The most decimal places that it has"),
      }),
      kind("str", {
        length,
        oneOf,
        chars,
        spacing: z.enum(["single", "any"]).optional().describe("With any, spaces may be doubled, and at the ends"),
      }),
      kind("char", { oneOf, chars }),
      kind("list", {
        of: value,
        length,
        sorted,
        unique,
        uniqueBy,
        separator,
        until,
        perLine: z.boolean().optional().describe("Each item has a line of its own"),
      }),
      kind("tuple", { items: itemsSchema(value, 1), separator }),
      kind("record", { fields: z.record(identifierSchema, value), separator }),
      kind("grid", { rows: interval.optional(), cols: interval.optional(), cells, of: value.optional(), separator }),
    ],
    typeError,
  );
}

const entries: z.ZodType = z.lazy(() => z.array(entry).min(1)).meta({ id: "input-lines" });

export const lineSchema = z.record(identifierSchema, value);

export const blockSchema = strict({
  repeat: interval.optional().describe("How many times, such as n or 1..20"),
  until: text.optional().describe("The line that follows the last time, such as 0 0"),
  lines: z.array(z.unknown()).min(1),
});

export const choiceSchema = strict({ either: z.array(z.unknown()).min(2) });

const entry = z.union([
  lineSchema,
  blockSchema.extend({ lines: entries }),
  choiceSchema.extend({ either: z.array(z.union([lineSchema, entries])).min(2) }),
]);

/** It is for editors, and refuses nothing. Loading checks each entry against its own form, which gives clearer errors. */
export const inputSchema = entries.optional().catch(undefined);
