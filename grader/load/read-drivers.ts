import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { gunzipSync } from "node:zlib";
import { isTextFunction } from "../kinds/program/reference.ts";
import { languageOfFile } from "../languages/languages.ts";
import type { ProblemFiles } from "../problem/files.ts";
import { type Driver, type Problem, ProblemError } from "../problem/problem.ts";
import { hasCalls } from "../problem/signature.ts";
import { refuseUntested } from "../problem/tested-languages.ts";
import type { YamlNode } from "../problem/yaml/node.ts";
import { encodeBytes } from "../support/bytes.ts";
import { decodeText } from "../support/encoding.ts";

type Context = Pick<Problem, "needs" | "languageSettings" | "referenceFile" | "pack">;

/** The ending that a pack adds to a driver's name. It holds the driver compressed, so that nobody reads it by chance. */
export const PACKED_DRIVER = ".gz";

const MOST_BYTES = 4 * 2 ** 20;

/** A whole program's drivers, by the id of their language. */
export function readDrivers(files: ProblemFiles, root: YamlNode, problem: Context): Record<string, Driver> {
  const drivers: Record<string, Driver> = {};
  for (const stored of problem.needs.main ? readdirSync(files.folder).sort() : []) {
    const name = problem.pack ? basename(stored, PACKED_DRIVER) : stored;
    const language = /^driver\.[\w+]+$/.test(name) ? languageOfFile(name, problem) : undefined;
    if (!language) continue;
    const fault = (cause: string): ProblemError => new ProblemError({ file: files.path(stored) }, cause);
    if (hasCalls(problem.needs)) throw fault("a driver cannot stand beside functions or classes. Remove one.");
    if (!language.driving) throw fault(`a driver cannot be built in ${language.name}. Remove it, or rename it.`);
    const rival = drivers[language.id];
    if (rival) throw fault(`there is a ${rival.name} too. Keep one driver for ${language.name}.`);
    const text = name === stored ? files.text(name) : unpacked(files, stored);
    if (language.startsProgram?.(text) === false) throw fault("a driver needs a main, and this has none. Add one.");
    drivers[language.id] = { name, text };
  }
  const ids = Object.keys(drivers);
  if (ids.length > 0) refuseUntested(root, ids, "there is no driver in it. Add one");
  checkReferenceHasDriver(drivers, files, problem);
  return drivers;
}

function unpacked(files: ProblemFiles, name: string): string {
  const bytes = encodeBytes(files.verbatim(name));
  try {
    return decodeText(gunzipSync(bytes, { maxOutputLength: MOST_BYTES }));
  } catch {
    throw new ProblemError({ file: files.path(name) }, "this file is damaged. Get the pack again.");
  }
}

/** Without its driver a reference would print nothing, and that would pass for the right output. */
function checkReferenceHasDriver(drivers: Record<string, Driver>, files: ProblemFiles, problem: Context): void {
  const { referenceFile: file } = problem;
  const [driver] = Object.values(drivers);
  const language = file === undefined ? undefined : languageOfFile(file, problem);
  if (!file || !driver || !language || drivers[language.id]) return;
  if (isTextFunction({ name: file, text: files.text(basename(file)) })) return;
  const fix = `Add driver${language.extensions[0]}, or write the reference in the language of ${driver.name}.`;
  throw new ProblemError({ file }, `the reference is built with a driver, and ${language.name} has none. ${fix}`);
}
