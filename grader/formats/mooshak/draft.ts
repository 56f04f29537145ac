import { posix } from "node:path";
import { type MooshakWords, mooshak } from "../../messages/mooshak.ts";
import type { Content, Note } from "../imported.ts";
import type { Source } from "../source.ts";
import type { Attributes } from "./tcl.ts";
import type { Tree } from "./tree.ts";

export function noteOf(words: (say: MooshakWords) => string): Note {
  return (lang) => words(mooshak[lang]);
}

/** One of Mooshak's problems being read, with the files and the notes gathered so far. */
export class Draft {
  readonly files: Record<string, Content> = Object.create(null);
  readonly notes: Note[] = [];
  readonly source: Source;
  private readonly kept = new Map<string, string>();
  private readonly said = new Set<string>();

  constructor(
    readonly tree: Tree,
    readonly folder: string,
    private readonly attributes: Attributes,
  ) {
    this.source = tree.source;
  }

  get(attribute: string): string {
    return this.attributes.get(attribute)?.trim() ?? "";
  }

  /** Finds the file that an attribute names, or notes its lack. Mooshak 1 writes an unused one as `PDF PDF.pdf`. */
  file(attribute: string): string | undefined {
    const name = this.get(attribute);
    const file = this.tree.file(this.folder, name);
    const isUnused = name === "" || posix.parse(name).name === attribute;
    if (!file && !isUnused) this.note((say) => say.missingFile(attribute, name));
    return file;
  }

  /** Copies a file of the source into the problem, and gives the name that it got there. */
  keep(file: string, wanted: string): string {
    const key = `${file}\0${wanted}`;
    let name = this.kept.get(key) ?? wanted;
    const { dir, name: stem, ext } = posix.parse(wanted);
    for (let count = 2; !this.kept.has(key) && name in this.files; count++)
      name = posix.join(dir, `${stem}-${count}${ext}`);
    this.kept.set(key, name);
    this.files[name] = () => this.source.read(file);
    return name;
  }

  note(words: (say: MooshakWords) => string): void {
    if (this.said.has(words(mooshak.en))) return;
    this.said.add(words(mooshak.en));
    this.notes.push(noteOf(words));
  }
}
