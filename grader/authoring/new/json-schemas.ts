import * as z from "zod";
import { casesSchema, problemSchema } from "../../load/schema.ts";
import { languagesSchema } from "../../problem/language-settings.ts";
import { solutionsSchema } from "../../problem/schema.ts";

const SCHEMAS = { problem: problemSchema, cases: casesSchema, solutions: solutionsSchema, languages: languagesSchema };

/** JSON Schemas for editors, by the name of the YAML file. Draft 7 is the one that every editor reads. */
export function jsonSchemas(): Record<string, object> {
  return Object.fromEntries(
    Object.entries(SCHEMAS).map(([name, schema]) => [name, z.toJSONSchema(schema, { io: "input", target: "draft-7" })]),
  );
}
