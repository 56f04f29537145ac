import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** The programs of this name on PATH, in its order; or the one at this absolute path. */
export function programsNamed(name: string): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const endings = process.platform === "win32" ? ["", ".exe"] : [""];
  const places = isAbsolute(name)
    ? [name]
    : folders.flatMap((folder) => endings.map((end) => join(folder, name + end)));
  return places.filter(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
