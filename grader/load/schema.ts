import * as z from "zod";
import { FILE_CASE_KEYS, FILE_PROBLEM_KEYS } from "../kinds/files/schema.ts";
import { KINDS } from "../kinds/kinds.ts";
import { strict, text, translated } from "../problem/schema.ts";
import { rulesSchema } from "./rules-schema.ts";

/** The keys that the kinds of exercise add to a file. Each kind reads its own from the YAML, so they need no type. */
function keysOfKinds(which: "problemKeys" | "caseKeys"): Record<never, never> {
  return Object.assign({}, ...KINDS.map((kind) => kind.read[which]));
}

const amount = (example: string) => z.string({ error: `an amount with its unit, such as ${example}` });

export const problemSchema = strict({
  format: z.literal(1, { error: "format 1 (a higher one needs a newer Juiz)" }).default(1),
  title: translated,
  statement: translated,
  ...keysOfKinds("problemKeys"),
  ...FILE_PROBLEM_KEYS,
  rules: rulesSchema,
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
        strict({
          weight: z.number().min(0).max(1).optional(),
          runs: z.int().min(1).max(100_000).optional(),
          use: z
            .enum(["grade", "explain"])
            .optional()
            .describe("With explain, generated inputs change no verdict and no score"),
        }),
      ],
      { error: "false, or a map with weight, runs and use" },
    )
    .default(true),
  languages: z.array(z.string()).min(1).optional(),
  visibility: z.enum(["hidden", "statement", "open"]).default("hidden"),
  exam: z.boolean().default(false).describe("Students see verdicts only"),
  why: z.boolean().default(true).describe("On the site, students may ask where their code goes wrong"),
  pack: z.boolean().default(false).describe("Set by juiz pack: this is a student's copy"),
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
    ...keysOfKinds("caseKeys"),
    ...FILE_CASE_KEYS,
    group: text.optional().describe("The cases of a group score only if all of them pass"),
    points: z.number().min(0).default(1),
    feedback: translated.optional(),
    picture: strict({ lines: z.array(z.string()), note: translated.optional() })
      .optional()
      .describe("Drawn beside the case, in place of the reference's"),
  }),
);
