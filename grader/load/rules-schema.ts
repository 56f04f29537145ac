import * as z from "zod";
import { strict } from "../problem/schema.ts";

const NAME = "a name such as sorted, .sort, math.sqrt or std::sort";
const names = z.array(
  z.string({ error: NAME }).regex(/^\.[\p{L}\d_$]+$|^[\p{L}_$@][\p{L}\d_$+-]*((\.|::?|\/)[\p{L}\d_$+-]+)*$/u, NAME),
);
const demand = z.enum(["require", "forbid", "allow"]).optional();

const codeRuleKeys = {
  banned: names.default([]).describe("Names, .methods, imports, keywords and constructs that a submission may not use"),
  require: names.optional().describe("Constructs and keywords that must be used, and names that must be called"),
  recursion: demand.describe("Recursion, directly or through a helper"),
  loops: demand.describe("Every kind of loop, comprehensions included"),
  lines: z.int().min(1).optional().describe("The most lines of code that a function may have, with its first"),
};

const rulesByFunction = z
  .record(
    z.string().regex(/^[\p{L}_][\p{L}\d_]*(\.[\p{L}_][\p{L}\d_]*)?$/u, "a function's name, or Class.method"),
    strict(codeRuleKeys),
  )
  .optional()
  .describe("Rules for one function, class or Class.method");

const rule = z.enum(["forbid", "warn", "allow"]);

export const rulesSchema = strict({
  printing: rule.default("warn"),
  mutation: rule.default("warn"),
  memory: rule.optional().describe("In C and C++, an invalid access or other undefined behaviour"),
  leaks: rule.optional().describe("In C and C++, memory that is neither freed nor part of the answer"),
  ...codeRuleKeys,
  functions: rulesByFunction,
}).prefault({});
