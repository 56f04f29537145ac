import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";

export type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Whoever reads the path finds the old file or the whole new one, even if this process is killed. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  const partial = join(dirname(path), `.${basename(path).slice(0, 40)}.${randomUUID()}.partial`);
  await mkdir(dirname(path), { recursive: true });
  try {
    if (typeof content === "string" || content instanceof Uint8Array) await writeFile(partial, content);
    else await pipeline(content, createWriteStream(partial));
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}
