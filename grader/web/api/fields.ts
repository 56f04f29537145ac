import * as z from "zod";
import { LANGS } from "../../messages/lang.ts";
import type { Actor } from "../../service/courses/permissions.ts";
import { ROLES } from "../../service/storage/tables.ts";

/** Text that any database stores as it is. */
export const text = (most: number) =>
  z
    .string()
    .max(most)
    .regex(/^[^\0\p{Cs}]*$/u);
/** Something that a person typed, and did not leave blank. */
export const phrase = (most: number) => text(most).trim().min(1);
export const id = text(200).min(1);
export const password = z.string().max(1000);

export const file = z.object({ filename: text(255).min(1), source: z.string() });

/** The answer of a route that gives only the id of what it created. */
export const newIdOf = async ({ newId }: { newId: string }): Promise<{ id: string }> => ({ id: newId });

export const userShape = z
  .object({
    id: z.string(),
    username: z.string(),
    name: z.string(),
    role: z
      .enum(ROLES)
      .describe("In the course of the route. Outside any course it is the role in `default`, or else student"),
    lang: z.enum(LANGS).nullable(),
  })
  .meta({ id: "User" });

export function userView({ user: { id, username, name, lang }, role = "student" }: Actor): z.output<typeof userShape> {
  return { id, username, name, role, lang };
}

export const sectionName = phrase(200);
export const sectionList = z.array(sectionName).max(200);

/** The query of a list that staff can limit to one section. call.ts reads it for every route. */
export const bySection = z.object({
  section: text(200).optional().describe("For staff: only the students of this section"),
});

export const usernames = z.array(z.string());
export const instant = z.iso.datetime();
export const typedInstant = text(40).describe(
  "Such as 2027-03-05T23:59, in the assignment's time zone unless it has an offset",
);

/** A page's query as a form sends it, which is with its empty fields too. */
export function formQuery<Query>(shape: z.ZodType<Query>): z.ZodType<Query> {
  return z.preprocess(
    (given) => Object.fromEntries(Object.entries(given as object).filter(([, value]) => value !== "")),
    shape,
  );
}
