import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { UsageError } from "../../messages/errors.ts";
import { requireWritableFolder } from "../../report/writable.ts";
import { DATABASE_FILE, existingFile, explained } from "./database.ts";
import { BUSY_MS } from "./sqlite.ts";

/**
 * Makes `out` a data folder that holds the database as it was at one moment, and gives the new file. It migrates
 * nothing, so it is safe before an upgrade.
 */
export function backUp(data: string, out: string): string {
  const source = existingFile(data);
  const target = join(out, DATABASE_FILE);
  const partial = `${target}.partial`;
  requireWritableFolder(out);
  try {
    mkdirSync(out, { recursive: true, mode: 0o700 });
    // The folder must be empty, because a journal left there by another database would be applied to this one.
    if (readdirSync(out).length > 0) throw new UsageError(`${out} is not empty. Give each backup a new folder.`);
  } catch (error) {
    throw explained(error, out);
  }
  const descriptor = openSync(partial, "wx", 0o600);
  try {
    copy(source, partial);
    fsyncSync(descriptor);
    renameSync(partial, target);
    return target;
  } catch (error) {
    throw explained(error, source);
  } finally {
    closeSync(descriptor);
    rmSync(partial, { force: true });
  }
}

function copy(source: string, target: string): void {
  const connection = new Libsql(source);
  try {
    connection.exec(`pragma busy_timeout = ${BUSY_MS}`);
    connection.prepare("vacuum into ?").run([target]);
  } finally {
    connection.close();
  }
}
