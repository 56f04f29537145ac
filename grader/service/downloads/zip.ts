import type { PassThrough } from "node:stream";
import { Readable } from "node:stream";
import { ZipFile } from "yazl";
import type { Submission } from "../../judge/submission.ts";

export type ZipEntry = readonly [path: string, content: string | Uint8Array];

/** It takes the entries only as fast as it is read, so a whole class's code is never in memory at once. */
export async function* zipOf(entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>): AsyncIterable<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  zip.on("error", (error) => output.destroy(error));
  const add = async (): Promise<void> => {
    for await (const [path, content] of entries) {
      if (output.destroyed) return;
      await new Promise<void>((resolve) => {
        output.once("close", resolve);
        zip.addReadStreamLazy(path, (give) => {
          output.off("close", resolve);
          give(null, Readable.from([Buffer.from(content)]));
          resolve();
        });
      });
    }
    zip.end();
  };
  add().catch((error) => output.destroy(error));
  yield* output;
}

/** A submission's files as entries under a folder. No name that a student chose can lead out of it. */
export function filesUnder(folder: string, { others = [], ...entry }: Submission): ZipEntry[] {
  return [entry, ...others].map(({ filename, source }) => [
    `${folder}/${filename.split(/[/\\]/).map(pathPart).join("/")}`,
    source,
  ]);
}

/** One part of a path, which any system can unpack. */
export function pathPart(name: string): string {
  return name.replace(/[/\\:*?"<>|\p{Cc}]/gu, "_").replace(/^\.{0,2}$/, "_");
}
