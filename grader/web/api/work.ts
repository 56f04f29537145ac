// The body of a request that hands in code.

import { z } from "zod";
import type { SubmittedFile } from "../../judge/admission/pool.ts";
import type { Lang } from "../../messages/lang.ts";
import { placement } from "../../messages/placement.ts";
import type { NewSubmission } from "../../service/submissions/submit.ts";
import { closest } from "../../support/text.ts";
import { file, id, typedInstant } from "./fields.ts";

/** More than the judge takes, because some may be junk. */
const MOST_FILES = 2000;

const code = {
  problem: id,
  ...file.partial().shape,
  files: z
    .array(file.loose())
    .min(1)
    .max(MOST_FILES)
    .optional()
    .describe("In place of filename and source. A filename may be a path, such as src/Main.java"),
  encoding: z
    .enum(["text", "base64"])
    .default("text")
    .describe("Of every source. With base64, a file may be in any encoding, or be a zip"),
};

const place = {
  assignment: id.optional().describe("By default, the first to close. Work is refused if the one named has closed"),
  practice: z.boolean().optional().describe("It must count in no assignment. It is refused if one has the problem now"),
};

const forStudent = {
  username: id,
  receivedAt: typedInstant.optional().describe("The time that counts. By default it is now"),
};

type Code = z.output<z.ZodObject<typeof code>>;

/** A key that is not known is let through, as it always was, and `warningsOn` names it. */
export const work = z.looseObject({ ...code, ...place }).superRefine((body, context) => {
  if (body.practice && body.assignment !== undefined)
    context.addIssue({ code: "unrecognized_keys", keys: ["assignment"], path: ["practice"] });
  checkFiles(body, context);
});

export const workForStudent = z.strictObject({ ...code, ...forStudent }).superRefine(checkFiles);

function checkFiles(body: Code, context: z.RefinementCtx): void {
  const { files, source, encoding } = body;
  for (const key of ["filename", "source"] as const) {
    if (!files && body[key] === undefined)
      context.addIssue({ code: "invalid_type", expected: "string", input: undefined, path: [key] });
    if (files && body[key] !== undefined) context.addIssue({ code: "unrecognized_keys", keys: [key], path: ["files"] });
  }
  for (const [index, one] of (files ?? [{ source }]).entries())
    if (encoding === "base64" && !z.base64().safeParse(one.source).success)
      context.addIssue({ code: "custom", path: files ? ["files", index, "source"] : ["source"] });
}

export function filesOf({ filename = "", source = "", files, encoding }: Code): SubmittedFile[] {
  return (files ?? [{ filename, source }]).map((one) => ({
    filename: one.filename,
    source: Buffer.from(one.source, encoding === "text" ? "utf8" : "base64"),
  }));
}

export function workOf(body: z.output<typeof work>): NewSubmission {
  return { problem: body.problem, assignment: body.assignment, practice: body.practice, files: filesOf(body) };
}

const MOST_WARNINGS = 10;
const LONGEST_KEY = 60;

export const warnings = z
  .array(z.string())
  .describe("A sentence for each key of the request that was not known, and was ignored");

export function warningsOn(body: z.output<typeof work>, lang: Lang): string[] {
  const say = placement[lang];
  const unknown = (given: object, shape: object, above = "") =>
    Object.keys(given)
      .filter((key) => !Object.hasOwn(shape, key))
      .slice(0, MOST_WARNINGS)
      .map((key) => key.slice(0, LONGEST_KEY))
      .map((key) => {
        const known = Object.keys(shape);
        const meant = closest(key, known) ?? known.find((one) => key.toLowerCase().startsWith(one));
        const advice = Object.hasOwn(forStudent, key) ? say.forStudentRoute : meant && say.meantKey(meant);
        return [say.unknownKey(above + key), advice].filter(Boolean).join(" ");
      });
  const inFiles = (body.files ?? []).flatMap((one) => unknown(one, file.shape, "files."));
  return [...new Set([...unknown(body, { ...code, ...place }), ...inFiles])].slice(0, MOST_WARNINGS);
}
