import { lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { importing } from "../messages/import.ts";
import { type Content, Unusable } from "./imported.ts";

/** Writes a new folder whole or not at all. `check` sees it before it takes its name. */
export async function writeFolder(
  folder: string,
  files: [path: string, content: Content][],
  check: (staged: string) => void = () => {},
): Promise<void> {
  if (lstatSync(folder, { throwIfNoEntry: false })) throw new Unusable((lang) => importing[lang].exists(folder));
  mkdirSync(dirname(folder), { recursive: true });
  const holder = mkdtempSync(join(dirname(folder), ".partial-"));
  const staged = join(holder, basename(folder));
  try {
    for (const [path, content] of files)
      writeNew(staged, path, typeof content === "function" ? await content() : content);
    check(staged);
    renameSync(staged, folder);
  } finally {
    rmSync(holder, { recursive: true, force: true });
  }
}

function writeNew(folder: string, path: string, content: string | Uint8Array): void {
  const badName = (): Unusable => new Unusable((lang) => importing[lang].badName(path));
  if (path.split("/").some((part) => /^\.{0,2}$|[\\\0]/.test(part))) throw badName();
  try {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { flag: "wx" });
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw ["EEXIST", "ENOTDIR", "EISDIR", "ENAMETOOLONG"].includes(code) ? badName() : error;
  }
}
