import { realpathSync, statSync } from "node:fs";
import { readlink } from "node:fs/promises";
import { basename, dirname, extname, posix, resolve } from "node:path";
import { listFolder, readStart } from "../classroom/intake/folder.ts";
import { BadFileError, causeOf, fileOf, type Item, MEGABYTE } from "../classroom/intake/item.ts";
import { compareNames, isJunk } from "../classroom/intake/names.ts";
import { MOST } from "../classroom/intake/open-class.ts";
import { Allowance, listZip, zipAt } from "../classroom/intake/zip.ts";
import { UsageError } from "../messages/errors.ts";
import { importing } from "../messages/import.ts";
import { intake } from "../messages/intake.ts";
import { decodeText } from "../support/encoding.ts";
import { isMoodleXml, OPENING_BYTES } from "./coderunner/opening.ts";
import { Unusable } from "./imported.ts";
import { withLinksResolved } from "./links.ts";

const MAX_FILE_MEGABYTES = 64;
const MAX_LINK_BYTES = 4096;
/** Hidden files that hold a problem's settings. */
const SETTINGS = [".data.tcl", ".class.tcl", ".timelimit"];
const isLeftOut = (name: string): boolean => isJunk(name) && !SETTINGS.includes(name);

/** One file, or the files of a folder or a zip, by paths with `/`. Nothing outside it can be read, even by a link. */
export class Source {
  private readonly items: Map<string, Item>;
  /** Every file's path, in natural order. */
  readonly paths: string[];

  constructor(
    /** The name of the folder, or of the zip without its extension. */
    readonly name: string,
    items: Item[],
    readonly close: () => void = () => {},
    /** The file that the user named, where the source is the folder around it. */
    readonly entry?: string,
  ) {
    const files = items.filter(({ kind, failure }) => kind === "file" || failure);
    this.items = new Map(files.map((item) => [fileOf(item), item]));
    this.paths = [...this.items.keys()].sort(compareNames);
  }

  has(path: string): boolean {
    return this.items.has(path.normalize());
  }

  /** Lists the whole paths of the files at any depth under a folder. */
  under(folder: string): string[] {
    return folder === "" ? this.paths : this.paths.filter((path) => path.startsWith(`${folder}/`));
  }

  async read(path: string): Promise<Buffer> {
    const item = this.items.get(path.normalize());
    const refuse = (why: (say: typeof intake.en, own: typeof importing.en) => string): Unusable =>
      new Unusable((lang) => `${path}: ${why(intake[lang], importing[lang])}`);
    if (!item) throw refuse((_, say) => say.missing);
    if (item.refusal) throw refuse(item.refusal);
    if ((item.size ?? 0) > MAX_FILE_MEGABYTES * MEGABYTE) throw refuse((_, say) => say.tooLarge(MAX_FILE_MEGABYTES));
    try {
      if (item.failure) throw item.failure;
      return await item.read(MAX_FILE_MEGABYTES * MEGABYTE);
    } catch (error) {
      throw refuse((say) => say.unreadable(causeOf(error)));
    }
  }

  /** Gives a file's first bytes, which tell its format. It gives none if the file cannot be read. */
  async opening(path: string, bytes: number): Promise<Buffer> {
    const item = this.items.get(path.normalize());
    if (!item || item.refusal || item.failure) return Buffer.alloc(0);
    return item.read(bytes).catch(() => Buffer.alloc(0));
  }

  async text(path: string): Promise<string> {
    return decodeText(await this.read(path));
  }
}

/** Joins the parts of a path in a source, whose top is the empty path. */
export function joinPath(...parts: string[]): string {
  return posix.join(".", ...parts).replace(/^\.$|\/$/, "");
}

export async function openSource(path: string): Promise<Source> {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return await openFolder(path);
    if (!stats.isFile()) throw new BadFileError((say) => say.special);
    if (isMoodleXml(readStart(realpathSync(path), OPENING_BYTES))) return openFile(path, stats.size);
    if (/\.(xml|tcl|yaml)$/i.test(path)) return await openFolder(dirname(path), basename(path).normalize());
    return await openZip(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(({ importing: say, lang }) => {
      if (error instanceof BadFileError) return say.refused(path, error.why(intake[lang]));
      if (code === "ENOENT" || code === "ENOTDIR") return say.noSource(path);
      return code ? say.cannotRead(path, code) : say.notAZip(path);
    });
  }
}

/** Opens a file that holds all of its problems, so that nothing beside it is read. */
function openFile(path: string, size: number): Source {
  const read = async (most: number): Promise<Buffer> => readStart(realpathSync(path), most);
  return new Source(basename(path, extname(path)), [{ path: [basename(path).normalize()], kind: "file", size, read }]);
}

async function openFolder(path: string, entry?: string): Promise<Source> {
  const listed = listFolder(realpathSync(path), [], isLeftOut);
  const items = await withLinksResolved(listed, (link) => readlink(resolve(path, ...link.path)));
  return new Source(basename(resolve(path)), items, undefined, entry);
}

async function openZip(path: string): Promise<Source> {
  const zip = await zipAt(path);
  try {
    const items = await listZip(async () => zip, [], new Allowance(MOST), isLeftOut);
    if (items.some(({ path }) => path[0]?.includes("/") || path[0] === ".."))
      throw new BadFileError((say) => say.outside);
    const resolved = await withLinksResolved(items, async (link) => String(await link.read(MAX_LINK_BYTES)));
    return new Source(basename(path, extname(path)), resolved, () => zip.close());
  } catch (error) {
    zip.close();
    throw error;
  }
}
