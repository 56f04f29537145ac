import { parse } from "yaml";
import { kattis } from "../../messages/kattis.ts";
import { type Content, type Note, shortList, Unusable } from "../imported.ts";
import { joinPath, type Source } from "../source.ts";

/** YAML in which every scalar is the text that was typed. */
export type Settings = Record<string, unknown>;
type Words = (say: typeof kattis.en) => string;

/** One package's files, by paths from its own top, and what has been noted of it. */
export class Package {
  readonly notes: Note[] = [];
  readonly paths: string[];
  /** The settings in problem.yaml. */
  meta: Settings = {};
  /** The settings in domjudge-problem.ini. */
  domjudge: Settings = {};

  constructor(
    private readonly source: Source,
    private readonly folder: string,
  ) {
    this.paths = source.under(folder).map((path) => path.slice(folder ? folder.length + 1 : 0));
  }

  get isLegacy(): boolean {
    return (textOf(this.meta.problem_format_version) || "legacy").startsWith("legacy");
  }

  has(path: string): boolean {
    return this.source.has(joinPath(this.folder, path));
  }

  /** Lists the files under a folder, by their paths from it. */
  under(folder: string): string[] {
    return this.paths.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
  }

  read(path: string): Promise<Buffer> {
    return this.source.read(joinPath(this.folder, path));
  }

  text(path: string): Promise<string> {
    return this.source.text(joinPath(this.folder, path));
  }

  /** Reads a program's file, with the constants filled in. */
  async program(path: string): Promise<Content> {
    const text = await this.text(path);
    const filled = this.withConstants(text);
    return filled === text ? () => this.read(path) : filled;
  }

  /** Reads a YAML file of settings. A missing file has none. */
  async settings(path: string): Promise<Settings> {
    return this.has(path) ? parseSettings(path, this.withConstants(await this.text(path))) : {};
  }

  constant(name: string): string | undefined {
    const [key = "", variant = "value"] = name.split(".");
    const found = settingsOf(this.meta.constants)[key];
    const value = typeof found === "string" && variant === "value" ? found : settingsOf(found)[variant];
    return typeof value === "string" ? value : undefined;
  }

  withConstants(text: string): string {
    return text.replace(/\{\{(\w+(?:\.\w+)?)\}\}/g, (whole, name: string) => this.constant(name) ?? whole);
  }

  note(words: Words): void {
    if (!this.notes.some((note) => note("en") === words(kattis.en))) this.notes.push((lang) => words(kattis[lang]));
  }

  /** Makes one note of a list of names, unless it is empty. */
  noteAll(names: string[], words: (say: typeof kattis.en, list: string) => string): void {
    if (names.length > 0) this.note((say) => words(say, shortList(names)));
  }
}

export const unusable = (words: Words): Unusable => new Unusable((lang) => words(kattis[lang]));

function parseSettings(path: string, text: string): Settings {
  let data: unknown;
  try {
    data = parse(text, { schema: "failsafe", merge: true, logLevel: "error" });
  } catch (error) {
    throw unusable((say) => say.notYaml(path, (error as Error).message.replace(/:?\n[\s\S]*/, "")));
  }
  if (data && settingsOf(data) !== data) throw unusable((say) => say.notSettings(path));
  return settingsOf(data);
}

export function settingsOf(value: unknown): Settings {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Settings) : {};
}

export function textOf(value: unknown): string {
  return typeof value === "string" && !/^(~|null)$/.test(value) ? value.trim() : "";
}

/** Reads a setting that is either a list or words between spaces. */
export function wordsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.filter((word) => typeof word === "string");
  return textOf(value).match(/\S+/g) ?? [];
}

export function numberOf(settings: Settings, key: string): number | undefined {
  const text = textOf(settings[key]);
  if (text === "") return undefined;
  if (Number.isFinite(Number(text)) && Number(text) >= 0) return Number(text);
  throw unusable((say) => say.badValue(key, text));
}
