import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { leadsOutside } from "../../judge/admission/file-names.ts";
import type { Why } from "../../messages/intake.ts";
import { BadFileError, type Item, MEGABYTE } from "./item.ts";
import { decodeName, isJunk } from "./names.ts";

/** Names are read as bytes. With yauzl's own decoding, one bad name would end the whole listing. */
const ZIP_OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };

/** A limit that several zips may share. */
export class Allowance {
  private entries = 0;
  private bytes = 0;

  constructor(private readonly most: { entries: number; megabytes: number }) {}

  spend(entries: number, bytes: number): void {
    const { most } = this;
    if (this.entries + entries > most.entries) throw new BadFileError((say) => say.tooMany(most.entries));
    if (this.bytes + bytes > most.megabytes * MEGABYTE)
      throw new BadFileError((say) => say.unpacksTooLarge(most.megabytes));
    this.entries += entries;
    this.bytes += bytes;
  }
}

/** Lists a zip by its directory alone. Stated sizes can be trusted: yauzl fails a read that goes past one. */
export async function listZip(
  open: () => Promise<ZipFile>,
  above: string[],
  allowance: Allowance,
  isLeftOut = isJunk,
): Promise<Item[]> {
  const zip = await open();
  allowance.spend(zip.entryCount, 0);
  const items: Item[] = [];
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    bytes += entry.uncompressedSize;
    const item = itemOf(entry, above, open, isLeftOut);
    if (item) items.push(item);
  }
  allowance.spend(0, bytes);
  return items;
}

function itemOf(
  entry: Entry,
  above: string[],
  open: () => Promise<ZipFile>,
  isLeftOut: typeof isJunk,
): Item | undefined {
  const name = nameIn(entry);
  const read = async (most: number) => readEntry(await open(), entry, most);
  if (leadsOutside(name)) return { path: [...above, name], kind: "file", refusal: (say) => say.outside, read };
  const parts = name.split("/").filter((part) => part !== "" && part !== ".");
  const junk = parts.findIndex(isLeftOut);
  if (parts[junk] === ".git" && parts[junk + 1] === "HEAD")
    return { path: [...above, ...parts.slice(0, junk + 1)], kind: "repository", read };
  if (junk >= 0 || parts.length === 0) return undefined;
  const path = [...above, ...parts];
  if (name.endsWith("/")) return { path, kind: "folder", read };
  const modifiedAt = entry.lastModFileDate === 0 ? undefined : (entry.getLastModDate().toJSON() ?? undefined);
  return { path, kind: "file", refusal: refusalOf(entry), size: entry.uncompressedSize, modifiedAt, read };
}

const UNICODE_PATH_FIELD = 0x7075;

function nameIn({ fileNameRaw, extraFields }: Entry): string {
  const unicode = extraFields.find(({ id }) => id === UNICODE_PATH_FIELD)?.data;
  const isCurrent = unicode && unicode.length > 5 && unicode[0] === 1 && unicode.readUInt32LE(1) === crc32(fileNameRaw);
  // The path is decoded part by part, so that a folder reads the same whatever the names inside it.
  return (isCurrent ? unicode.subarray(5) : fileNameRaw)
    .toString("latin1")
    .split(/[/\\]/)
    .map((part) => decodeName(Buffer.from(part, "latin1")))
    .join("/");
}

const UNIX_LINK = 0o12;

function refusalOf(entry: Entry): Why | undefined {
  if (entry.externalFileAttributes >>> 28 === UNIX_LINK) return (say) => say.link;
  if (entry.isEncrypted()) return (say) => say.encrypted;
  return entry.canDecodeFileData() ? undefined : (say) => say.compression;
}

async function readEntry(zip: ZipFile, entry: Entry, most: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > most) return Buffer.concat(chunks, most);
  }
  const bytes = Buffer.concat(chunks);
  // The checksum is compared here, because yauzl does not do it and a changed byte could change a grade.
  if (crc32(bytes) !== entry.crc32) throw new Error("the zip is damaged: wrong checksum");
  return bytes;
}

export const zipFrom = (bytes: Buffer): Promise<ZipFile> => yauzl.fromBufferPromise(bytes, ZIP_OPTIONS);

export const zipAt = (path: string): Promise<ZipFile> => yauzl.openPromise(path, ZIP_OPTIONS);
