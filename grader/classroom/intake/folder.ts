import { closeSync, constants, fstatSync, lstatSync, openSync, readdirSync, readSync } from "node:fs";
import type { Item } from "./item.ts";
import { decodeName, isJunk } from "./names.ts";

/** All that is under `root`, junk apart. Paths on disk are bytes, because a name need not be UTF-8. */
export function listFolder(root: string, ignored: string[], isLeftOut = isJunk): Item[] {
  const items: Item[] = [];
  const visit = (folder: Buffer, above: string[]): void => {
    for (const raw of readdirSync(folder, "buffer").sort(Buffer.compare)) {
      const name = decodeName(raw);
      const place = Buffer.concat([folder, Buffer.from("/"), raw]);
      const path = [...above, name];
      if ((isLeftOut(name) && name !== ".git") || ignored.includes(path.join("/"))) continue;
      const item = describe(place, path);
      if (name === ".git") item.kind = "repository";
      items.push(item);
      try {
        if (item.kind === "folder") visit(place, path);
      } catch (error) {
        item.failure = error;
      }
    }
  };
  visit(Buffer.from(root), []);
  return items;
}

function describe(place: Buffer, path: string[]): Item {
  const item: Item = { path, kind: "file", read: async (most) => readStart(place, most) };
  try {
    const stats = lstatSync(place);
    if (stats.isDirectory()) return { ...item, kind: "folder" };
    if (stats.isFile()) return { ...item, size: stats.size, modifiedAt: stats.mtime.toISOString() };
    return { ...item, refusal: stats.isSymbolicLink() ? (say) => say.link : (say) => say.special };
  } catch (failure) {
    return { ...item, failure };
  }
}

/** It neither follows a link nor waits on a pipe, should one have taken the file's place. */
export function readStart(place: Buffer | string, most: number): Buffer {
  const descriptor = openSync(place, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const buffer = Buffer.alloc(Math.min(fstatSync(descriptor).size, most));
    let filled = 0;
    while (filled < buffer.length) {
      const count = readSync(descriptor, buffer, filled, buffer.length - filled, filled);
      if (count === 0) break;
      filled += count;
    }
    return buffer.subarray(0, filled);
  } finally {
    closeSync(descriptor);
  }
}
