import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "../../messages/errors.ts";
import { jsonSchemas } from "./json-schemas.ts";
import { programTemplateFiles } from "./program-template.ts";
import { type ReferenceLanguage, SCHEMAS_FOLDER, templateFiles } from "./template.ts";

export interface NewProblem {
  id: string;
  folder: string;
  /** Those to edit, by their path in the folder. */
  files: string[];
}

export const PROBLEM_ID = /^[\p{L}\d][\p{L}\d_-]{0,99}$/u;

/** Writes a problem that verifies, in a folder that must not exist yet. */
export function writeNewProblem(
  name: string,
  problems: string,
  reference: ReferenceLanguage,
  isProgram = false,
): NewProblem {
  const id = name.normalize();
  if (!PROBLEM_ID.test(id)) throw new UsageError((say) => say.newProblem.badId(id));
  const folder = join(problems, id);
  const files = (isProgram ? programTemplateFiles : templateFiles)(reference);
  const schemas = Object.entries(jsonSchemas()).map(
    ([file, schema]) => [`${SCHEMAS_FOLDER}/${file}.json`, `${JSON.stringify(schema)}\n`] as const,
  );
  claim(folder);
  try {
    for (const [path, text] of [...Object.entries(files), ...schemas]) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw cannotWrite(folder, error);
  }
  return { id, folder, files: Object.keys(files) };
}

function claim(folder: string): void {
  try {
    mkdirSync(dirname(folder), { recursive: true });
    mkdirSync(folder);
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && path === folder) throw new UsageError((say) => say.newProblem.exists(folder));
    throw cannotWrite(folder, error);
  }
}

function cannotWrite(folder: string, error: unknown): UsageError {
  return new UsageError((say) => say.usage.cannotWrite(folder, (error as NodeJS.ErrnoException).code ?? ""));
}
