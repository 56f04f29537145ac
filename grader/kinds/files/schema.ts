import * as z from "zod";
import { strict, text, typeSchema } from "../../problem/schema.ts";

const declaredFile = strict({
  holds: typeSchema.describe("The value that is generated and written in it, an item on each line"),
  name: z.string().optional().describe("Where a parameter names the file: its name in generated inputs"),
  header: text.optional().describe("Its first line"),
  separator: z
    .union([z.string(), z.array(z.string()).min(1)], {
      error: 'quoted text such as ";", or a list with one for each depth',
    })
    .optional()
    .describe("Between the values of one item"),
  between: z.string().optional().describe("Between items, in place of a line end"),
});

export const FILE_PROBLEM_KEYS = {
  files: z
    .record(z.string(), declaredFile)
    .optional()
    .describe("The files of generated inputs, each under its name or that of the parameter which names it"),
  writes: z
    .array(text)
    .optional()
    .describe("The files that are compared with the reference's, or the parameters that name them"),
};

const contents = z.union([text, z.null(), strict({ file: z.string() }), strict({ binary: z.string() })], {
  error: "the file's text, or { file: PATH } or { binary: PATH }",
});

export const FILE_CASE_KEYS = {
  files: z
    .record(z.string(), contents, { error: "a map from each file's name to its text" })
    .optional()
    .describe("What the run finds in its folder"),
  writes: z
    .union([z.record(z.string(), contents), z.array(text)], {
      error: "a map from each file's name to its text, or a list of names",
    })
    .optional()
    .describe("What the run must leave in its folder; a list of names takes the reference's contents"),
  continues: z.boolean().optional().describe("It starts with the files that the program left in the case above"),
};
