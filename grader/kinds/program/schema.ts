import * as z from "zod";
import { identifierSchema, typeSchema } from "../../problem/schema.ts";
import { strict } from "../../problem/validate.ts";
import { inputSchema } from "./input/schema.ts";

const margin = z.number().min(0);

const source = z.string().describe("A file or a folder, in the problem's folder");
const args = z.array(z.union([z.string(), z.number(), z.boolean()], { error: "text" })).optional();
const main = z.string().optional().describe("Which of several sources starts it");

export const programSchema = strict({
  prompts: z
    .enum(["ignore", "keep"])
    .optional()
    .describe("The input is typed a line at a time, and prompts are ignored or judged"),
  input: inputSchema.describe("The lines of the input, from which inputs are generated and cases are checked"),
  variables: z
    .record(identifierSchema, typeSchema)
    .optional()
    .describe("The variables that the program starts by setting, and that each run changes"),
  compare: z.enum(["lines", "tokens", "exact"]).default("lines"),
  ignore: z.array(z.enum(["case"])).default([]),
  tolerance: z
    .union([margin, strict({ absolute: margin.optional(), relative: margin.optional() })], {
      error: "a number such as 1e-6, or a map with absolute and relative",
    })
    .optional()
    .describe("For tokens that are numbers"),
  validator: z
    .union(
      [
        z.string(),
        strict({
          source,
          protocol: z.enum(["kattis", "mooshak"]).default("kattis"),
          args,
          main,
        }),
      ],
      { error: "a file's name, or a map with source and protocol" },
    )
    .optional()
    .describe("A program that rules on each output"),
  interactor: z
    .union([z.string(), strict({ source, args, main })], { error: "a file's name, or a map with source" })
    .optional()
    .describe("A program that talks to each run and rules on it, in Kattis's protocol"),
  presentation: strict({
    covers: z.array(z.enum(["spacing", "case"])).default(["spacing", "case"]),
    earns: z.number().min(0).max(1).default(0).describe("A share of the points"),
  }).prefault({}),
});
