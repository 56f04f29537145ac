// Reads what one student hands in for one problem: files, folders and zips.
import { statSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { leadsOutside } from "../../judge/admission/file-names.ts";
import { isCode, MOST, type SubmittedFile, withoutExcess } from "../../judge/admission/pool.ts";
import { mostBytes, readAtMost, type SubmittedFiles } from "../../judge/submission.ts";
import { commonFolder, folderOf, relativeTo } from "../../languages/linking.ts";
import { UsageError } from "../../messages/errors.ts";
import type { Problem } from "../../problem/problem.ts";
import { isJunk } from "../../support/junk.ts";
import { listFolder } from "./folder.ts";
import { InnerZips } from "./inner-zips.ts";
import { BadFileError, causeOf, fileOf, type Item, isZip } from "./item.ts";

const MOST_ENTRIES = 20_000;
/** A server unpacks less than a command does, because it may be sent many zips at once. */
const SENT_ZIPS = { zipMegabytes: 8, depth: 2, entries: MOST_ENTRIES, megabytes: 64 };

/** Which files are read, and how much of each. */
export interface Wanted {
  isCode(name: string, bytes: number): boolean;
  mostBytes: number;
}

export function wantedFor(problem: Problem): Wanted {
  return { isCode: (name, bytes) => isCode(name, bytes, problem), mostBytes: mostBytes(problem) + 1 };
}

/** The code at these paths on disk. Each file is named from the folder that holds them all, whose own name is kept. */
export async function readPaths(paths: string[], wanted: Wanted): Promise<SubmittedFiles> {
  const places = paths.map((path) => resolve(path).split(sep).join("/"));
  const folders = places.map((place, index) => (isFolder(paths[index] as string) ? place : dirname(place)));
  const top = folderOf(commonFolder(folders));
  const items = paths.flatMap((path, index) => itemsAt(path, relativeTo(top, places[index] as string).split("/")));
  return readItems(items, paths.join(", "), wanted, new InnerZips());
}

/** The same for files that were sent, of which any may be a zip. */
export function readSent(files: SubmittedFile[], wanted: Wanted): Promise<SubmittedFiles> {
  const items = files.map(({ filename, source }): Item => {
    const bytes = Buffer.from(source);
    return {
      path: filename.split("/"),
      kind: "file",
      size: bytes.length,
      refusal: leadsOutside(filename) ? (say) => say.notInside : undefined,
      read: async (most) => bytes.subarray(0, most),
    };
  });
  return readItems(items, files[0]?.filename ?? "", wanted, new InnerZips(SENT_ZIPS));
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw new UsageError((say) => say.usage.cannotRead(path, causeOf(error)));
  }
}

function itemsAt(path: string, name: string[]): Item[] {
  if (!isFolder(path))
    return [{ path: name, kind: "file", size: statSync(path).size, read: async (most) => readAtMost(path, most) }];
  let entries = 0;
  try {
    const items = listFolder(path, [], (one) => isJunk(one) || ++entries > MOST_ENTRIES);
    if (entries <= MOST_ENTRIES) return items.map((item) => ({ ...item, path: [...name, ...item.path] }));
  } catch (error) {
    throw new UsageError((say) => say.usage.cannotRead(path, causeOf(error)));
  }
  throw new UsageError((say) => say.several.tooManyIn(path, MOST_ENTRIES));
}

/** A zip beside the code is only a backup. Without any code, the first file stands in, to be refused for what it is. */
async function readItems(held: Item[], label: string, wanted: Wanted, zips: InnerZips): Promise<SubmittedFiles> {
  const isWanted = (item: Item): boolean => item.kind === "file" && wanted.isCode(fileOf(item), item.size ?? 0);
  const items: Item[] = [];
  const opensZips = !held.some(isWanted);
  for (const item of held) items.push(...(opensZips ? await zips.unpack(item) : [item]));
  const code = withoutExcess(items.filter(isWanted), (item) => ({ name: fileOf(item), bytes: item.size ?? 0 }));
  const closed = items.find((item) => item.failure || (item.refusal && (code.length === 0 || code.includes(item))));
  if (closed && !(isZip(closed) && code.length > 0)) throw cannotOpen(closed, closed.failure);
  const chosen = code.length > 0 ? code : items.filter(({ kind }) => kind === "file").slice(0, 1);
  if (chosen.length === 0) throw new UsageError((say) => say.several.nothingIn(label));
  return { files: await readUpToLimits(chosen, wanted) };
}

/** Stops at the first file past a limit, which is enough for the judge to refuse them. */
async function readUpToLimits(items: Item[], { mostBytes: most }: Wanted): Promise<SubmittedFile[]> {
  const files: SubmittedFile[] = [];
  let bytes = 0;
  for (const item of items.slice(0, MOST.files + 1)) {
    const source = await item.read(most).catch((error) => Promise.reject(cannotOpen(item, error)));
    files.push({ filename: fileOf(item), source });
    bytes += source.length;
    if (bytes > MOST.bytes) break;
  }
  return files;
}

function cannotOpen(item: Item, error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  const why = error instanceof BadFileError ? error.why : item.refusal;
  return new UsageError((say) =>
    say.several.cannotOpen(fileOf(item), why ?? ((words) => words.unreadable(causeOf(error)))),
  );
}
