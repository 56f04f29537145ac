import { readdirSync, statSync } from "node:fs";
import { encodeBytes } from "../support/bytes.ts";
import type { ProblemFiles } from "./files.ts";
import { ProblemError, type ProvidedFile } from "./problem.ts";

export const PROVIDED_FOLDER = "provided";

const MOST_FILES = 100;
const MOST_MEGABYTES = 8;
const MOST_DEPTH = 8;
/** Matches hidden files, and what an editor, a compiler or a file manager leaves behind. */
const LEFTOVER = /^\.|~$|^(__pycache__|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$|\.(class|pyc|o|gch)$/i;

/** The files of provided/, in the order of their names. */
export function readProvided(files: ProblemFiles): ProvidedFile[] {
  if (!files.has(PROVIDED_FOLDER) || !statSync(files.path(PROVIDED_FOLDER)).isDirectory()) return [];
  const place = { file: files.path(PROVIDED_FOLDER) };
  const provided: ProvidedFile[] = [];
  let bytes = 0;
  for (const { name, size } of filesUnder(place.file)) {
    bytes += size;
    if (provided.length === MOST_FILES)
      throw new ProblemError(place, `expected at most ${MOST_FILES} files, found more. Remove some.`);
    if (bytes > MOST_MEGABYTES * 2 ** 20)
      throw new ProblemError(
        place,
        `${name} takes this folder over its limit of ${MOST_MEGABYTES} MB. Make it smaller.`,
      );
    provided.push({ name: name.normalize(), bytes: encodeBytes(files.verbatim(`${PROVIDED_FOLDER}/${name}`)) });
  }
  return provided;
}

/** Each file by its path from the folder, without leftovers. */
export function* filesUnder(folder: string, depth = 0): Generator<{ name: string; size: number }> {
  if (depth > MOST_DEPTH)
    throw new ProblemError({ file: folder }, `expected at most ${MOST_DEPTH} levels of folders. Move these files up.`);
  for (const name of readdirSync(folder).sort()) {
    if (LEFTOVER.test(name)) continue;
    const stats = statSync(`${folder}/${name}`, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) yield { name, size: stats?.size ?? 0 };
    else for (const file of filesUnder(`${folder}/${name}`, depth + 1)) yield { ...file, name: `${name}/${file.name}` };
  }
}
