import * as z from "zod";
import { LANGS } from "../../messages/lang.ts";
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
    role: z.enum(ROLES),
    lang: z.enum(LANGS).nullable(),
  })
  .meta({ id: "User" });
