import { existsSync, realpathSync, statSync } from "node:fs";
import { relative, sep } from "node:path";
import { UsageError } from "../../messages/errors.ts";
import { intake } from "../../messages/intake.ts";
import { listFolder } from "./folder.ts";
import { BadFileError, causeOf, type Item } from "./item.ts";
import { Allowance, listZip, zipAt } from "./zip.ts";

export const MOST = { entries: 100_000, megabytes: 2048 };

export interface Listing {
  items: Item[];
  /** Absent for a zip. */
  folder?: string;
  close(): void;
}

/** Lists the folder or the zip that the instructor named. */
export async function openClass(path: string, ignore: string[]): Promise<Listing> {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return openFolder(realpathSync(path), ignore);
    if (!stats.isFile()) throw new BadFileError((say) => say.special);
    return await openZip(path);
  } catch (error) {
    throw new UsageError(complaint(path, error));
  }
}

function openFolder(folder: string, ignore: string[]): Listing {
  const ignored = ignore
    .filter((path) => existsSync(path))
    .map((path) => relative(folder, realpathSync(path)).replaceAll(sep, "/").normalize());
  return { items: listFolder(folder, ignored), folder, close: () => {} };
}

async function openZip(path: string): Promise<Listing> {
  const zip = await zipAt(path);
  try {
    return { items: await listZip(async () => zip, [], new Allowance(MOST)), close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

function complaint(path: string, error: unknown): string {
  if (error instanceof BadFileError)
    return `${path} was refused: ${error.why(intake.en)}. If you trust it, unpack it and name the folder.`;
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR")
    return `There is no folder or zip ${path}. Check its name, and the folder that you are in.`;
  if (code) return `Cannot read ${path} (${code}). Check its permissions.`;
  return `${path} is neither a folder nor a whole zip (${causeOf(error)}). Download it again, or unpack it and name the folder. For one file, use juiz judge.`;
}
