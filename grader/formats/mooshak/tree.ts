import { posix } from "node:path";
import { compareNames } from "../../classroom/intake/names.ts";
import { type Note, Unusable } from "../imported.ts";
import { joinPath, type Source } from "../source.ts";
import { type Attributes, parseTcl } from "./tcl.ts";
import { parseContent } from "./xml.ts";

export const DATA_FILE = ".data.tcl";
export const CLASS_FILE = ".class.tcl";
export const CONTENT_FILE = "Content.xml";

/** The kinds that a folder's place tells, for a copy that has lost its .class.tcl files. */
const KIND_UNDER: Record<string, string> = { problems: "Problem", tests: "Test", languages: "Language" };

export const parentOf = (path: string): string => joinPath(posix.dirname(path));

/** Mooshak's folders with their attributes, whether these are in .data.tcl files or in a Content.xml. */
export class Tree {
  private readonly folders = new Map<string, { kind?: string; attributes?: Attributes }>();
  /** A note for each Content.xml that could not be read. */
  readonly faults: { from: string; note: Note }[] = [];

  private constructor(readonly source: Source) {}

  static async of(source: Source): Promise<Tree> {
    const tree = new Tree(source);
    const named = (name: string): string[] =>
      source.paths.filter((path) => posix.basename(path).toLowerCase() === name.toLowerCase());
    if (source.entry && /\.xml$/i.test(source.entry)) return tree.addContent(source.entry);
    for (const path of named(DATA_FILE)) await tree.addFolder(parentOf(path));
    // A Content.xml beside live data, or inside a larger export, is skipped, because an earlier export left it.
    for (const path of named(CONTENT_FILE).sort((a, b) => a.length - b.length))
      if (!tree.folders.has(parentOf(path))) await tree.addContent(path);
    return tree;
  }

  /** Lists the folders of a kind, in natural order: all of them, or those directly inside one. */
  ofKind(kind: string, inside?: string): string[] {
    return [...this.folders]
      .filter(([path, folder]) => folder.kind === kind && (inside === undefined || parentOf(path) === inside))
      .map(([path]) => path)
      .sort(compareNames);
  }

  async attributes(folder: string): Promise<Attributes> {
    const known = this.folders.get(folder);
    if (!known) return new Map();
    const file = joinPath(folder, DATA_FILE);
    known.attributes ??= parseTcl(await this.source.text(file), file);
    return known.attributes;
  }

  /** Finds a file in a folder. It also tries the bare name, because Mooshak 2 may store the server's whole path. */
  file(folder: string, name = ""): string | undefined {
    const paths = [name, posix.basename(name)].map((one) => joinPath(folder, one.trim()));
    return paths.find((path) => this.source.has(path) && (folder === "" || path.startsWith(`${folder}/`)));
  }

  private async addFolder(path: string): Promise<void> {
    const declared = await this.source.text(joinPath(path, CLASS_FILE)).catch(() => "");
    const hasTests = this.source.has(joinPath(path, "tests", DATA_FILE));
    const guessed = hasTests ? "Problem" : KIND_UNDER[posix.basename(parentOf(path))];
    this.folders.set(path, { kind: /^return\s+(\w+)/.exec(declared.trim())?.[1] ?? guessed });
  }

  private async addContent(file: string): Promise<Tree> {
    try {
      for (const { kind, path, attributes } of parseContent(await this.source.text(file), file)) {
        const folder = joinPath(parentOf(file), path);
        if (!this.folders.has(folder)) this.folders.set(folder, { kind, attributes });
      }
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      this.faults.push({ from: file, note: error.note });
    }
    return this;
  }
}

/** Reads a number that is not negative, written with a point or a comma. */
export function numberIn(text = ""): number | undefined {
  return /^\d{1,15}([.,]\d+)?$/.test(text.trim()) ? Number(text.replace(",", ".")) : undefined;
}
