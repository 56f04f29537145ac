import type { ZipFile } from "yauzl";
import { BadFileError, type Item, isZip, MEGABYTE, nameOf } from "./item.ts";
import { Allowance, listZip, zipFrom } from "./zip.ts";

const MOST = { zipMegabytes: 50, depth: 3, entries: 20_000, megabytes: 250 };
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|bz2|xz|zst)$/i;

/** One student's zips. They stay in memory only until `release`; a later read loads its zip again. */
export class InnerZips {
  private readonly allowance: Allowance;
  private loaded?: Map<Item, ZipFile> = new Map();

  constructor(private readonly most = MOST) {
    this.allowance = new Allowance(most);
  }

  /** The item itself or, for a zip, what it holds. */
  async unpack(item: Item, depth = 1): Promise<Item[]> {
    if (item.kind !== "file" || item.refusal) return [item];
    if (OTHER_ARCHIVE.test(nameOf(item))) return [{ ...item, refusal: (say) => say.otherArchive }];
    if (!isZip(item)) return [item];
    try {
      const found: Item[] = [];
      for (const inner of await this.list(item, depth)) found.push(...(await this.unpack(inner, depth + 1)));
      return found.some(({ kind }) => kind === "file") ? found : [{ ...item, refusal: (say) => say.emptyZip }];
    } catch (error) {
      return [error instanceof BadFileError ? { ...item, refusal: error.why } : { ...item, failure: error }];
    }
  }

  release(): void {
    this.loaded = undefined;
  }

  private async list(zip: Item, depth: number): Promise<Item[]> {
    if (depth > this.most.depth) throw new BadFileError((say) => say.tooDeep(this.most.depth));
    if ((zip.size ?? 0) > this.most.zipMegabytes * MEGABYTE)
      throw new BadFileError((say) => say.tooLarge(this.most.zipMegabytes));
    // A failure to get the zip's bytes is the machine's; one to make sense of them is the student's.
    const bytes = await zip.read(this.most.zipMegabytes * MEGABYTE);
    const opened = await zipFrom(bytes).catch(damaged);
    this.loaded?.set(zip, opened);
    return this.entriesOf(zip);
  }

  // Lists a zip that is loaded. It is apart from `list`, so that no closure keeps the zip's bytes.
  private async entriesOf(zip: Item): Promise<Item[]> {
    const open = async () => this.loaded?.get(zip) ?? zipFrom(await zip.read(this.most.zipMegabytes * MEGABYTE));
    const items = await listZip(open, zip.path, this.allowance).catch(damaged);
    return items.map((item) => ({
      ...item,
      read: (most) => (this.loaded ? item.read(most).catch(damaged) : item.read(most)),
    }));
  }
}

function damaged(error: unknown): never {
  throw error instanceof BadFileError ? error : new BadFileError((say) => say.damaged);
}
